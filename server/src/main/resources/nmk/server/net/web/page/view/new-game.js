// The form for a new game.
/** @import {Event, Form, State} from "../state/types.js" */
import { h } from "../preact.js";
import { faults, mayBeRated, offersSwap2 } from "../state/form.js";
import { LINE_RULES, VARIANTS } from "../state/words.js";
import { act, form, nameField, select, tick, typed } from "./parts.js";

export const PRESETS = [
  ["3-3-3", "Tic-tac-toe", "3×3, 3 in a row"],
  ["7-7-4", "Four in a row", "7×7"],
  ["15-15-5", "Gomoku", "15×15, five"],
  ["19-19-5", "Big gomoku", "19×19, five"],
  ["swap2", "Tournament gomoku", "exactly five, swap2"],
  ["renju", "Renju", "15×15, with fouls"],
  ["caro", "Caro", "15×15, with blocks"],
  ["custom", "Your own", "up to 100×100"],
  ["trios", "Three Trios", "a card game"],
];
const OPPONENTS = [
  ["computer", "The computer"],
  ["human", "A friend, by link"],
  ["self", "Two, right here"],
];
/** @type {[string, string][]} */
const CLOCKS = [
  ["", "None"],
  ["60+2", "1 min + 2 s"],
  ["300+3", "5 min + 3 s"],
  ["900+10", "15 min + 10 s"],
];

/** @param {keyof Form} field @returns {(value: string) => Event} */
const sets = (field) => (value) => ({ type: "form", change: { [field]: value } });

/** @param {{state: State}} props */
export function NewGame({ state }) {
  const values = state.form;
  return form(
    "new-game",
    { type: "create" },
    "panel",
    h(
      "div",
      { class: "row" },
      h("h2", { tabIndex: -1, "data-first": true }, "New game"),
      h(
        "button",
        { id: "start", class: "primary" },
        values.opponent === "human" ? "Open a room" : "Play",
      ),
    ),
    choices(values, "preset", "Game", PRESETS),
    values.preset === "custom" && size(values),
    choices(values, "opponent", "Against", OPPONENTS),
    level(values),
    h(
      "div",
      { class: "fields" },
      nameField(state),
      select("clock", "Clock", values.clock, CLOCKS, sets("clock")),
    ),
    mayBeRated(state) && option(values, "rated", "Rated: no hints and no undo"),
    options(
      state,
      option(values, "second", "The other side starts"),
      option(values, "private", "Private: in no list, only by link"),
    ),
  );
}

/** @param {Form} values @param {"preset" | "opponent"} name @param {string} legend @param {string[][]} all */
const choices = (values, name, legend, all) =>
  h(
    "fieldset",
    { class: `choices ${name}` },
    h("legend", null, legend),
    all.map(([value, label, note]) =>
      h(
        "label",
        null,
        h("input", {
          type: "radio",
          name,
          value,
          checked: values[name] === value,
          onChange: () => act(sets(name)(value)),
        }),
        note ? [h("b", null, label), note] : label,
      ),
    ),
  );

/** @param {Form} values */
export function size(values) {
  const wrong = faults(values);
  /** @param {"rows" | "cols" | "k"} name @param {string} label */
  const number = (name, label) =>
    h(
      "label",
      { class: "field" },
      label,
      h("input", {
        name,
        inputMode: "numeric",
        value: values[name],
        "aria-invalid": name in wrong,
        "aria-describedby": name in wrong ? "fault" : undefined,
        onInput: typed((text) => sets(name)(text.trim())),
      }),
    );
  return h(
    "fieldset",
    { "aria-label": "Board" },
    h(
      "div",
      { class: "fields" },
      number("rows", "Rows"),
      number("cols", "Columns"),
      number("k", "In a row"),
    ),
    h("p", { id: "fault", role: "alert" }, Object.values(wrong)),
  );
}

/** It keeps its place when it does not apply, so that nothing below it moves. @param {Form} values */
export const level = (values) =>
  h(
    "label",
    { class: "field" },
    h(
      "span",
      null,
      "The computer's level, from gentle to strongest: ",
      h("b", { id: "level-shown" }, values.level),
    ),
    h("input", {
      id: "level",
      type: "range",
      min: 1,
      max: 5,
      step: 0.1,
      value: values.level,
      disabled: values.opponent !== "computer",
      onInput: typed(sets("level")),
    }),
  );

/** @param {Form} values @param {string} name @param {string} label */
function option(values, name, label) {
  const on = values.ticked.includes(name);
  const ticked = on ? values.ticked.filter((each) => each !== name) : [...values.ticked, name];
  return tick(name, label, on, { type: "form", change: { ticked } });
}

/** @param {State} state @param {...import("../preact.js").VNode<any>} more */
export function options({ form: values, surroundings }, ...more) {
  /** @type {[string, string][]} */
  const grids = Object.entries(surroundings.grids).map(([name, rows]) => [
    name,
    `${name}, ${rows.length}×${rows[0].length}`,
  ]);
  return h(
    "details",
    null,
    h("summary", null, "More options"),
    values.preset === "trios"
      ? [
          select("grid", "Grid", values.grid, [["", "plain, 3×3"], ...grids], sets("grid")),
          Object.entries(VARIANTS).map(([name, words]) => option(values, name, words.join(": "))),
        ]
      : !(values.preset in LINE_RULES) && option(values, "exact", "A longer line does not win"),
    offersSwap2(values) && option(values, "swap2", `Swap2: ${LINE_RULES.swap2}`),
    ...more,
  );
}
