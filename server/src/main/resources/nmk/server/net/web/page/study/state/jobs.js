// The server does one job at a time for a study. This picks it, and takes in its events.
/** @import {Refusal, ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Job, Study} from "./types.js" */
import { notify, send } from "../../state/effects.js";
import { counted } from "../../state/words.js";
import { isPending, madeIn, marked, onWire, show } from "./line.js";
import { reviewLoaded } from "./loading.js";
import { judged, puzzleCame } from "./quiz.js";
import { firstMove, sidesOf, standing, unreachable } from "./words.js";

/** Before its number, the id of a job. */
export const JOB = "study ";

const BEST_LINES = 3;

/** @param {Study} study */
export const showsBest = ({ best, retry, puzzle, placing }) =>
  best && !retry && !puzzle && !placing;

/** What the person waits for comes first. A review that it interrupts is asked for again. @param {Study} study @returns {Job | undefined} */
function wanted(study) {
  const { loading, puzzle, attempt, line, record, refused } = study;
  if (study.kind === "open") return loading && { kind: "load", about: loading };
  if (study.kind === "review" && !record) return undefined;
  if (puzzle && puzzle.start === undefined) {
    return refused.puzzle ? undefined : { kind: "puzzle", about: puzzle };
  }
  const reviews = record && !study.reviewed && !refused.review;
  if (isPending(study)) {
    return refused.position ? undefined : { kind: "position", about: line };
  }
  if (attempt) return { kind: "try", about: attempt };
  if (reviews) return { kind: "review", about: record };
  const analyses = showsBest(study) && study.seen?.game.turn && !study.analysed;
  return analyses && !refused.analysis ? { kind: "analysis", about: line } : undefined;
}

/** @param {Study} study @param {Job["kind"]} kind */
function requestFor({ setup, line, attempt, puzzle, record, opening, loading }, kind) {
  const position = { ...setup, moves: onWire([...madeIn(line), ...(attempt ? [attempt] : [])]) };
  switch (kind) {
    case "load":
      return { type: "load", ...loading };
    case "puzzle":
      return { type: "puzzle", ...setup, length: puzzle?.length };
    case "try":
      return { type: "try", ...position, within: puzzle?.left };
    case "position":
      return { type: "analyze", ...position, lines: 0 };
    case "review":
      return { type: "review", ...setup, moves: onWire(record?.moves ?? []), opening };
    case "analysis":
      return { type: "analyze", ...position, lines: BEST_LINES };
  }
}

/** Makes the server do what the study needs now, and nothing if it needs nothing. @param {State} state */
export function direct(state) {
  const { study, job, link } = state;
  const next = study && link === "open" ? wanted(study) : undefined;
  if (next?.kind === job?.kind && next?.about === job?.about) return;
  state.jobs = (state.jobs ?? 0) + 1;
  const id = JOB + state.jobs;
  state.job = next && { ...next, id };
  send(state, study && next ? requestFor(study, next.kind) : { type: "stop" }, id);
}

/** @param {State} state @param {Study} study @param {Job} job @param {ServerEvent} event */
export function hearJob(state, study, { kind }, event) {
  // Some jobs are over for the page with their first event, and need no `stop` then.
  const lasts = ["review", "analysis"].includes(kind);
  if (!lasts || event.type === "done" || event.type === "error") state.job = undefined;
  if (event.type === "error") refuse(state, study, kind, event);
  else if (event.type === "position") positionCame(study, event);
  else if (event.type === "analysis") study.lines = event.lines;
  else if (event.type === "reviewed") study.verdicts = { ...study.verdicts, [event.ply]: event };
  else if (event.type === "tried") judged(study, event);
  else if (event.type === "puzzle") puzzleCame(study, event.moves, event.winning);
  else if (event.type === "recorded") reviewLoaded(state, event);
  else if (event.type === "done") finish(state, study, kind);
}

/** @param {Study} study @param {ServerEvent & {type: "position"}} position */
function positionCame(study, position) {
  const players = [...(position.hands ? "RB" : "XO")].map((symbol, i) => ({
    seat: i + 1,
    symbol,
    name: study.record?.players[i].name ?? symbol,
    connected: true,
  }));
  const table = { room: "", status: "over", opponent: "self", level: 0, first: 1, players };
  study.seen = { line: study.line, game: { ...table, ...position } };
  if (study.placing?.sent) study.placing = undefined;
  if (position.hands && !study.setup.cards) {
    // The server has dealt. From here on the deal is named, so that a game gets the same one.
    study.setup = { ...study.setup, cards: position.hands.flat(), shuffle: false };
  }
}

/** @param {State} state @param {Study} study @param {Job["kind"]} kind */
function finish(state, study, kind) {
  const [best] = study.lines;
  if (kind === "review") {
    study.reviewed = true;
    state.spoken = `The review is done, with ${counted(marked(study).length, "marked move")}.`;
  } else if (kind === "analysis") {
    study.analysed = true;
    const chance = best && standing(best, study.line.ply % 2, sidesOf(state, study));
    if (best) state.spoken = `Best is ${firstMove(best)}: ${chance}.`;
  }
}

/** @param {State} state @param {Study} study @param {Job["kind"]} kind @param {Refusal} error */
function refuse(state, study, kind, { code, message }) {
  const [, ply, why = message] = /^Move (\d+): (.*)/s.exec(message) ?? [];
  const { seen, placing, puzzle, line } = study;
  if (kind === "try") {
    Object.assign(study, { attempt: undefined, turn: {}, feedback: why });
  } else if (kind === "position" && (seen || code === "illegal_move") && !puzzle) {
    // Back to the last position that the server took.
    show(study, seen?.line.moves ?? [], seen?.line.ply);
    if (seen) study.seen = { ...seen, line: study.line };
    if (placing) {
      study.placing = { ...placing, sent: false };
      study.feedback = unreachable(line.moves[Number(ply) - 1], why);
    } else notify(state, why);
  } else {
    study.loading = undefined;
    study.refused = { ...study.refused, [kind]: message };
  }
}
