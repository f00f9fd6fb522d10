// A study lives as long as the address names it, and is kept for a reload.
/** @import {GameRecord} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {KeptStudy, Study} from "./types.js" */
import { hashOf } from "../../state/address.js";
import { notify } from "../../state/effects.js";
import { goTo } from "../../state/entering.js";
import { faults, setup } from "../../state/form.js";
import { isPlaying } from "../../state/visit.js";
import { samePlay, show, showGame } from "./line.js";
import { seekPuzzle } from "./quiz.js";
import { finishedIn, openingOf, reseated, setupOf, withoutSwap2 } from "./record.js";

const USUAL_PRESET = "15-15-5";
const USUAL_PUZZLE_LENGTH = 3;

/** @type {(keyof KeptStudy)[]} */
const KEPT = [
  "hash",
  "kind",
  "preset",
  "setup",
  "line",
  "record",
  "opening",
  "verdicts",
  "reviewed",
  "best",
  "retry",
  "puzzle",
  "placing",
];

/** Tic-tac-toe, which the front page chooses at first, is too small. @param {Study["kind"]} kind @param {string} preset */
export const suits = (kind, preset) => kind !== "puzzles" || !["3-3-3", "trios"].includes(preset);

/** @param {State} state @param {Study["kind"]} kind @param {string} [chosen] @returns {Study} */
export function newStudy(state, kind, chosen = state.form.preset) {
  const sound = !Object.keys(faults({ ...state.form, preset: chosen })).length;
  const preset = sound && suits(kind, chosen) ? chosen : USUAL_PRESET;
  /** @type {Study} */
  const study = {
    hash: hashOf(state.address),
    kind,
    preset,
    setup: withoutSwap2(setup({ ...state, form: { ...state.form, preset } })),
    line: { moves: [], ply: 0 },
    opening: 0,
    verdicts: {},
    reviewed: false,
    best: kind === "analysis",
    lines: [],
    turn: {},
    draft: "",
    refused: {},
  };
  if (kind === "puzzles") seekPuzzle(study, state.study?.puzzle?.length ?? USUAL_PUZZLE_LENGTH);
  return study;
}

/** @param {State} state @param {GameRecord} record */
export function reviewOf(state, record) {
  const game = { record: reseated(record), setup: setupOf(record), opening: openingOf(record) };
  const study = { ...newStudy(state, "review"), ...game };
  showGame(study, record.moves.length);
  return study;
}

/** Goes on with a study at the address that its kind has outside any room. @param {State} state @param {Study} study @param {"push" | "replace"} how */
export function moveTo(state, study, how) {
  goTo(state, { study: study.kind }, how);
  state.study = { ...study, hash: hashOf(state.address) };
}

/** Begins, restores or ends the study, as the address and the room say. @param {State} state */
export function followAddress(state) {
  const { address, visit } = state;
  const kind = /** @type {Study["kind"] | undefined} */ (address.study);
  if (state.study?.hash !== hashOf(address)) state.study = undefined;
  if (!kind) {
    // From the front page, a study begins afresh with the game that is chosen there.
    if (!visit) state.memory.study = null;
    return;
  }
  const study = (state.study ??= restored(state, kind) ?? newStudy(state, kind));
  if (visit && isPlaying(visit)) backToRoom(state, "Your game is under way.");
  else if (kind === "review" && !study.record) {
    const record = finishedIn(visit);
    if (record) state.study = reviewOf(state, record);
    else if (!visit) moveTo(state, newStudy(state, "open"), "replace");
    else if (visit.game && visit.game.status !== "over") {
      backToRoom(state, "A game can be reviewed when it is over.");
    }
  }
}

/** @param {State} state @param {string} why */
function backToRoom(state, why) {
  goTo(state, { ...state.address, study: undefined }, "replace");
  state.study = undefined;
  notify(state, why);
}

/** @param {State} state @param {Study["kind"]} kind */
function restored(state, kind) {
  const kept = state.memory.study;
  if (kept?.hash !== hashOf(state.address)) return undefined;
  // The room may have had another game since.
  const latest = finishedIn(state.visit);
  if (latest && !isSameGame(latest, kept.record)) return undefined;
  const study = { ...newStudy(state, kind), ...kept };
  show(study, kept.line.moves, kept.line.ply);
  return { ...study, retry: kept.retry };
}

/** @param {GameRecord} a @param {GameRecord} [b] */
const isSameGame = (a, b) =>
  a.number === b?.number &&
  a.moves.length === b.moves.length &&
  a.moves.every((move, i) => samePlay(move, b.moves[i]));

/** The memory is replaced only when it must be, since that writes it to the storage. @param {State} state */
export function keep({ study, memory }) {
  if (!study || KEPT.every((key) => study[key] === memory.study?.[key])) return;
  memory.study = /** @type {KeptStudy} */ (
    Object.fromEntries(KEPT.map((key) => [key, study[key]]))
  );
}
