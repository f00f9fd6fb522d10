// The page's step, with a study around it. The room under a review goes on as it would without.
/** @import {Event, State} from "../../state/types.js" */
import * as plain from "../../state/next.js";
import { boardAct, studyAct } from "./acts.js";
import { JOB, direct, hearJob } from "./jobs.js";
import { followAddress, keep } from "./lifetime.js";
import { isPending } from "./line.js";
import { situation } from "./words.js";

const BOARD_ACTS = ["cell", "cursor", "card", "dialog"];

/** @type {Event} */
const NOTHING = { type: "tick", visible: false };

/** @param {State} before @param {Event} event @param {number} now */
export function next(before, event, now) {
  const message = event.type === "heard" ? event.message : undefined;
  const onBoard = before.study && BOARD_ACTS.includes(event.type);
  const own = onBoard || event.type === "study" || message?.id?.startsWith(JOB);
  const state = plain.next(before, own ? NOTHING : event, now);
  const study = (state.study &&= { ...state.study });
  if (study && onBoard) boardAct(state, study, event);
  else if (study && event.type === "study") studyAct(state, study, event.act);
  else if (study && state.job && message && message.id === state.job.id) {
    hearJob(state, study, state.job, message);
  }
  followAddress(state);
  direct(state);
  keep(state);
  announce(state);
  return state;
}

/** Tells screen readers what the strip says, whenever that changes. @param {State} state */
function announce(state) {
  const { study } = state;
  if (!study || (study.seen && isPending(study))) return;
  const said = situation(state, study).join(" ").trim();
  if (said !== study.said) state.spoken = study.said = said;
}
