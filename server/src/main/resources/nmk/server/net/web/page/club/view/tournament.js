// A tournament's page, for its entrants between their games, its organizer, and anybody else.
/** @import {Entry as OwnEntry, Table} from "../state/types.js" */
import { h } from "../../preact.js";
import { button } from "../../view/parts.js";
import { entryOf, organizerToken } from "../state/keys.js";
import { linkTo } from "../state/route.js";
import { Entry } from "./entry.js";
import { Orders } from "./orders.js";
import { buttons, club, handout, panel, quiet } from "./parts.js";
import { Games, Standings } from "./standings.js";

/** @typedef {import("./parts.js").Scene & {table: Table, organizes: boolean, entry?: OwnEntry}} Hall */

/** @param {import("./parts.js").Scene & {table: Table}} scene */
export function Tournament(scene) {
  const { state, table } = scene;
  const code = table.tournament;
  const entry = entryOf(state);
  const organizes = !!organizerToken(state, code);
  const hall = { ...scene, organizes, entry: entry?.tournament === code ? entry : undefined };
  const invitation =
    table.status !== "over" &&
    organizes &&
    panel("invitation", "Invite the entrants", handout(code, linkTo(state, code)));
  return [
    h("div", { class: "stack" }, organizes && h(Orders, hall), invitation, h(Entry, hall)),
    h(
      "div",
      { class: "stack" },
      h(Standings, hall),
      table.round > 0 && [h(Games, hall), downloads(hall)],
    ),
  ];
}

/** @param {Hall} hall */
function downloads({ page: { gathering } }) {
  /** @param {"standings" | "results" | "games"} what @param {string} label */
  const file = (what, label) =>
    button(`export-${what}`, label, club({ do: "export", what }), { off: !!gathering });
  return panel(
    "exports",
    "Download",
    buttons(file("standings", "Standings"), file("results", "Results"), file("games", "Games")),
    quiet(gathering ? "Fetching…" : "The first two are for a spreadsheet."),
  );
}
