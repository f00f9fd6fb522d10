// Takes the tab to where its address points, and into the right seat there.
/** @import {GameRecord, Joined, Refusal, Request, ServerEvent} from "./protocol.js" */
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

/** Before a seat's token, the id of the requests that give that seat up. */
export const LEAVING = "leaving ";

/** @param {State} state @param {string} server */
export function welcomed(state, server) {
  const before = state.server;
  Object.assign(state, { link: "open", server, entering: undefined });
  if (before !== server) state.lobby = { page: 0, askedAt: 0 };
  for (const { room, token, leaving } of seatsHere(state)) {
    if (!leaving) continue;
    send(state, { type: "resume", room, token }, LEAVING + token);
    send(state, { type: "leave" }, LEAVING + token);
  }
  route(state);
}

/** @param {State} state @param {State["link"]} link */
export function disconnected(state, link) {
  Object.assign(state, { link, entering: undefined });
  if (!state.visit) return;
  state.visit.inside = false;
  state.visit.saying = undefined;
  state.visit.times = { stopped: state.now, ...state.visit.times };
}

/** @param {State} state @param {Address} address @param {"push" | "replace"} how */
export function goTo(state, address, how) {
  // Going back must not resign, so it only drops the connection.
  const tied = state.visit?.inside || state.entering || state.link === "replaced";
  const { room, game, study } = state.address;
  state.effects.push({ do: "go", hash: hashOf(address), replace: how === "replace" });
  Object.assign(state, { address, notice: undefined, spoken: "" });
  // A review lies over its room, so the seat is kept.
  if (room && room === address.room && game === address.game && study !== address.study) return;
  if (!state.memory.place?.token && state.memory.place?.room !== address.room) {
    state.memory.place = null;
  }
  state.visit = address.room ? newVisit() : undefined;
  if (tied) redial(state);
  else route(state);
}

/** @param {State} state */
export function takenOver(state) {
  disconnected(state, "replaced");
  state.effects.push({ do: "hangUp" });
  // Otherwise a reload would take the seat back unasked.
  if (state.visit) state.visit.takenOver = state.memory.place ?? undefined;
  state.memory.place = null;
}

/** @param {State} state */
function tryLater(state) {
  disconnected(state, "lost");
  state.effects.push({ do: "dialLater" });
}

/** A seat is forgotten only when the server has let it go. @param {State} state @param {ServerEvent} answer @param {string} token */
export function answeredLeaving(state, answer, token) {
  const code = answer.type === "error" ? answer.code : undefined;
  if (answer.type === "left" || code === "bad_token" || code === "no_such_room") {
    forgetSeat(state, token);
  } else if (code && code !== "not_in_room") tryLater(state);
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
  else if (game) enter(state, { type: "record", room, game });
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
function toLobby(state, why) {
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
  const busy = ["unavailable", "rate_limited", "server_full"].includes(code);
  if (busy) {
    // The room may well be there, and the seat too.
    tryLater(state);
    return code === "unavailable" ? undefined : notify(state, refusal(error));
  }
  if (type === "record") return toLobby(state, missing(state));
  state.memory.place = null;
  if (token) forgetSeat(state, token);
  state.visit = { ...newVisit(), ending: error.ending };
  const seatless = type !== "watch" && code !== "no_such_room";
  const why = seatless ? "That seat is no longer free." : "This room has closed.";
  const reason = ["not_allowed", "not_registered"].includes(code) ? error.message : why;
  notify(state, error.ending ? ending(error.ending) : reason, { lasting: true });
  enter(state, seatless ? { type: "watch", room, name: ownName(state) } : { type: "record", room });
}

/** @param {State} state */
function missing({ address: { room, game }, visit }) {
  if (visit?.ending) return ending(visit.ending);
  return game
    ? `Game ${game} of room ${room} was not found.`
    : `There is no room ${room}. Check the code, or ask for a new link.`;
}

/**
 * Shows a recorded game: the one that was asked for, or the last of a room that has closed.
 * @param {State} state @param {Visit} visit @param {GameRecord} record
 */
export function replay(state, visit, record) {
  state.entering = undefined;
  if (visit.ending?.result) noteGame(state, record, record.number, visit.ending.seat);
  state.address = { ...state.address, game: record.number };
  state.effects.push({ do: "go", hash: hashOf(state.address), replace: true });
  visit.game = { ...replayed(record, record.moves), result: record.result };
  visit.course = { ...visit.course, record, moves: record.moves };
}

/** A spectator who came by a link takes the seat that is plainly meant. @param {State} state @param {Visit} visit */
export function seekSeat(state, visit) {
  visit.seeksSeat = false;
  // Whoever stays a spectator now is not seated by a later connection.
  state.memory.place = { room: state.address.room ?? "", seat: 0, server: state.server };
  const own = ownSeat(state, visit);
  if (own?.empty) sit(state, visit, "own");
  else if (own) visit.dialog = "elsewhere";
  else if (visit.game?.status !== "waiting") return;
  else if (state.memory.name === null) visit.dialog = "join";
  else sit(state, visit, "free");
}

/**
 * This browser's seat in the room. Of two, it is an empty one, or else the one that is to move.
 * @param {State} state @param {Visit} visit
 */
export function ownSeat(state, { game }) {
  const seats = seatsIn(state, game?.room).flatMap((place) => {
    const player = game?.players.find(({ seat, left }) => seat === place.seat && !left);
    return player ? [{ ...place, empty: !player.connected }] : [];
  });
  return (
    seats.find(({ empty }) => empty) ?? seats.find(({ seat }) => seat === game?.turn) ?? seats.at(0)
  );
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
  // A spectator's name is given on the way in, so this one comes in again.
  else enter(state, { type: "watch", room, name });
}

/** @param {State} state @param {Visit} visit @param {boolean} [sure] */
function leave(state, visit, sure) {
  const { place } = state.memory;
  const holds = place?.token && place.room === state.address.room && !state.address.game;
  if (holds && !sure && mayLose(visit)) {
    visit.dialog = "leave";
    return;
  }
  if (holds) keepSeat(state, { ...place, until: state.now, leaving: true });
  if (visit.inside) send(state, { type: "leave" }, holds ? LEAVING + place.token : QUIET);
  visit.inside = false;
  state.memory.place = null;
  goTo(state, {}, "replace");
}

/** Between people, whoever has not moved yet leaves without a loss. @param {Visit} visit */
function mayLose(visit) {
  const { game, turn, seat } = visit;
  if (!game) return true;
  return (
    isPlaying(visit) && (game.opponent !== "human" || turn.sent || hasMoved(game, seat, visit))
  );
}

/** @param {State} state @param {Visit} visit @param {SeatAct} act */
export function seatAct(state, visit, act) {
  if (act.type === "sit") sit(state, visit, act.how);
  else if (act.type === "leave") leave(state, visit, act.sure);
  else if (act.type === "dialog") visit.dialog = act.dialog;
  else {
    state.memory.place = visit.takenOver ?? null;
    redial(state);
  }
}
