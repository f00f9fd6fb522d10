// The page with its studies. Nothing in this folder is loaded until an address names one.
/** @import {State} from "../state/types.js" */
import { loadStyles } from "../io/styles.js";
import { h } from "../preact.js";
import * as plain from "../view/app.js";
import { TITLES } from "./state/words.js";
import { StudyView } from "./view/study.js";

export { next } from "./state/next.js";

/** @param {Parameters<typeof plain.App>[0]} props @returns {import("../preact.js").VNode<any>} */
export const App = ({ state, club }) =>
  h(plain.App, { state, club, study: state.study && h(StudyView, { state, study: state.study }) });

/** @param {State} state */
export const tabTitle = (state) =>
  state.study
    ? `${TITLES[state.study.kind]} · ${plain.tabTitle({ ...state, visit: undefined })}`
    : plain.tabTitle(state);

await loadStyles("study/view/study.css");
