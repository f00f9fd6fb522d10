// The small parts that the club's pages share.
/** @import {ComponentChildren} from "../../preact.js" */
/** @import {Event, State} from "../../state/types.js" */
/** @import {ClubAct, Fields, Page} from "../state/types.js" */
import { h } from "../../preact.js";
import { button, select } from "../../view/parts.js";
import { PRESETS, options, size } from "../../view/new-game.js";
import { playerHash } from "../state/route.js";

/** @typedef {{state: State, page: Page}} Scene */

/** @param {ClubAct} act @returns {Event} */
export const club = (act) => ({ type: "club", act });

/** @param {keyof Fields} field @returns {(value: string) => Event} */
export const fills = (field) => (value) => club({ do: "fill", change: { [field]: value } });

/** @param {string} id @param {ComponentChildren} heading @param {...ComponentChildren} content */
export const panel = (id, heading, ...content) =>
  h("section", { id, key: id, class: "panel stack" }, h("h2", null, heading), ...content);

/** @param {string} text */
export const quiet = (text) => h("p", { class: "quiet" }, text);

/** @param {...ComponentChildren} content */
export const buttons = (...content) => h("div", { class: "row wrapping" }, ...content);

/** @param {string} name */
export const playerLink = (name) => h("a", { href: playerHash(name) }, h("bdi", null, name));

/** @param {ComponentChildren[]} headers @param {ComponentChildren} rows */
export const grid = (headers, rows) =>
  h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headers.map((header) => h("th", { scope: "col" }, header)),
      ),
    ),
    h("tbody", null, rows),
  );

/** @param {string} link */
export const qrCode = (link) =>
  h("img", { class: "qr", src: `qr?${link.replace("#", "%23")}`, alt: "The link as a QR code" });

/** A code, with its link to scan or to copy. @param {string} code @param {string} link */
export const handout = (code, link) =>
  h(
    "div",
    { class: "handout" },
    qrCode(link),
    h("p", { id: "big-code" }, code),
    h(
      "div",
      { class: "row" },
      h("input", { id: "link", readOnly: true, value: link, "aria-label": "Link" }),
      button("copy", "Copy", club({ do: "copy" })),
    ),
  );

/** The game is the one that the front page's form has chosen. @param {State} state */
export const gameChoice = (state) => [
  select(
    "preset",
    "Game",
    state.form.preset,
    PRESETS.map(([value, name, note]) => [value, `${name}: ${note}`]),
    (preset) => ({ type: "form", change: { preset } }),
  ),
  state.form.preset === "custom" && size(state.form),
  state.form.preset !== "swap2" && options(state),
];
