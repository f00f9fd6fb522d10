// The organizer's buttons. Those for one entrant or one game are in the tables.
/** @import {Hall} from "./tournament.js" */
import { h } from "../../preact.js";
import { button, select } from "../../view/parts.js";
import { buttons, club, fills, panel, quiet } from "./parts.js";

/** @type {[string, string][]} */
const LEVELS = ["1", "2", "3", "4", "5"].map((level) => [level, `Level ${level}`]);

/** @param {string} action @param {object} [fields] */
export const order = (action, fields) => club({ do: "direct", order: { action, ...fields } });

/** @param {Hall} hall */
export function Orders({ page: { fields }, table: { status, paused, chat, players } }) {
  if (status === "over") {
    return panel(
      "orders",
      "You are the organizer",
      quiet("The tournament is over. You can still correct a result."),
    );
  }
  const few = players.filter(({ absent }) => !absent).length < 2;
  return panel(
    "orders",
    "You are the organizer",
    buttons(
      status === "open"
        ? button("begin", "Start", club({ do: "start" }), { primary: true, off: few })
        : button("pause", paused ? "Go on" : "Pause", order(paused ? "go_on" : "pause"), {
            primary: paused,
          }),
      button(
        "chat-switch",
        `Turn chat ${chat ? "off" : "on"}`,
        order(chat ? "chat_off" : "chat_on"),
      ),
      button("finish", "Finish", club({ do: "ask", question: { about: "finish" } })),
    ),
    quiet(
      status === "open"
        ? "It takes two entrants to start. Latecomers can still enter afterwards."
        : "Rounds start by themselves. A pause holds the next one back.",
    ),
    h(
      "div",
      { class: "row ends" },
      select("level", "The computer as an entrant", fields.level, LEVELS, fills("level")),
      button("add-computer", "Add", order("add_computer", { level: Number(fields.level) }), {
        name: "Add the computer",
      }),
    ),
  );
}
