// Takes the tab to where its address points, and into the right seat there.
/** @import {GameRecord, Joined, Refusal, Request} from "./protocol.js" */
/** @import {Address, SeatAct, State, Visit} from "./types.js" */
import { hashOf } from "./address.js";
import { notify, send } from "./effects.js";
import {
  forgetSeat,
  keepSeat,
  noteGame,
  ownName,
  renewSeat,
  seatsHere,
  seatsIn,
} from "./memory.js";
import { replayed } from "./picture.js";
import { hasMoved, isPlaying, newVisit } from "./visit.js";
import { ending, refusal } from "./words.js";

/** The id of a request whose answer is of no interest. */
export const QUIET = "quiet";

/** With the seat's token, the id of a request that gives up a seat left without a connection. */
export const LEAVING = "leaving ";

/** @param {State} state @param {string} server */
export function welcomed(state, server) {
  const before = state.server;
  Object.assign(state, { link: "open", server, entering: undefined });
  if (before !== server) state.lobby = { page: 0, askedAt: 0 };
  for (const { room, token, leaving } of seatsHere(state)) {
    if (!leaving) continue;
    send(state, { type: "resume", room, token }, LEAVING + token);
    send(state, { type: "leave" }, QUIET);
  }
  route(state);
}

/** @param {State} state @param {State["link"]} link */
export function disconnected(state, link) {
  Object.assign(state, { link, entering: undefined });
  if (!state.visit) return;
  state.visit.inside = false;
  state.visit.times = { stopped: state.now, ...state.visit.times };
}

/** @param {State} state @param {Address} address @param {"push" | "replace"} how */
export function goTo(state, address, how) {
  // Going back must not resign, so it only drops the connection.
  const tied = state.visit?.inside || state.entering || state.link === "replaced";
  state.effects.push({ do: "go", hash: hashOf(address), replace: how === "replace" });
  Object.assign(state, { address, notice: undefined, spoken: "" });
  state.visit = address.room ? newVisit() : undefined;
  if (tied) redial(state);
  else route(state);
}

/** @param {State} state */
function redial(state) {
  disconnected(state, "dialling");
  state.effects.push({ do: "dial" });
}

/** @param {State} state */
function route(state) {
  const { visit, memory } = state;
  const { room, game } = state.address;
  const place = memory.place?.room === room ? memory.place : null;
  if (state.link !== "open" || visit?.closed) return;
  if (!visit) state.lobby.askedAt = 0;
  else if (game) send(state, { type: "record", room, game }, "replay");
  else if (place && place.server !== state.server) {
    memory.place = null;
    toLobby(state, "Another server now runs at this address, without that game.");
  } else if (place?.token) enter(state, { type: "resume", room, token: place.token });
  else {
    visit.seeksSeat = !place;
    enter(state, { type: "watch", room, name: ownName(state) });
  }
}

/** @param {State} state @param {string} why */
export function toLobby(state, why) {
  goTo(state, {}, "replace");
  notify(state, why, { lasting: true });
}

/** @param {State} state @param {Request} request */
export function enter(state, request) {
  state.entering = request;
  send(state, request, "enter");
}

/** @param {State} state @param {Joined} joined */
export function entered(state, { room, seat, token = state.entering?.token, grace }) {
  if (!state.visit) {
    Object.assign(state, { address: { room }, notice: undefined });
    state.effects.push({ do: "go", hash: hashOf(state.address), replace: false });
  }
  state.visit = { ...(state.visit ?? newVisit()), seat, inside: true, graceMs: grace * 1000 };
  state.entering = undefined;
  if (seat) state.memory.place = { room, seat, token, server: state.server };
  renewSeat(state);
}

