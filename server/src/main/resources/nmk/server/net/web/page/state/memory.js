// What outlives a reload. A tab has its own place, so two tabs can play each other; the browser
// knows every seat, so a closed tab's game can be taken up again.
/** @import {Game, Result, Summary} from "./protocol.js" */
/** @import {Look, Place, State} from "./types.js" */

const FORGOTTEN_AFTER_MS = 7 * 24 * 3600 * 1000;
const MOST_GAMES = 100;
const SMALLEST_WITH_STONES = 9;

/** @param {State} state @returns {Look} */
export const lookOf = (state) => ({
  marks: "auto",
  numbers: false,
  fromBottom: false,
  sound: true,
  warning: true,
  ...state.memory.look,
});

/** @param {State} state @param {Game} game */
export function hasStones(state, { rows, cols, hands }) {
  const { marks } = lookOf(state);
  const large = Math.min(rows, cols) >= SMALLEST_WITH_STONES;
  return !hands && (marks === "auto" ? large : marks === "stones");
}

/** The name as a request carries it. @param {State} state */
export const ownName = (state) => state.memory.name?.trim() || undefined;

/** This browser's seats on this server. @param {State} state */
export const seatsHere = ({ memory, server }) =>
  (memory.seats ?? []).filter((place) => place.server === server);

/** @param {State} state @param {string} [room] */
export const seatsIn = (state, room) =>
  seatsHere(state).filter((place) => place.room === room && !place.leaving);

/** @param {State} state @param {Place} place */
export function keepSeat(state, place) {
  forgetSeat(state, place.token);
  state.memory.seats = [...(state.memory.seats ?? []), place];
}

/** @param {State} state @param {string} [token] */
export function forgetSeat(state, token) {
  state.memory.seats = (state.memory.seats ?? []).filter(
    (place) => place.token !== token && (place.until ?? 0) + FORGOTTEN_AFTER_MS > state.now,
  );
}

/** Notes until when the server is sure to keep this tab's seat. @param {State} state */
export function renewSeat(state) {
  const { visit, memory } = state;
  if (visit?.inside && memory.place?.token) {
    const over = visit.game?.status === "over";
    keepSeat(state, { ...memory.place, until: state.now + visit.graceMs, over });
  }
}

/**
 * A game that has no result, perhaps because its end was undone, is taken off the list.
 * @param {State} state @param {Summary & {result?: Result}} game
 * @param {number} number @param {number} seat
 */
export function noteGame(state, game, number, seat) {
  const { server, memory } = state;
  const { room, rows, cols, k, exact, rules, opening, players, result } = game;
  const all = memory.games ?? [];
  const known = all.find((g) => g.server === server && g.room === room && g.number === number);
  if (!known === !result) return;
  const others = all.filter((each) => each !== known);
  const summary = { game: game.game, room, rows, cols, k, exact, rules, opening, players };
  const ended = Math.floor(state.now / 1000);
  if (!result) memory.games = others;
  else {
    const { winner, reason, length } = result;
    const own = { ...summary, winner, reason, length, number, ended, server, seat };
    memory.games = [own, ...others].slice(0, MOST_GAMES);
  }
}
