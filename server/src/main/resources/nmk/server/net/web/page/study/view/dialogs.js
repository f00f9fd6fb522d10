// The question before a game against the computer, and the choices of how the board looks.
/** @import {Scene} from "./study.js" */
import { h } from "../../preact.js";
import { Modal, choices } from "../../view/dialogs.js";
import { level } from "../../view/new-game.js";
import { button } from "../../view/parts.js";
import { control } from "./parts.js";

/** @param {Scene} scene */
export function Dialogs({ state, study, sides }) {
  if (study.dialog === "look") {
    return h(
      Modal,
      { question: "View and sound" },
      choices(state, !!study.seen?.game.hands),
      h(
        "div",
        { class: "row answers" },
        button("yes", "Done", { type: "dialog" }, { primary: true }),
      ),
    );
  }
  if (study.dialog !== "play") return null;
  return h(
    Modal,
    { question: `Play ${sides[study.line.ply % 2]} against the computer?` },
    level({ ...state.form, opponent: "computer" }),
    !!state.visit?.seat && h("p", null, `You give up your seat in room ${state.address.room}.`),
    h(
      "div",
      { class: "row answers" },
      button("no", "Cancel", { type: "dialog" }),
      control("yes", "Play", { type: "playOn" }, { primary: true }),
    ),
  );
}
