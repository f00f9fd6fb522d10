// Ratings and tournaments in words.
/** @import {Entrant, Entry, Pairing, Rating, Table} from "./types.js" */
import { title } from "../../state/words.js";

/** @type {Record<string, string>} */
export const FORMATS = { swiss: "Swiss", round_robin: "Round robin" };

const ABSENCES = { away: "away", withdrawn: "retired", removed: "removed" };

/** Why an entrant may not play, if there is a reason. @param {Entrant} player */
export const absence = ({ absent, offline }) =>
  absent ? ABSENCES[absent] : offline && "not connected";

/** @param {Rating} player */
export const rating = (player) => `${Math.round(player.rating)} ± ${Math.round(player.deviation)}`;

/** What each side got, once the game has ended. @param {Pairing} game */
export function pointsOf({ winner, forfeit }) {
  if (winner === undefined) return undefined;
  if (winner) return winner === 1 ? [1, 0] : [0, 1];
  return forfeit ? [0, 0] : [0.5, 0.5];
}

/** @param {Pairing} game */
export const score = (game) => pointsOf(game)?.join("–");

/** @param {{seconds: number, increment: number}} clock */
export const clockName = ({ seconds, increment }) =>
  `${seconds % 60 ? `${seconds} s` : `${seconds / 60} min`} + ${increment} s`.replaceAll(
    " ",
    "\u00a0",
  );

/** @param {Table} table */
export const terms = (table) =>
  [FORMATS[table.format], title({ ...table, room: "", players: [] }), clockName(table.clock)].join(
    " · ",
  );

/** @param {Table} table */
export function stage({ status, round, rounds, paused }) {
  if (status === "over") return "Final standings";
  if (status === "open") return "Entries are open";
  return `${round ? `Round ${round} of ${rounds}` : "About to start"}${paused ? ", then a pause" : ""}`;
}

/** How things stand for one entrant, and what comes next. @param {Table} table @param {Entry} entry */
export function situation(table, { name = "", absent }) {
  const own = table.players.find((player) => player.name === name);
  if (absent === "removed") return "The organizer has removed you from this tournament.";
  if (own && table.status === "over") {
    return `You finished in place ${own.rank} of ${table.players.length}.`;
  }
  if (absent === "withdrawn") return "You are out of the tournament, and get no more games.";
  if (absent === "away") {
    return "You missed a game, and count as away. Press “I am back” to be paired again.";
  }
  if (table.status === "open") return "Keep this page open. Your first game appears by itself.";
  const next = table.paused
    ? "The organizer has paused the tournament."
    : table.round < table.rounds
      ? "Your next game appears by itself."
      : "This is the last round.";
  return `${ownRound(table, name)} ${next}`.trim();
}

/** @param {Table} table @param {string} name */
function ownRound({ round, games, byes }, name) {
  if (byes.some((bye) => bye.round === round && bye.name === name)) {
    return `You have a bye in round ${round}, which is worth a point.`;
  }
  const game = games.find((each) => each.round === round && each.names.includes(name));
  const own = game && pointsOf(game)?.[game.names.indexOf(name)];
  if (own === undefined) return "";
  const verb = own === 1 ? "won" : own ? "drew" : "lost";
  return `You ${verb} in round ${round}${game?.forfeit ? " by forfeit" : ""}.`;
}
