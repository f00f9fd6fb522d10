// The game in sentences, for the eye and for screen readers.
/** @import {Card, Move, Play, Player, Result, State, Stats, Summary} from "./protocol.js" */

/** @type {Record<string, string>} */
export const SYMBOLS = { X: "X", O: "O", R: "Red", B: "Blue", ".": "empty", hole: "hole" };

export const OFFERS = { again: "a rematch", undo: "taking a move back", draw: "a draw" };

/** A to Z, then AA. @param {number} col @returns {string} */
export const letters = (col) =>
  (col < 26 ? "" : letters(Math.floor(col / 26) - 1)) + String.fromCharCode(65 + (col % 26));

/** @param {number} row @param {number} col */
export const cellName = (row, col) => letters(col) + (row + 1);

/** @param {Play} play */
export const playName = ({ card, row, col }) => (card ? `${card} on ` : "") + cellName(row, col);

/** @param {number} value */
export const cardValue = (value) => (value === 10 ? "A" : `${value}`);

/** @param {Card} card */
export const cardName = ({ name, north, south, east, west }) =>
  `${name}: north ${north}, south ${south}, east ${east}, west ${west}`;

/** @param {{players: Player[]}} game @param {number} seat */
export const nameOf = (game, seat) => game.players.find((p) => p.seat === seat)?.name ?? "";

/** @param {Summary} game */
export function title({ game, rows, cols, k, exact, rules = [] }) {
  return game === "trios"
    ? [`Three Trios ${rows}×${cols}`, ...rules].join(", ").replace("_", " ")
    : `${rows}×${cols}, ${exact ? "exactly " : ""}${k} in a row`;
}

/** @param {State} state @param {Move} move */
export function moved(state, move) {
  const flipped = move.flipped?.map((cell) => cellName(...cell)).join(", ");
  return `${nameOf(state, move.seat)} plays ${playName(move)}${flipped ? ` and flips ${flipped}` : ""}.`;
}

/** @param {{players: Player[], score?: number[]}} game @param {Result} result @param {number} [you] */
export function outcome(game, { winner, reason, length }, you) {
  if (!winner) {
    if (reason === "abandoned") return "The game was abandoned.";
    if (reason === "time") return "A draw: time ran out, but the other player could make no line.";
    return reason === "agreed" ? "A draw by agreement." : "A draw.";
  }
  /** @type {Record<string, string | undefined>} */
  const how = {
    line: length ? ` with ${length} in a row` : "",
    cards: game.score && `, ${game.score[winner - 1]} cards to ${game.score[2 - winner]}`,
    resign: " by resignation",
    time: " on time",
    abandoned: " by forfeit",
  };
  return `${winner === you ? "You win" : `${nameOf(game, winner)} wins`}${how[reason] ?? ""}.`;
}

/** @param {State} state @param {number} seat */
export function status(state, seat) {
  const you = state.opponent === "self" ? -1 : seat;
  if (state.result) return outcome(state, state.result, you);
  if (state.status === "waiting") return "Waiting for a second player…";
  if (state.status === "over")
    return state.last ? `${state.ply}. ${moved(state, state.last)}` : "The start.";
  if (!state.turn) return "";
  if (state.turn === you) return "Your move.";
  if (state.opponent === "computer" && state.turn === 2) return "The computer is thinking…";
  return `${nameOf(state, state.turn)} to move.`;
}

/** @param {State} state @param {Stats} stats */
export function sitting(state, { wins, draws, best }) {
  const parts = state.players.map(({ name, seat }) => `${wins[seat - 1]} for ${name}`);
  return `Wins: ${parts.join(", ")}. Draws: ${draws}.${best ? ` Longest line: ${best}.` : ""}`;
}
