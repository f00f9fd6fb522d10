// What the club asks before it does something that is hard to take back.
/** @import {Event, State} from "../../state/types.js" */
/** @import {Pairing, Question as Asked} from "../state/types.js" */
import { h } from "../../preact.js";
import { Modal } from "../../view/dialogs.js";
import { button } from "../../view/parts.js";
import { order } from "./orders.js";
import { club } from "./parts.js";

/** @param {string} question @param {string} effect @param {...import("../../preact.js").ComponentChild} answers */
const modal = (question, effect, ...answers) =>
  h(
    Modal,
    { question },
    h("p", null, effect),
    h("div", { class: "row answers club" }, button("no", "Cancel", { type: "dialog" }), ...answers),
  );

/** @param {string} label @param {Event} event */
const yes = (label, event) => button("yes", label, event, { primary: true });

/** @param {{state: State, question: Asked}} props */
export function Question({ state, question }) {
  const loss = `Unless another device has the name ${state.player}, only the server's operator can give it back.`;
  switch (question.about) {
    case "retire":
      return modal(
        "Retire from the tournament?",
        `${state.visit ? "You resign this game, and" : "You"} get no more games unless you enter again.`,
        yes("Retire", club({ do: "retire" })),
      );
    case "finish":
      return modal(
        "Finish the tournament?",
        "Running games are played to their end, and no round follows.",
        yes("Finish", order("finish")),
      );
    case "forget":
      return modal(
        "Forget your name on this device?",
        loss,
        yes("Forget it", club({ do: "forget" })),
      );
    case "claim":
      return modal(
        "Take the code's name in place of yours?",
        loss,
        yes("Take it", club({ do: "claim", sure: true })),
      );
    case "remove":
      return modal(
        `Remove ${question.name}?`,
        "They lose a running game, and cannot come back to their place.",
        yes("Remove", order("remove", { name: question.name })),
      );
    case "correct":
      return correction(question.game);
  }
}

/** @param {Pairing} game */
function correction({ round, names: [name, other] }) {
  /** @param {string} id @param {string} label @param {number} points */
  const result = (id, label, points) =>
    button(id, label, order("correct", { name, round, points }));
  return modal(
    `How did this game of round ${round} end?`,
    "The standings change, and ratings stay as they are.",
    result("first-won", `${name} won`, 1),
    result("drawn", "A draw", 0.5),
    result("second-won", `${other} won`, 0),
  );
}
