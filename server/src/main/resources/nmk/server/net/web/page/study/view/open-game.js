// The form in which a game is pasted, or its file is chosen.
/** @import {Scene} from "./study.js" */
import { h } from "../../preact.js";
import { act, form, typed } from "../../view/parts.js";
import { TOO_LARGE } from "../state/loading.js";
import { inStudy } from "./parts.js";

/** As for any saved game. A larger file is not even read. */
const MOST_FILE_BYTES = 4 * 1024 * 1024;

/** @param {Scene} scene */
export const OpenGame = ({ study }) =>
  form(
    "open-game",
    inStudy({ type: "load", text: study.draft }),
    "panel stack",
    h(
      "label",
      { class: "field" },
      "Choose a saved game",
      h("input", { id: "file", type: "file", "data-first": true, onChange: readChosen }),
    ),
    h(
      "label",
      { class: "field" },
      "Or paste one",
      h("textarea", {
        id: "pasted",
        rows: 8,
        spellcheck: false,
        autocapitalize: "off",
        value: study.draft,
        onInput: typed((text) => inStudy({ type: "draft", text })),
      }),
    ),
    h("p", { id: "fault", role: "alert" }, study.refused.load),
    h("button", { id: "load", class: "primary" }, study.loading ? "Opening…" : "Review it"),
  );

/** @param {Event} change */
function readChosen(change) {
  const field = /** @type {HTMLInputElement} */ (change.target);
  const file = field.files?.[0];
  // Otherwise the same file, once mended, could not be chosen again.
  field.value = "";
  if (!file) return;
  if (file.size > MOST_FILE_BYTES) return act(inStudy({ type: "unreadable", why: TOO_LARGE }));
  // Unlike `file.text()`, it heeds the byte order mark of UTF-16.
  const reader = new FileReader();
  reader.onload = () => act(inStudy({ type: "load", text: `${reader.result}` }));
  reader.onerror = () => act(inStudy({ type: "unreadable", why: "That file could not be read." }));
  reader.readAsText(file);
}
