// A study's screen. As in a room, each part has a place of fixed size, so that news moves nothing.
/** @import {State} from "../../state/types.js" */
/** @import {Study} from "../state/types.js" */
import { h } from "../../preact.js";
import { hashOf } from "../../state/address.js";
import { hasStones } from "../../state/memory.js";
import { offer, title } from "../../state/words.js";
import { cardStyles } from "../../view/cards.js";
import { act, button, connection } from "../../view/parts.js";
import { TITLES, sidesOf, situation } from "../state/words.js";
import { BestLines } from "./best-lines.js";
import { Chart } from "./chart.js";
import { Actions, Choices, Steps } from "./controls.js";
import { Dialogs } from "./dialogs.js";
import { OpenGame } from "./open-game.js";
import { control, inStudy } from "./parts.js";
import { Report } from "./report.js";
import { Table } from "./table.js";

/**
 * What each part of a study is drawn from.
 * @typedef {{state: State, study: Study, sides: string[]}} Scene
 */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {{state: State, study: Study}} props */
export function StudyView({ state, study }) {
  /** @type {Scene} */
  const scene = { state, study, sides: sidesOf(state, study) };
  if (study.kind === "open") return h("main", { id: "open" }, head(scene), h(OpenGame, scene));
  const game = study.seen?.game;
  const marks = game?.hands ? "trios" : game && hasStones(state, game) ? "stones" : "letters";
  return h(
    "main",
    {
      id: "room",
      class: `study ${study.kind} ${state.surroundings.wide ? "wide" : "tall"} ${marks}`,
      onKeyDown: (/** @type {KeyboardEvent} */ press) => stepByKey(study, press),
    },
    head(scene),
    message(scene),
    h(Table, scene),
    study.record && h(Chart, scene),
    h(Steps, scene),
    h(Actions, scene),
    !study.puzzle && h(BestLines, scene),
    h("div", { id: "panel" }, h(Choices, scene), !study.puzzle && h(Report, scene)),
    h(Dialogs, scene),
    game?.hands && cardStyles(),
  );
}

/** The arrows step through the moves, unless the focused control uses them. @param {Study} study @param {KeyboardEvent} press */
function stepByKey({ line, puzzle, placing }, press) {
  const step = STEPS[press.key];
  const taken = /** @type {Element} */ (press.target).closest("#board, input, select, dialog");
  if (!step || taken || press.altKey || puzzle || placing) return;
  press.preventDefault();
  act(inStudy({ type: "step", ply: line.ply + step }));
}

/** @param {Scene} scene */
function head({ state, study }) {
  const { address, visit } = state;
  const game = study.record ?? study.seen?.game;
  const rematch = visit?.seat && visit.game?.offer && visit.game.offer.seat !== visit.seat;
  const back = address.game ? "To replay" : visit ? "To room" : "Close";
  const hash = hashOf({ ...address, study: undefined });
  return h(
    "div",
    { id: "head", class: "row" },
    h("a", { href: "#", "aria-label": "Front page" }, h("img", { src: "icon.svg", alt: "" })),
    h(
      "div",
      null,
      h(
        "h1",
        { id: "title" },
        h("span", null, TITLES[study.kind]),
        study.seen && game && h("small", null, title({ ...game, ...sizeOf(study.seen.game) })),
      ),
      connection(state),
    ),
    study.kind !== "open" &&
      control("look", "View", { type: "dialog", dialog: "look" }, { off: !study.seen }),
    button("close", back, { type: "address", hash, how: "push" }, { primary: !!rematch }),
  );
}

/** A record of Three Trios has only its grid. @param {{rows: number, cols: number}} game */
const sizeOf = ({ rows, cols }) => ({ rows, cols });

/** @param {Scene} scene */
function message({ state, study }) {
  const [headline, remark] = situation(state, study);
  const { game, seat } = state.visit ?? {};
  const proposal = seat && game?.offer && game.offer.seat !== seat && offer(game, game.offer, seat);
  const { puzzle, position } = study.refused;
  return h(
    "div",
    { id: "message", class: "row" },
    h(
      "div",
      { tabIndex: 0, role: "group", "aria-label": "News" },
      h("p", { id: "status" }, headline),
      h("p", { id: "notice", role: "alert" }, puzzle ?? position ?? state.notice?.text),
      proposal && h("p", { id: "offer" }, proposal),
      !state.notice && h("p", { id: "remark" }, remark),
    ),
    position && control("ask-position", "Ask again", { type: "askAgain" }),
  );
}
