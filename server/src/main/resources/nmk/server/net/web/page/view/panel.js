// Beside the board, or below it on a phone: the moves, the rules of the cards, and the chat.
/** @import {Said} from "../state/protocol.js" */
/** @import {Scene} from "./room.js" */
import { Component, h } from "../preact.js";
import { freshChoice } from "../state/swap2.js";
import { audience, cellName, moved } from "../state/words.js";
import { cardRules } from "./cards.js";
import { act, button, form, sideName, typed } from "./parts.js";

/** Of a longer game, the list has only the stretch of this many moves that is being looked at. */
const LISTED_MOVES = 200;

/** @typedef {{id: string, role: "log" | "group", label: string, mark: string}} FollowingProps */

/**
 * A box that scrolls to its current line, or to its end, whenever `mark` changes.
 * @extends {Component<FollowingProps>}
 */
export class Following extends Component {
  componentDidMount() {
    const box = /** @type {HTMLElement} */ (this.base);
    const line = /** @type {HTMLElement | null} */ (box.querySelector("[aria-current]"));
    box.scrollTop = line ? line.offsetTop - box.clientHeight / 2 : box.scrollHeight;
  }

  /** @param {{mark: string}} next */
  shouldComponentUpdate(next) {
    return next.mark !== this.props.mark;
  }

  componentDidUpdate() {
    this.componentDidMount();
  }

  render() {
    const { id, role, label, children } = this.props;
    return h("div", { id, role, "aria-label": label, tabIndex: 0 }, children);
  }
}

/** @param {Scene} scene */
export function Panel(scene) {
  const { state, visit, game } = scene;
  const chats =
    !state.address.game && (game.opponent === "human" || !visit.seat || visit.chat.length > 0);
  const shares = visit.seat > 0 && game.status !== "waiting" && !visit.closed;
  return h(
    "div",
    { id: "panel" },
    moveList(scene),
    chats ? chat(scene) : game.hands && h("div", { id: "help" }, cardRules(game)),
    shares && button("share", "Invite spectators", { type: "dialog", dialog: "share" }),
  );
}

/** @param {Scene} scene */
function moveList({ visit, game, shown, stones }) {
  const { moves, serial, record } = visit.course;
  const first = Math.floor(Math.max(0, shown.ply - 1) / LISTED_MOVES) * LISTED_MOVES;
  const sides = ["X", "O"].map((side) => sideName(side, stones));
  /** @param {number} ply */
  const choice = (ply) => freshChoice({ ...game, ply }, 0, sides);
  const lines = moves.slice(first, first + LISTED_MOVES).flatMap((move) => [
    h(
      "p",
      {
        key: move.ply,
        class: move.ply <= (game.opening ?? 0) ? "preset" : undefined,
        "aria-current": move.ply === shown.ply || undefined,
        onClick: () => act({ type: "step", ply: move.ply }),
      },
      h("small", null, `${move.ply}.`),
      game.hands ? moved(game, move) : cellName(move.row, move.col),
    ),
    choice(move.ply) && h("em", null, choice(move.ply)),
  ]);
  const mark = `${serial} ${!record} ${moves.length} ${shown.ply} ${game.taken} ${stones}`;
  return h(Following, { id: "moves", role: "group", label: "Moves", mark }, lines);
}

/** @param {Said} line */
const said = (line) =>
  h(
    "p",
    { key: line.at },
    h("b", null, h("bdi", null, line.name)),
    line.seat ? " " : h("small", null, " (watching) "),
    h("bdi", null, line.text),
    audience(line) && h("small", null, ` (${audience(line)})`),
  );

/** @param {Scene} scene */
function chat({ visit, game }) {
  const aside = !visit.seat && game.status === "playing";
  return h(
    "div",
    { id: "chat" },
    h(
      Following,
      { id: "said", role: "log", label: "Chat", mark: `${visit.chat.at(-1)?.at}` },
      visit.chat.map(said),
    ),
    form(
      "say",
      { type: "say" },
      "row",
      h("input", {
        id: "text",
        "aria-label": "Message",
        placeholder: aside ? "To the other spectators" : "Say something",
        maxLength: 500,
        autocomplete: "off",
        value: visit.draft,
        onInput: typed((text) => ({ type: "draft", text })),
      }),
      h("button", null, "Send"),
    ),
  );
}
