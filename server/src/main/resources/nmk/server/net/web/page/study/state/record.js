// A recorded game as a study sees it: seat 1 is X or Red, whoever sat where.
/** @import {Game, GameRecord} from "../../state/protocol.js" */
/** @import {Visit} from "../../state/types.js" */
import { replayed } from "../../state/picture.js";

/** @param {string} symbol */
export const seatOf = (symbol) => (symbol === "X" || symbol === "R" ? 1 : 2);

/** The room's game, once it is over and all of it is known. @param {Visit} [visit] @returns {GameRecord | undefined} */
export function finishedIn(visit) {
  const { record, moves = [] } = visit?.course ?? {};
  if (!record || visit?.game?.status !== "over") return undefined;
  // The record may be from the start of the game, when swap2 had not settled the sides.
  return { ...record, moves, players: visit.game.players, result: visit.game.result };
}

/** @param {GameRecord} record @returns {GameRecord} */
export function reseated(record) {
  const { players, moves, result } = record;
  const swapped = players.some(({ seat, symbol }) => seat !== seatOf(symbol));
  return {
    ...record,
    first: 1,
    players: players
      .map((player) => ({ ...player, seat: seatOf(player.symbol) }))
      .sort((a, b) => a.seat - b.seat),
    moves: moves.map(({ ply, row, col, card, symbol, turn, flipped, score }) => ({
      ...{ ply, row, col, card, symbol, flipped },
      seat: seatOf(symbol),
      turn: turn && 3 - seatOf(symbol),
      score: swapped ? score?.toReversed() : score,
    })),
    result: swapped && result?.winner ? { ...result, winner: 3 - result.winner } : result,
  };
}

/** The moves that were preset, or placed for either side under swap2. @param {GameRecord} record */
export const openingOf = ({ moves, opening = 0 }) =>
  Math.max(opening, moves.findLast(({ choices }) => choices)?.ply ?? 0);

/** The game's fields of a request. @param {GameRecord} record */
export const setupOf = ({ game, rows, cols, k, exact, rules, grid, cards }) =>
  game === "trios"
    ? { game, grid, cards, rules, shuffle: false }
    : withoutSwap2({ rows, cols, k, exact, rules });

/** A study ignores swap2, but a game that goes on from it would not. @param {Record<string, unknown>} setup */
export function withoutSwap2(setup) {
  const rules = /** @type {string[]} */ (setup.rules ?? []).filter((rule) => rule !== "swap2");
  return { ...setup, rules: rules.length ? rules : undefined };
}

/** After a resignation or a loss on time, the last position can still be played from. @param {GameRecord} record @param {number} ply @returns {Game} */
export function positionIn(record, ply) {
  const game = replayed(record, record.moves.slice(0, ply));
  const ends = ply === record.moves.length && (!game.turn || record.result?.reason === "foul");
  return ends ? { ...game, turn: 0, result: record.result } : game;
}
