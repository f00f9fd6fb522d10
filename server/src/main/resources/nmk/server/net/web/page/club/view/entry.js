// One person's own part in a tournament: the way in, the last game, and what comes next.
/** @import {Hall} from "./tournament.js" */
import { h } from "../../preact.js";
import { outcome } from "../../state/words.js";
import { button, form, nameField } from "../../view/parts.js";
import { ticketsHere } from "../state/keys.js";
import { situation } from "../state/words.js";
import { registration } from "./account.js";
import { Diagram } from "./diagram.js";
import { buttons, club, panel, quiet } from "./parts.js";

/** @param {Hall} hall */
export function Entry(hall) {
  if (hall.entry) return entered(hall, hall.entry);
  if (hall.table.status === "over") return null;
  return hall.organizes
    ? h(
        "details",
        { class: "panel" },
        h("summary", { id: "play-too" }, "Play in it yourself"),
        h("div", { class: "stack" }, waysIn(hall)),
      )
    : panel("entry", "Take part", waysIn(hall));
}

/** @param {Hall} hall */
function waysIn(hall) {
  const { state, table } = hall;
  const kept = ticketsHere(state).filter((t) => t.name && t.tournament === table.tournament);
  const returns = kept.map((ticket, i) =>
    button(`continue-${i}`, `Go on as ${ticket.name}`, club({ do: "return", ticket }), {
      primary: true,
    }),
  );
  if (table.rated && !state.player) {
    return [
      returns,
      quiet("This tournament is rated, so you need a registered name."),
      registration(hall),
    ];
  }
  const enter = h("button", { id: "enter", class: kept.length ? undefined : "primary" }, "Enter");
  return [
    returns,
    form("entering-name", club({ do: "enter" }), "row ends", nameField(state), enter),
  ];
}

/** @param {Hall} hall @param {import("../state/types.js").Entry} ticket */
function entered({ state, page: { last }, table }, ticket) {
  const { name, absent } = ticket;
  const goesOn = table.status !== "over" && absent !== "removed";
  const back = absent === "away" ? "I am back" : "Enter again";
  return panel(
    "entered",
    ["You are ", h("bdi", null, name)],
    h("p", { id: "situation", role: "status" }, situation(table, ticket)),
    last &&
      h(
        "div",
        { id: "last-game", class: "row" },
        h(Diagram, { state, game: last.game }),
        h("p", null, last.game.result && outcome(last.game, last.game.result, last.seat)),
      ),
    goesOn &&
      buttons(
        absent && button("come-back", back, club({ do: "return", ticket }), { primary: true }),
        absent !== "withdrawn" &&
          button("retire", "Retire", club({ do: "ask", question: { about: "retire" } })),
      ),
  );
}
