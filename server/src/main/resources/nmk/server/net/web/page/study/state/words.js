// A study in sentences, for the eye and for screen readers.
/** @import {Outlook, Play, Verdict} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Placing, Study} from "./types.js" */
import { hasStones } from "../../state/memory.js";
import { counted, outcome, playName } from "../../state/words.js";
import { MOVES_OF_A_LINE, isInGame, playOf, verdictShown } from "./line.js";

export const TITLES = {
  review: "Review",
  analysis: "Analysis board",
  puzzles: "Puzzles",
  open: "Open a game",
};

export const MARKS = {
  inaccuracy: { sign: "?!", one: "an inaccuracy", many: "Inaccuracies" },
  mistake: { sign: "?", one: "a mistake", many: "Mistakes" },
  blunder: { sign: "??", one: "a blunder", many: "Blunders" },
};

/** The side that starts, and the other. @param {State} state @param {Study} study */
export function sidesOf(state, { seen }) {
  if (seen?.game.hands) return ["Red", "Blue"];
  return seen && hasStones(state, seen.game) ? ["Black", "White"] : ["X", "O"];
}

/** The server knows X and O only by those letters. @param {string} sentence @param {string[]} sides */
export const withSides = (sentence, [x, o]) =>
  sentence.replace(/\b[XO]\b/g, (side) => (side === "X" ? x : o));

/** @param {Outlook} outlook @param {number} side 0 for the one that starts */
const percent = ({ chance }, side) => Math.round(100 * (side ? 1 - chance : chance));

/** @param {Outlook} outlook @param {number} side whose chance is told @param {string[]} sides */
export function standing(outlook, side, sides) {
  const { wins_in: winsIn, margin } = outlook;
  if (winsIn) return `${sides[winsIn > 0 ? 0 : 1]} wins in ${Math.abs(winsIn)}`;
  if (margin) return `${sides[margin > 0 ? 0 : 1]} wins by ${counted(Math.abs(margin), "card")}`;
  return margin === 0 ? "a draw" : `${percent(outlook, side)}% for ${sides[side]}`;
}

/** The same, short enough for a cell. @param {Outlook} outlook @param {number} side */
export function shortStanding(outlook, side) {
  const { wins_in: winsIn, margin } = outlook;
  const sign = side ? -1 : 1;
  if (winsIn) return `${winsIn * sign > 0 ? "W" : "L"}${Math.abs(winsIn)}`;
  if (margin === undefined) return `${percent(outlook, side)}`;
  return margin ? `${margin * sign > 0 ? "+" : "−"}${Math.abs(margin)}` : "=";
}

/** @param {Outlook} outlook */
export const firstMove = ({ line }) => playName(playOf(line[0]));

/** @param {Outlook} outlook */
export const lineText = ({ line }) =>
  line.slice(0, MOVES_OF_A_LINE).map(playOf).map(playName).join(", ");

/** @param {Verdict} verdict @param {string[]} sides */
export function fault({ ply, reason = "", better }, sides) {
  const instead =
    better && `Better is ${firstMove(better)} (${standing(better, (ply - 1) % 2, sides)}).`;
  return `${withSides(reason, sides)} ${instead ?? ""}`.trim();
}

/** Why the stones are no position, if they are not. @param {Placing} placing @param {string[]} sides */
export function imbalance({ stones: [xs, os] }, [x, o]) {
  const lead = xs.length - os.length;
  if (lead === 0 || lead === 1) return "";
  const mend = lead > 0 ? `Add ${lead - 1} for ${o}` : `Add ${-lead} for ${x}`;
  return `${x} needs as many as ${o}, or one more. ${mend}, or remove some.`;
}

/** @param {Play | undefined} stone the one that the server would not take @param {string} why */
export const unreachable = (stone, why) =>
  stone ? `Played in turn, the stones stop at ${playName(stone)}. ${why}` : why;

/** How things stand, in a headline and a remark. @param {State} state @param {Study} study @returns {[string, string]} */
export function situation(state, study) {
  const sides = sidesOf(state, study);
  const { placing, puzzle, retry, seen, record } = study;
  const feedback = study.feedback && withSides(study.feedback, sides);
  if (placing) {
    const [xs, os] = placing.stones.map((stones) => stones.length);
    const help = `${sides[(xs + os) % 2]} is to move. Choose a cell to add or remove a stone.`;
    return [
      `${sides[0]} has ${xs}, and ${sides[1]} ${os}.`,
      feedback || imbalance(placing, sides) || help,
    ];
  }
  if (puzzle && puzzle.start === undefined) {
    return [study.refused.puzzle ? "No puzzle." : `Looking for a win in ${puzzle.length}…`, ""];
  }
  if (!seen) return ["", ""];
  const { game, line } = seen;
  const mover = sides[line.ply % 2];
  if (puzzle) {
    if (!puzzle.left) return ["Solved!", feedback ?? ""];
    const answer = puzzle.answer && `Play ${puzzle.answer.map(playName).join(" or ")}.`;
    const task = `${sides[(puzzle.start ?? 0) % 2]} wins in ${puzzle.left}.`;
    const help = "Find a move that wins against every defence.";
    return [task, [feedback, answer].filter(Boolean).join(" ") || help];
  }
  if (retry && record) {
    if (retry.solved) return ["Well done.", feedback ?? ""];
    const played = `In the game, move ${retry.ply} was ${playName(record.moves[retry.ply - 1])}.`;
    return [`Find a better move for ${mover}.`, feedback ?? played];
  }
  const inGame = isInGame(study, line);
  const result = inGame && line.ply === record?.moves.length ? record.result : game.result;
  const players = game.players.map((player, i) =>
    inGame ? player : { ...player, name: sides[i] },
  );
  const ending = result && outcome({ ...game, players }, result);
  if (!line.ply)
    return [
      `${mover} to move.`,
      record ? "This is the start of the game." : "Make moves for both sides.",
    ];
  const side = (line.ply - 1) % 2;
  const move = `${line.ply}. ${sides[side]} ${playName(line.moves[line.ply - 1])}`;
  const verdict = verdictShown(study);
  if (verdict?.mark) return [`${move} is ${MARKS[verdict.mark].one}.`, fault(verdict, sides)];
  const chance = verdict && `After it: ${standing(verdict, side, sides)}.`;
  const aside = record && !inGame ? " This was not played in the game." : "";
  return [move, `${ending || chance || `${mover} to move.`}${aside}`];
}
