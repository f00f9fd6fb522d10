// The best moves in the position, each with its chance and the play that is expected.
/** @import {Scene} from "./study.js" */
import { h } from "../../preact.js";
import { act, tick } from "../../view/parts.js";
import { showsBest } from "../state/jobs.js";
import { lineText, standing } from "../state/words.js";
import { control, inStudy } from "./parts.js";

/** @param {Scene} scene */
export function BestLines(scene) {
  const { state, study } = scene;
  const waits = state.job?.kind === "review" ? "after the review" : "";
  const progress = state.job?.kind === "analysis" ? "thinking…" : waits;
  return h(
    "div",
    { id: "best" },
    h(
      "div",
      { class: "row" },
      tick("best", "Show the best moves", study.best, inStudy({ type: "best" })),
      showsBest(study) && h("small", { id: "thinking", class: "quiet" }, progress),
    ),
    showsBest(study) && h("div", { id: "lines" }, lines(scene)),
  );
}

/** @param {Scene} scene */
function lines({ study, sides }) {
  const { analysis } = study.refused;
  if (analysis) {
    return [
      h("p", { role: "alert" }, analysis),
      control("ask-analysis", "Ask again", { type: "askAgain" }),
    ];
  }
  /** @param {number} [rank] */
  const preview = (rank) => act(inStudy({ type: "preview", rank }));
  return study.lines.map((outlook, rank) =>
    h(
      "button",
      {
        id: `line-${rank + 1}`,
        key: rank,
        onClick: () => act(inStudy({ type: "follow", rank })),
        // Not on entering: the next lines appear under a pointer that has not moved.
        onPointerMove: (/** @type {PointerEvent} */ move) =>
          move.pointerType === "mouse" && study.preview !== rank && preview(rank),
        onPointerLeave: () => preview(),
        onKeyUp: () => preview(rank),
        // A button also loses the focus by being drawn away, and no act may begin within a drawing.
        onBlur: () => queueMicrotask(preview),
      },
      h("b", null, standing(outlook, study.line.ply % 2, sides)),
      " ",
      lineText(outlook),
    ),
  );
}
