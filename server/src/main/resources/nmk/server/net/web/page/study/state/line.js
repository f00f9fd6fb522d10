// The moves on a study's board, and how they relate to the game under review.
/** @import {Cell, Outlook, Play} from "../../state/protocol.js" */
/** @import {Line, Study} from "./types.js" */
import { positionIn } from "./record.js";

/** So many of a line are told and shown. The later ones are little more than a guess. */
export const MOVES_OF_A_LINE = 8;

/** @param {Cell | Play} move as the server gives it @returns {Play} */
export const playOf = (move) =>
  Array.isArray(move)
    ? { row: move[0], col: move[1] }
    : { row: move.row, col: move.col, card: move.card };

/** As a request carries them. @param {Play[]} moves */
export const onWire = (moves) =>
  moves.map(({ row, col, card }) => (card ? { card, row, col } : [row, col]));

/** @param {Play} a @param {Play} [b] */
export const samePlay = (a, b) => a.row === b?.row && a.col === b.col && a.card === b.card;

/** @param {Line} line */
export const madeIn = ({ moves, ply }) => moves.slice(0, ply);

/** How many of the line's first moves are those of the game. @param {Study} study @param {Line} line */
export function sharedWithGame({ record }, { moves }) {
  const differs = moves.findIndex((move, i) => !samePlay(move, record?.moves[i]));
  return differs < 0 ? moves.length : differs;
}

/** @param {Study} study @param {Line} line */
export const isInGame = (study, line) => !!study.record && line.ply <= sharedWithGame(study, line);

/** Whether the board awaits the server. @param {Study} study */
export const isPending = ({ seen, line }) => seen?.line !== line;

/** Whether the person is to find a move, so that nothing may give it away. @param {Study} study */
export const isQuiz = ({ retry, puzzle }) => (retry ? !retry.solved : !!puzzle?.left);

/** What the review says of the last move on the board. @param {Study} study */
export const verdictShown = (study) =>
  study.seen && !study.retry && !study.placing && isInGame(study, study.seen.line)
    ? study.verdicts[study.seen.line.ply]
    : undefined;

/** In the order of play. @param {Study} study @param {number} [seat] */
export const marked = ({ verdicts }, seat) =>
  Object.values(verdicts).filter(({ mark, ply }) => mark && (!seat || ply % 2 === seat % 2));

/** A position of the game is drawn at once, and any other when the server has told it. @param {Study} study @param {Play[]} moves @param {number} [ply] */
export function show(study, moves, ply = moves.length) {
  const line = { moves, ply };
  Object.assign(study, { line, turn: {}, lines: [], analysed: false, preview: undefined });
  Object.assign(study, { attempt: undefined, feedback: undefined, retry: undefined });
  study.refused = { review: study.refused.review };
  if (study.record && isInGame(study, line)) {
    study.seen = { line, game: positionIn(study.record, ply) };
  }
}

/** @param {Study} study @param {number} ply */
export function showGame(study, ply) {
  study.placing = undefined;
  show(study, study.record?.moves.map(playOf) ?? [], ply);
}

/** The moves that would follow are kept if this is the next of them. @param {Study} study @param {Play} move */
export function extend(study, move) {
  const { moves, ply } = study.line;
  show(study, samePlay(move, moves[ply]) ? moves : [...madeIn(study.line), move], ply + 1);
}

/** @param {Play[]} before @param {Outlook} outlook */
export const continued = (before, outlook) => [...before, ...outlook.line.map(playOf)];
