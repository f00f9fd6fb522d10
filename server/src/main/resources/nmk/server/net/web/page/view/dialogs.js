// The questions that a room may ask, the choices of how it looks, and the invitation.
/** @import {ComponentChildren} from "../preact.js" */
/** @import {Event, State, Visit} from "../state/types.js" */
import { Component, h } from "../preact.js";
import { lookOf } from "../state/memory.js";
import { linkOf } from "../state/table.js";
import { title } from "../state/words.js";
import { act, button, form, later, nameField, select, tick } from "./parts.js";

/** @type {Event} */
const CLOSE = { type: "dialog" };
/** @type {Event} */
const WATCH = { type: "sit", how: "none" };
/** @type {[string, string][]} */
const MARKS = [
  ["auto", "Stones on large boards"],
  ["stones", "Black and white stones"],
  ["letters", "X and O"],
];
/** @type {["numbers" | "fromBottom", string][]} */
const SWITCHES = [
  ["numbers", "Number the moves"],
  ["fromBottom", "Draw row 1 at the bottom"],
];
/** @type {["sound" | "warning", string][]} */
const SOUNDS = [
  ["sound", "A sound for each move"],
  ["warning", "A warning when time runs low"],
];

/** @typedef {{question: string}} ModalProps */

/** @extends {Component<ModalProps>} */
export class Modal extends Component {
  componentDidMount() {
    /** @type {HTMLDialogElement} */ (this.base).showModal();
  }

  /** Closing it gives the focus back to whatever opened it. */
  componentWillUnmount() {
    /** @type {HTMLDialogElement} */ (this.base).close();
  }

  render() {
    return h(
      "dialog",
      { class: "panel", "aria-labelledby": "question", onCancel: () => act(CLOSE) },
      h(
        "div",
        { class: "stack" },
        h("h2", { id: "question" }, this.props.question),
        this.props.children,
      ),
    );
  }
}

/** @param {...ComponentChildren} buttons */
const answers = (...buttons) => h("div", { class: "row answers" }, ...buttons);

/** @param {string} label @param {Event} event */
const yes = (label, event) => button("yes", label, event, { primary: true });

/** @param {{state: State, visit: Visit}} props */
export function Dialogs({ state, visit: { dialog, game } }) {
  /** @param {string} question @param {...ComponentChildren} content */
  const modal = (question, ...content) => h(Modal, { key: dialog, question }, ...content);
  const playOn = button("no", "Play on", CLOSE);
  const watch = button("no", "Just watch", WATCH);
  const done = answers(yes("Done", CLOSE));
  switch (dialog) {
    case "join":
      return (
        game &&
        modal(
          `Play ${title(game)} with ${game.players[0].name}?`,
          form(
            "join",
            { type: "sit", how: "free" },
            "stack",
            nameField(state),
            answers(watch, h("button", { id: "yes", class: "primary" }, "Join")),
          ),
        )
      );
    case "elsewhere":
      return modal(
        "You have a seat in this room, in another window.",
        answers(
          yes("Play here", { type: "sit", how: "own" }),
          game?.status === "waiting" &&
            button("other", "Take the other seat", { type: "sit", how: "free" }),
          watch,
        ),
      );
    case "resign":
      return modal(
        "Resign this game?",
        answers(playOn, yes("Resign", { type: "ask", request: { type: "resign" } })),
      );
    case "leave":
      return modal(
        "Leave, and resign this game?",
        answers(playOn, yes("Leave", { type: "leave", sure: true })),
      );
    case "share":
      return modal("Let others see this game", h(Invitation, { state, sharing: true }), done);
    case "rules":
      return game && modal("Three Trios", later.cards?.cardRules(game), done);
    case "look":
      return modal("View and sound", choices(state, game?.hands !== undefined), done);
    default:
      return null;
  }
}

/** @param {State} state @param {boolean} cards whose board has no choices */
export function choices(state, cards) {
  const look = lookOf(state);
  return h(
    "div",
    null,
    !cards &&
      select("marks", "Marks", look.marks, MARKS, (marks) => ({ type: "look", look: { marks } })),
    (cards ? SOUNDS : [...SWITCHES, ...SOUNDS]).map(([name, label]) =>
      tick(name, label, look[name], { type: "look", look: { [name]: !look[name] } }),
    ),
  );
}

/** @param {{state: State, sharing?: boolean}} props `sharing` is in a dialog, which covers the news */
export function Invitation({ state, sharing }) {
  const link = linkOf(state);
  const selectAll = (/** @type {FocusEvent} */ focus) =>
    /** @type {HTMLInputElement} */ (focus.target).select();
  return h(
    "div",
    { id: "invite" },
    h("img", { id: "qr", src: `qr?${link.replace("#", "%23")}`, alt: "The link as a QR code" }),
    h(
      "label",
      { for: "link" },
      `${sharing ? "They" : "The other player"} can scan this, or open the link.`,
    ),
    h(
      "div",
      { class: "row" },
      h("input", {
        id: "link",
        readOnly: true,
        value: link,
        "data-first": true,
        onFocus: selectAll,
      }),
      button("copy", "Copy", { type: "invite", by: "copy" }, { primary: true }),
      state.surroundings.canShare && button("send-link", "Send…", { type: "invite", by: "share" }),
    ),
    sharing && h("p", { class: "quiet", role: "status" }, state.notice?.text),
  );
}
