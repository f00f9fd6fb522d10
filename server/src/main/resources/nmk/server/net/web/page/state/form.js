// The form that describes a new game.
/** @import {Request} from "./protocol.js" */
/** @import {Form, State} from "./types.js" */
import { ownName } from "./memory.js";
import { LINE_RULES, VARIANTS } from "./words.js";

export const LONGEST_SIDE = 100;

/** @type {Form} */
export const FIRST_FORM = {
  preset: "3-3-3",
  rows: "10",
  cols: "10",
  k: "5",
  opponent: "computer",
  level: "3",
  clock: "",
  grid: "",
  ticked: [],
  code: "",
};

/** What is wrong with the board's size, by field. @param {Form} form @returns {Record<string, string>} */
export function faults({ preset, rows, cols, k }) {
  /** @param {string} text @param {number} most */
  const fits = (text, most) => /^\d+$/.test(text) && +text >= 1 && +text <= most;
  if (preset !== "custom") return {};
  if (!fits(rows, LONGEST_SIDE)) return { rows: `Choose 1 to ${LONGEST_SIDE} rows.` };
  if (!fits(cols, LONGEST_SIDE)) return { cols: `Choose 1 to ${LONGEST_SIDE} columns.` };
  const longest = Math.max(+rows, +cols);
  return fits(k, longest) ? {} : { k: `This board has room for 1 to ${longest} in a row.` };
}

/** @param {Pick<State, "form" | "surroundings">} state */
export function setup({ form, surroundings }) {
  if (form.preset === "trios") {
    const rules = form.ticked.filter((name) => name in VARIANTS);
    return { game: "trios", grid: surroundings.grids[form.grid], rules };
  }
  const swap2 = form.preset === "swap2" || (offersSwap2(form) && form.ticked.includes("swap2"));
  const named = form.preset in LINE_RULES;
  const rules = [...new Set([named && form.preset, swap2 && "swap2"])].filter(Boolean);
  if (named) return { rows: 15, cols: 15, k: 5, exact: form.preset === "swap2", rules };
  const size = form.preset === "custom" ? [form.rows, form.cols, form.k] : form.preset.split("-");
  const [rows, cols, k] = size.map(Number);
  return { rows, cols, k, exact: form.ticked.includes("exact"), rules: swap2 ? rules : undefined };
}

/** With three in a row, X could win before the sides are chosen. @param {Form} form */
export const offersSwap2 = ({ preset, k }) =>
  preset === "custom" ? +k > 3 : !["3-3-3", "swap2", "trios"].includes(preset);

/** @param {State} state */
export const mayBeRated = ({ player, form }) => !!player && form.opponent !== "self";

/** @param {State} state @returns {Request} */
export function creation(state) {
  const { opponent, level, clock, ticked } = state.form;
  const [seconds, increment] = clock.split("+").map(Number);
  return {
    type: "create",
    ...setup(state),
    name: ownName(state),
    opponent,
    level: opponent === "computer" ? Number(level) : undefined,
    clock: seconds ? { seconds, increment } : undefined,
    first: ticked.includes("second") ? 2 : 1,
    rated: (mayBeRated(state) && ticked.includes("rated")) || undefined,
    private: ticked.includes("private"),
  };
}
