// A move that the person must find: in a puzzle, or in place of a marked one.
/** @import {Cell, Tried} from "../../state/protocol.js" */
/** @import {Study} from "./types.js" */
import { playName } from "../../state/words.js";
import { MOVES_OF_A_LINE, continued, madeIn, playOf, show, showGame } from "./line.js";

/** @param {Study} study @param {number} length */
export function seekPuzzle(study, length) {
  show(study, []);
  Object.assign(study, { puzzle: { length, left: length }, seen: undefined, cursor: undefined });
}

/** @param {Study} study @param {Cell[]} moves @param {Cell[]} winning */
export function puzzleCame(study, moves, winning) {
  study.puzzle &&= { ...study.puzzle, start: moves.length, winning: winning.map(playOf) };
  show(study, moves.map(playOf));
}

/** @param {Study} study @param {number} ply of a marked move */
export function retry(study, ply) {
  showGame(study, ply - 1);
  study.retry = { ply };
}

/** Puts the line that the review prefers to this move on the board. @param {Study} study @param {number} ply */
export function showBetter(study, ply) {
  const better = study.verdicts[ply]?.better;
  const before = study.record?.moves.slice(0, ply - 1).map(playOf);
  if (!better || !before) return;
  const moves = continued(before, better);
  show(study, moves, Math.min(moves.length, before.length + MOVES_OF_A_LINE));
}

/** @param {Study} study */
export function giveAnswer(study) {
  const { puzzle, retry: sought } = study;
  study.feedback = undefined;
  if (sought) showGame(study, sought.ply);
  else if (puzzle?.left) study.puzzle = { ...puzzle, answer: puzzle.winning };
}

/** @param {Study} study @param {Tried} tried */
export function judged(study, { good, reason, reply, next }) {
  const { attempt, puzzle, retry: sought } = study;
  if (!attempt) return;
  const moves = [...madeIn(study.line), attempt];
  if (!good) {
    const feedback = `${playName(attempt)}: ${reason} Try another move.`;
    Object.assign(study, { attempt: undefined, turn: {}, feedback });
  } else if (puzzle) {
    const { length, start, left } = puzzle;
    const defence = reply ? [playOf(reply)] : [];
    show(study, [...moves, ...defence]);
    study.puzzle = { length, start, left: reply ? left - 1 : 0, winning: next && [playOf(next)] };
    study.feedback = reply ? `${reason} The defender plays ${playName(defence[0])}.` : reason;
  } else {
    show(study, moves);
    Object.assign(study, { retry: { ...sought, solved: true }, feedback: reason });
  }
}
