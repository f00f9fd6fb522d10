// The winning chance after each move. The slider below it does the same job for the keyboard.
/** @import {Scene} from "./study.js" */
import { h } from "../../preact.js";
import { within } from "../../state/table.js";
import { act } from "../../view/parts.js";
import { marked, sharedWithGame } from "../state/line.js";
import { control, inStudy } from "./parts.js";

/** @param {Scene} scene */
export function Chart({ study, sides }) {
  const { line, reviewed, refused } = study;
  const length = study.record?.moves.length ?? 0;
  const verdicts = Object.values(study.verdicts);
  if (refused.review) {
    return h(
      "div",
      { id: "chart", class: "row refused" },
      h("p", { role: "alert", tabIndex: 0 }, refused.review),
      control("ask-review", "Ask again", { type: "askAgain" }),
    );
  }
  /** One unit is one move across, and the whole chance down. @param {{ply: number, chance: number}} verdict */
  const point = ({ ply, chance }) => `${ply} ${1 - chance}`;
  // The start has no verdict of its own.
  const known = verdicts[0]?.ply === 1 ? [{ ...verdicts[0], ply: 0 }, ...verdicts] : verdicts;
  const curve = known.map(point).join("L");
  /** @param {number} edge */
  const area = (edge) => `M${known[0].ply} ${edge}L${curve}V${edge}Z`;
  /** @param {MouseEvent} pointer */
  const choose = (pointer) => {
    const { left, width } = /** @type {Element} */ (pointer.currentTarget).getBoundingClientRect();
    const ply = within(Math.round(((pointer.clientX - left) / width) * length), length + 1);
    act(inStudy({ type: "gameMove", ply }));
  };
  return h(
    "div",
    { id: "chart" },
    h(
      "svg",
      {
        viewBox: `0 0 ${length || 1} 1`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": `The winning chance of ${sides[0]}, move by move`,
        onClick: choose,
        onPointerMove: (/** @type {PointerEvent} */ move) =>
          move.pointerType === "mouse" && move.buttons === 1 && choose(move),
      },
      curve && [
        h("path", { class: "starter", d: area(1) }),
        h("path", { class: "other", d: area(0) }),
        h("path", { class: "curve", d: `M${curve}` }),
      ],
      h("path", { class: "even", d: `M0 0.5H${length}` }),
      h("path", { class: "here", d: `M${Math.min(line.ply, sharedWithGame(study, line))} 0V1` }),
      marked(study).map((verdict) =>
        ["rim", verdict.mark].map((kind) =>
          h("path", { class: `dot ${kind}`, d: `M${point(verdict)}h0` }),
        ),
      ),
    ),
    !reviewed &&
      h(
        "label",
        { id: "progress" },
        `Reviewed ${verdicts.length} of ${length}`,
        h("progress", { max: length, value: verdicts.length }),
      ),
  );
}
