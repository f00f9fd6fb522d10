// Takes the tab to where its address points: the lobby, `#ROOM`, or the recorded game `#ROOM/N`.
/** @import {Request, ServerEvent} from "./protocol.js" */
import { ask, connect, dial, dialLater, isOnline, send } from "./connection.js";
import { byId, field } from "./dom.js";
import { findAddress } from "./invite.js";
import { showLobby } from "./lobby.js";
import { forgetPlace, keep, name, ownName, seatsAt, tab } from "./memory.js";
import { agree, notify } from "./messages.js";
import { onNewGame } from "./new-game.js";
import { closeRoom, enterRoom, hear, isPlaying, showRecord } from "./room.js";
import { title } from "./words.js";

let server = "";
/** The room that this connection is in. */
let inside = "";
let graceMs = 0;

/** @param {ServerEvent} event */
function receive(event) {
  if (event.type === "welcome") {
    [server, inside] = [event.server, ""];
    route();
  } else if (event.type === "error") {
    if (event.code === "stale") send({ type: "sync" });
    else notify(event.message);
  } else if (event.type === "pong") renewPlace();
  else hear(event);
}

async function route() {
  const [room, game] = location.hash.slice(1).toUpperCase().split("/");
  if (room && !game) return visit(room);
  closeRoom();
  if (!room) return showLobby(server);
  const answer = await ask({ type: "record", room, game: Number(game) });
  if (answer.type === "recorded") showRecord(answer);
  else if (answer.type === "error") toLobby(answer.message);
}

/** @param {string} [why] */
function toLobby(why) {
  if (why) notify(why);
  history.replaceState(null, "", location.pathname);
  route();
}

/** @param {string} room */
async function visit(room) {
  const place = tab.read();
  const returning = place?.room === room;
  if (returning && place.server !== server) {
    tab.write(null);
    return toLobby("Another server now runs at this address, without that game.");
  }
  if (!returning) tab.write(null);
  if (returning && place.token) return enter({ type: "resume", room, token: place.token });
  if ((await enter({ type: "watch", room, name: ownName() }, returning)) && !returning)
    await findSeat();
}

/** A spectator takes a seat if there is one: this browser's own if it is empty, or else a free one. */
async function findSeat() {
  const state = await ask({ type: "sync" });
  if (state.type !== "state" || tab.read()?.token) return;
  const { room, players } = state;
  const own = seatsAt(server).filter((place) => place.room === room);
  const empty = own.find(({ seat }) => players.some((p) => p.seat === seat && !p.connected));
  const place = empty ?? (state.status === "waiting" ? undefined : own[0]);
  if (!place && state.status !== "waiting") return;
  if (!place && name.read() === null) {
    const question = `Play ${title(state)} with ${players[0].name}?`;
    const willing = await agree(question, { yes: "Join", no: "Just watch", withName: true });
    name.write(field("guest-name").value);
    if (!willing) return keep({ room, seat: 0, server });
  }
  await ask({ type: "leave" });
  tab.write(place ?? null);
  await enter(
    place ? { type: "resume", room, token: place.token } : { type: "join", room, name: ownName() },
  );
}

/** @param {Request} request @param {boolean} lasting whether a reload comes back to it */
async function enter(request, lasting = true) {
  const answer = await ask(request);
  if (answer.type === "joined") {
    const { room, seat, token = /** @type {string | undefined} */ (request.token) } = answer;
    [inside, graceMs] = [room, answer.grace * 1000];
    if (lasting) keep({ room, seat, token, server, until: Date.now() + graceMs });
    if (request.type === "create") history.pushState(null, "", `#${room}`);
    enterRoom(room, seat);
    return true;
  }
  // A second click finds the first one's room already entered.
  if (answer.type !== "error" || answer.code === "already_in_room") return false;
  if (answer.code === "unavailable" && (request.type === "resume" || request.type === "watch")) {
    dialLater();
    return false;
  }
  const seatless = answer.code === "bad_token" || answer.code === "room_full";
  if (request.type !== "create" && (seatless || answer.code === "no_such_room")) forgetPlace();
  inside = "";
  if (!seatless) toLobby(answer.message);
  else {
    notify(answer.ending ? answer.message : "That seat is no longer free.");
    await enter({ type: "watch", room: request.room, name: ownName() });
  }
  return false;
}

/** The lobby offers a seat for as long as the server is sure to keep it. */
function renewPlace() {
  const place = tab.read();
  if (place?.room === inside) keep({ ...place, until: Date.now() + graceMs });
}

byId("sit").onclick = findSeat;
byId("leave").onclick = async () => {
  if (
    isPlaying() &&
    isOnline() &&
    !(await agree("Leave, and resign this game?", { yes: "Leave", no: "Play on" }))
  )
    return;
  if (inside && isOnline()) {
    closeRoom();
    await ask({ type: "leave" });
    forgetPlace();
    inside = "";
  }
  toLobby();
};
// Going back must not resign, so it only drops the connection.
addEventListener("hashchange", () => (inside || !isOnline() ? dial() : route()));
onNewGame((request) => inside || enter(request));
await findAddress();
connect(receive);
