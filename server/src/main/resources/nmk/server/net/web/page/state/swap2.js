// The opening of swap2, in which a player picks a side.
/** @import {Game} from "./protocol.js" */
import { nameOf } from "./words.js";

/** Whether the players' symbols may yet be swapped. @param {Game} game */
export const hasOpenSides = ({ rules, taken = [] }) =>
  !!rules?.includes("swap2") && taken.every((take) => take === "more");

/** What the player whose turn it is has to do. @param {Game} game @param {string[]} sides the names of X and O */
export function nextStep({ ply, choices }, [x, o]) {
  if (choices) {
    const more = choices.length > 2 ? " Or add two stones, and let the other player pick." : "";
    return `Pick a side below: ${o} moves next.${more}`;
  }
  const then = "The other player then picks a side, so keep it even.";
  if (ply === 0) return `Place three stones: ${x}, ${o}, ${x}. ${then}`;
  return ply === 3 ? `Place two stones: ${o}, ${x}. ${then}` : `Now place ${ply % 2 ? o : x}.`;
}

/** The choice that has followed the last move, if one has. @param {Game} game @param {number} you @param {string[]} sides */
export function freshChoice(game, you, [x, o]) {
  const take = game.taken?.[(game.ply - 3) / 2];
  if (!take) return "";
  const seat = game.ply === 3 ? 3 - game.first : game.first;
  const who = seat === you ? "You have" : `${nameOf(game, seat)} has`;
  if (take === "more") return `${who} chosen to add two stones.`;
  const [took, left] = take === "X" ? [x, o] : [o, x];
  return `${who} taken ${took}.${you && seat !== you ? ` You play ${left}.` : ""}`;
}
