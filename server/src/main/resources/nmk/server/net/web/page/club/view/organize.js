// The form for a new tournament.
/** @import {Scene} from "./parts.js" */
import { h } from "../../preact.js";
import { form, select, tick } from "../../view/parts.js";
import { FORMATS, clockName } from "../state/words.js";
import { club, fills, gameChoice, quiet } from "./parts.js";

const MOST_ROUNDS = 15;

/** @type {[string, string][]} */
const ROUNDS = Array.from({ length: MOST_ROUNDS }, (_, i) => [`${i + 1}`, `${i + 1}`]);

/** @type {[string, string][]} */
const CLOCKS = [
  [30, 1],
  [60, 2],
  [180, 2],
  [300, 3],
  [600, 5],
  [900, 10],
].map(([seconds, increment]) => [`${seconds}+${increment}`, clockName({ seconds, increment })]);

/** @param {Scene} scene */
export function Organize({ state, page: { fields } }) {
  const swiss = fields.format === "swiss";
  return form(
    "new-tournament",
    club({ do: "organize" }),
    "panel stack",
    h(
      "div",
      { class: "fields" },
      select("format", "Format", fields.format, Object.entries(FORMATS), fills("format")),
      swiss &&
        select("rounds", "Rounds", fields.rounds, [["", "As needed"], ...ROUNDS], fills("rounds")),
    ),
    quiet(swiss ? "Each round pairs entrants who have like points." : "Everybody meets everybody."),
    gameChoice(state),
    select("clock", "Clock", fields.clock, CLOCKS, fills("clock")),
    tick(
      "rated",
      "Rated: only for registered names",
      fields.rated,
      club({ do: "fill", change: { rated: !fields.rated } }),
    ),
    h("button", { id: "organize", class: "primary" }, "Open the entries"),
  );
}
