// The small parts that every view is made of, and the way from them back to the state.
/** @import {ComponentChildren} from "../preact.js" */
/** @import {Event, State} from "../state/types.js" */
import { h } from "../preact.js";

/** @type {(event: Event) => void} */
export let act;

/** What is here once it has been loaded. @type {{cards?: typeof import("./cards.js").CARDS}} */
export const later = {};

/** @param {(event: Event) => void} dispatch */
export function onAct(dispatch) {
  act = dispatch;
}

/**
 * One that does not apply is dimmed and not `disabled`, which would drop the focus.
 * @param {string} id @param {ComponentChildren} label @param {Event} event
 * @param {{off?: boolean, primary?: boolean, name?: string}} [how] `name` is for a label that is a sign
 */
export const button = (id, label, event, { off, primary, name } = {}) =>
  h(
    "button",
    {
      id,
      key: id,
      type: "button",
      class: primary ? "primary" : undefined,
      "aria-label": name,
      "aria-disabled": off || undefined,
      onClick: () => off || act(event),
    },
    label,
  );

/** @param {string} id @param {Event} event @param {string} style @param {...ComponentChildren} children */
export const form = (id, event, style, ...children) =>
  h(
    "form",
    {
      id,
      class: style,
      noValidate: true,
      onSubmit(/** @type {SubmitEvent} */ submit) {
        submit.preventDefault();
        act(event);
      },
    },
    ...children,
  );

/** @param {(value: string) => Event} event */
export const typed = (event) => (/** @type {globalThis.Event} */ input) =>
  act(event(/** @type {HTMLInputElement} */ (input.target).value));

/** @param {string} name @param {ComponentChildren} label @param {boolean} checked @param {Event} toggle */
export const tick = (name, label, checked, toggle) =>
  h(
    "label",
    { class: "tick", key: name },
    h("input", { type: "checkbox", name, checked, onChange: () => act(toggle) }),
    h("span", null, label),
  );

/**
 * @param {string} name @param {string} label @param {string} value
 * @param {[value: string, label: string][]} options @param {(value: string) => Event} event
 */
export const select = (name, label, value, options, event) =>
  h(
    "label",
    { class: "field" },
    label,
    h(
      "select",
      { name, value, onInput: typed(event), onChange: typed(event) },
      options.map(([each, text]) => h("option", { value: each }, text)),
    ),
  );

/** @param {State} state */
export const nameField = (state) =>
  h(
    "label",
    { class: "field" },
    "Your name",
    h("input", {
      id: "name",
      maxLength: 32,
      autocomplete: "nickname",
      placeholder: "optional",
      readOnly: !!state.player,
      value: state.player ?? state.memory.name ?? "",
      onInput: typed((name) => ({ type: "name", name })),
    }),
  );

/** @param {State} state */
export const connection = ({ link }) =>
  h(
    "p",
    { id: "connection", role: "status" },
    link === "lost" ? "Reconnecting…" : link === "replaced" ? "Now in another window" : null,
  );

/** @param {string} side a symbol of the protocol @param {boolean} stones */
export const sideName = (side, stones) =>
  ({ X: stones ? "Black" : "X", O: stones ? "White" : "O", R: "Red", B: "Blue" })[side] ?? side;
