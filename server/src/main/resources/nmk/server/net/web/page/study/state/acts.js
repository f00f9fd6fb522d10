// What a person does in a study.
/** @import {Cell} from "../../state/protocol.js" */
/** @import {Event, State} from "../../state/types.js" */
/** @import {Study, StudyAct} from "./types.js" */
import { notify } from "../../state/effects.js";
import { enter, seatAct } from "../../state/entering.js";
import { ownName } from "../../state/memory.js";
import { cursorOf, within } from "../../state/table.js";
import { moveTo, newStudy } from "./lifetime.js";
import {
  continued,
  extend,
  isInGame,
  isPending,
  isQuiz,
  madeIn,
  onWire,
  show,
  showGame,
} from "./line.js";
import { load } from "./loading.js";
import { placingAct, toggleStone } from "./placing.js";
import { giveAnswer, retry, seekPuzzle, showBetter } from "./quiz.js";

/** Whether a side can move on the board. @param {Study} study */
export const mayMove = (study) => !!study.seen?.game.turn && !study.attempt && !isPending(study);

/** The acts of the board, the hands and the dialogs, which a room has too. @param {State} state @param {Study} study @param {Event} event */
export function boardAct(state, study, event) {
  const game = study.seen?.game;
  if (event.type === "dialog") study.dialog = undefined;
  else if (event.type === "card") study.turn = { ...study.turn, card: event.name };
  else if (event.type === "cell") chooseCell(state, study, event.cell, event.unsure);
  else if (event.type === "cursor" && game) {
    const [row, col] = cursorOf(study, game);
    study.cursor = [within(row + event.by[0], game.rows), within(col + event.by[1], game.cols)];
  }
}

/** @param {State} state @param {Study} study @param {Cell} cell @param {boolean} [unsure] */
function chooseCell(state, study, cell, unsure) {
  const { card, aiming } = study.turn;
  const confirms = aiming && `${cell}` === `${study.cursor}`;
  const [row, col] = (study.cursor = cell);
  const move = { row, col, card };
  state.notice = undefined;
  if (study.placing && !isPending(study)) toggleStone(study, study.placing, move);
  else if (!mayMove(study)) return;
  else if (study.seen?.game.hands && !card) notify(state, "Pick a card first.");
  else if (unsure && !confirms) study.turn = { aiming: true };
  else if (isQuiz(study)) {
    Object.assign(study, { attempt: move, turn: { sent: move }, feedback: undefined });
  } else {
    extend(study, move);
    if (study.record && !isInGame(study, study.line)) study.best = true;
    if (isPending(study)) study.turn = { sent: move };
  }
}

/** @param {State} state @param {Study} study @param {StudyAct} act */
export function studyAct(state, study, act) {
  const { line } = study;
  if (act.type !== "preview") state.notice = undefined;
  switch (act.type) {
    case "step":
      return show(study, line.moves, within(act.ply, line.moves.length + 1));
    case "gameMove":
      return showGame(study, act.ply);
    case "follow": {
      const outlook = study.lines[act.rank];
      return outlook && show(study, continued(madeIn(line), outlook), line.ply + 1);
    }
    case "preview":
      study.preview = act.rank;
      return;
    case "best":
      study.best = !study.best;
      return;
    case "unaim":
      study.turn = {};
      return;
    case "askAgain":
      study.refused = {};
      return;
    case "dialog":
      study.dialog = act.dialog;
      return;
    case "playOn":
      return playOn(state, study);
    case "preset":
      state.study = newStudy(state, study.kind, act.preset);
      return;
    case "better":
      return showBetter(study, act.ply);
    case "retry":
      return retry(study, act.ply);
    case "answer":
      return giveAnswer(study);
    case "puzzle":
      return seekPuzzle(study, act.length);
    case "analysePuzzle":
      show(study, line.moves, study.puzzle?.left ? line.ply : study.puzzle?.start);
      return moveTo(state, { ...study, kind: "analysis", best: true, puzzle: undefined }, "push");
    case "placing":
    case "side":
      return placingAct(study, act);
    case "draft":
      study.draft = act.text;
      return;
    case "load":
      return load(state, study, act.text);
    case "unreadable":
      study.refused = { load: act.why };
  }
}

/** The person takes the side that is to move. @param {State} state @param {Study} study */
function playOn(state, study) {
  study.dialog = undefined;
  if (state.link !== "open" || state.entering) {
    return notify(state, "There is no connection to the server just now.");
  }
  if (state.visit) {
    // A connection is in one room at most. The review moves out first, so Back returns to it.
    seatAct(state, state.visit, { type: "leave", sure: true });
    moveTo(state, study, "replace");
  }
  enter(state, {
    type: "create",
    ...study.setup,
    moves: onWire(madeIn(study.line)),
    first: 1 + (study.line.ply % 2),
    opponent: "computer",
    level: Number(state.form.level),
    name: ownName(state),
    private: study.record?.private,
  });
}
