// A stay in a room or at a replay: how it begins, and what can be read from it.
/** @import {Game} from "./protocol.js" */
/** @import {State, Visit} from "./types.js" */

export const LOW_TIME_MS = 10000;

/** @returns {Visit} */
export const newVisit = () => ({
  seat: 0,
  inside: false,
  graceMs: 0,
  course: { serial: 0, moves: [] },
  turn: {},
  times: { clocks: 0, presence: [0, 0] },
  chat: [],
  draft: "",
  winners: [],
});

/** @param {Visit} visit */
export const isPlaying = ({ seat, game, closed }) =>
  seat > 0 && !closed && game?.status === "playing";

/** Whether the side to move is played here. @param {Visit} visit */
export const isOwnTurn = (visit) =>
  isPlaying(visit) &&
  (visit.game?.turn === visit.seat || (visit.game?.opponent === "self" && visit.game.turn > 0));

/** @param {State} state @param {Visit} visit */
export const mayMove = (state, visit) => mayAct(state, visit) && !visit.game?.choices;

/** Whether a move or a choice can be made here and now. @param {State} state @param {Visit} visit */
export const mayAct = (state, visit) =>
  isOwnTurn(visit) &&
  state.link !== "replaced" &&
  visit.course.shown === undefined &&
  !visit.turn.sent;

/** The seat that "you" means, or 0. @param {Visit} visit */
export const you = ({ seat, game }) => (game?.opponent === "self" ? 0 : seat);

/** Whether the seat has made a move or a choice of its own. @param {Game} game @param {number} seat @param {Visit} visit */
export function hasMoved({ ply, opening = 0, first, opponent, rules, taken = [] }, seat, visit) {
  if (opponent === "self") return ply > opening;
  if (!rules?.includes("swap2")) {
    return ply - opening >= ((seat === first) === (opening % 2 === 0) ? 1 : 2);
  }
  // The other seat chooses after the third stone, and the starter after the fifth.
  const chose = seat === first ? taken.length > 1 && opening <= 5 : taken.length && opening <= 3;
  const { record, moves } = visit.course;
  return !!chose || !record || moves.some((move) => move.seat === seat && move.ply > opening);
}

/** The milliseconds on a seat's clock. @param {State} state @param {Visit} visit @param {number} seat */
export function timeLeft(state, { game, times }, seat) {
  if (!game?.clocks) return undefined;
  const runs = game.status === "playing" && game.turn === seat && !game.paused;
  return Math.max(0, game.clocks[seat - 1] - (runs ? since(state, times, times.clocks) : 0));
}

/** The milliseconds until an absent player forfeits. @param {State} state @param {Visit} visit @param {number} seat */
export function graceLeft(state, { game, times }, seat) {
  const forfeit = game?.players.find((player) => player.seat === seat)?.forfeit;
  return forfeit && Math.max(0, forfeit - since(state, times, times.presence[seat - 1]));
}

/** @param {State} state @param {Visit["times"]} times @param {number} then */
const since = (state, times, then) => Math.max(0, (times.stopped ?? state.now) - then);
