// What the review has found, and the list of moves.
/** @import {Scene} from "./study.js" */
import { Fragment, h } from "../../preact.js";
import { playName } from "../../state/words.js";
import { Following } from "../../view/panel.js";
import { act } from "../../view/parts.js";
import { marked, sharedWithGame } from "../state/line.js";
import { MARKS, lineText, standing, withSides } from "../state/words.js";
import { control, inStudy } from "./parts.js";

/** Of a longer game, the list has only the stretch of this many moves that is being looked at. */
const LISTED_MOVES = 200;

/** @param {Scene} scene */
export const Report = (scene) =>
  h(Fragment, null, scene.study.record && [counts(scene), faults(scene)], moveList(scene));

/** @param {Scene} scene */
function counts({ study, sides }) {
  const rows = study.record?.players.map(({ name, seat }) => {
    const own = marked(study, seat);
    const side = sides[seat - 1];
    return h(
      "tr",
      { key: seat },
      h("th", { scope: "row" }, h("bdi", null, name), " ", h("small", null, side)),
      Object.keys(MARKS).map((kind) =>
        h("td", null, own.filter(({ mark }) => mark === kind).length),
      ),
      h(
        "td",
        null,
        control(
          `learn-${seat}`,
          "Try again",
          { type: "retry", ply: own[0]?.ply },
          { off: !own.length, name: `Try again from each mistake of ${side}` },
        ),
      ),
    );
  });
  const heads = Object.entries(MARKS).map(([kind, { sign, many }]) =>
    h(
      "th",
      { scope: "col", title: many },
      h("span", { class: `sign ${kind}`, "aria-hidden": true }, sign),
      h("span", { class: "unseen" }, many),
    ),
  );
  return h(
    "table",
    { id: "counts", key: "counts" },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, "Player"), heads, h("td", null))),
    h("tbody", null, rows),
  );
}

/** @param {Scene} scene */
function faults({ study, sides }) {
  const marks = marked(study);
  if (!marks.length) {
    return (
      study.reviewed &&
      h("p", { id: "faults", key: "none" }, "The computer finds no fault with any move.")
    );
  }
  const items = marks.map(({ ply, mark = "mistake", reason = "", better }) => {
    const side = (ply - 1) % 2;
    const played = study.record && playName(study.record.moves[ply - 1]);
    const why = [
      withSides(reason, sides),
      better && ` Better is the line ${lineText(better)} (${standing(better, side, sides)}).`,
    ];
    const label = [
      h(
        "b",
        null,
        `${ply}. ${sides[side]} ${played} is `,
        h("span", { class: mark }, MARKS[mark].one),
        ". ",
      ),
      !study.retry && why,
    ];
    return h("li", { key: ply }, control(`fault-${ply}`, label, { type: "gameMove", ply }));
  });
  return h("ul", { id: "faults", key: "faults", "aria-label": "Marked moves" }, items);
}

/** @param {Scene} scene */
function moveList({ study }) {
  const { line, record, verdicts } = study;
  const shared = sharedWithGame(study, line);
  const first = Math.floor(Math.max(0, line.ply - 1) / LISTED_MOVES) * LISTED_MOVES;
  const listed = line.moves.slice(first, first + LISTED_MOVES).map((move, i) => {
    const ply = first + i + 1;
    return { ply, name: playName(move), mark: ply <= shared ? verdicts[ply]?.mark : undefined };
  });
  const items = listed.map(({ ply, name, mark }) =>
    h(
      "p",
      {
        key: ply,
        class: record && ply > shared ? "preset" : mark,
        "aria-current": ply === line.ply || undefined,
        onClick: () => study.placing || act(inStudy({ type: "step", ply })),
      },
      h("small", null, `${ply}.`),
      name,
      mark && MARKS[mark].sign,
    ),
  );
  const mark = JSON.stringify([line.ply, listed, !study.placing]);
  return h(Following, { id: "moves", role: "group", label: "Moves", mark }, items);
}