/** @param {State} state @param {Refusal} error */
export function turnedAway(state, error) {
  const { type, room, token } = state.entering ?? { type: "" };
  const { code } = error;
  state.entering = undefined;
  if (type === "create") return notify(state, refusal(error), { lasting: true });
  if (!["no_such_room", "bad_token", "room_full"].includes(code)) {
    // The room may well be there, and the seat too.
    disconnected(state, "lost");
    state.effects.push({ do: "dialLater" });
    return code === "unavailable" ? undefined : notify(state, refusal(error));
  }
  state.memory.place = null;
  if (token) forgetSeat(state, token);
  state.visit = newVisit();
  const gone = code === "no_such_room";
  const why = gone ? "This room has closed." : "That seat is no longer free.";
  notify(state, error.ending ? ending(error.ending) : why, { lasting: true });
  if (gone) send(state, { type: "record", room }, `closed ${error.ending?.seat ?? 0}`);
  else enter(state, { type: "watch", room, name: ownName(state) });
}

/**
 * Shows a recorded game: the one that was asked for, or the last of a room that has closed.
 * @param {State} state @param {GameRecord} record @param {number} seat this browser's in it, or 0
 */
export function replay(state, record, seat) {
  const { visit, address } = state;
  if (!visit || address.room !== record.room) return;
  if ((address.game ?? record.number) !== record.number) return;
  if (seat) noteGame(state, record, record.number, seat);
  state.address = { room: record.room, game: record.number };
  state.effects.push({ do: "go", hash: hashOf(state.address), replace: true });
  visit.game = { ...replayed(record, record.moves), result: record.result };
  visit.course = { ...visit.course, record, moves: record.moves };
}

/** A spectator who came by a link takes the seat that is plainly meant. @param {State} state @param {Visit} visit */
export function seekSeat(state, visit) {
  visit.seeksSeat = false;
  const own = ownSeat(state, visit);
  if (own?.empty) sit(state, visit, "own");
  else if (own) visit.dialog = "elsewhere";
  else if (visit.game?.status !== "waiting") return;
  else if (state.memory.name === null) visit.dialog = "join";
  else sit(state, visit, "free");
}

/** This browser's seat in the room, if it has one; an empty one if it can. @param {State} state @param {Visit} visit */
export function ownSeat(state, { game }) {
  const seats = seatsIn(state, game?.room).flatMap((place) => {
    const player = game?.players.find(({ seat, left }) => seat === place.seat && !left);
    return player ? [{ token: place.token, empty: !player.connected }] : [];
  });
  return seats.find(({ empty }) => empty) ?? seats.at(0);
}

/** @param {State} state @param {Visit} visit @param {"own" | "free" | "none"} how */
function sit(state, visit, how) {
  const { room = "" } = state.address;
  const name = ownName(state);
  if (visit.dialog === "join") state.memory.name ??= "";
  visit.dialog = undefined;
  if (!visit.inside) return;
  visit.inside = false;
  send(state, { type: "leave" }, QUIET);
  if (how === "own") enter(state, { type: "resume", room, token: ownSeat(state, visit)?.token });
  else if (how === "free") enter(state, { type: "join", room, name });
  else {
    // A spectator's name is given on the way in, so this one comes in again.
    state.memory.place = { room, seat: 0, server: state.server };
    enter(state, { type: "watch", room, name });
  }
}

/** @param {State} state @param {Visit} visit @param {boolean} [sure] */
function leave(state, visit, sure) {
  const { place } = state.memory;
  // A seat that another tab has taken over is that tab's to give up.
  const holds = place?.token && place.room === state.address.room && state.link !== "replaced";
  if (holds && !sure && wouldResign(visit)) {
    visit.dialog = "leave";
    return;
  }
  // The seat is forgotten only when the server has heard, which may be on a later connection.
  if (holds && !state.address.game) keepSeat(state, { ...place, until: state.now, leaving: true });
  if (visit.inside) send(state, { type: "leave" }, holds ? LEAVING + place.token : QUIET);
  visit.inside = false;
  state.memory.place = null;
  goTo(state, {}, "replace");
}

/** Between people, whoever has not moved yet leaves without a loss. @param {Visit} visit */
const wouldResign = (visit) =>
  isPlaying(visit) &&
  visit.game !== undefined &&
  (visit.game.opponent !== "human" || visit.turn.sent || hasMoved(visit.game, visit.seat));

/** @param {State} state @param {Visit} visit @param {SeatAct} act */
export function seatAct(state, visit, act) {
  if (act.type === "sit") sit(state, visit, act.how);
  else if (act.type === "leave") leave(state, visit, act.sure);
  else redial(state);
}
