// Beside the board, or below it on a phone: the moves, the rules of the cards, and the chat.
/** @import {Said} from "../state/protocol.js" */
/** @import {Scene} from "./room.js" */
import { Component, h } from "../preact.js";
import { freshChoice } from "../state/swap2.js";
import { audience, cellName, moved } from "../state/words.js";
import { act, button, form, later, sideName, typed } from "./parts.js";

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
    chats ? chat(scene) : game.hands && h("div", { id: "help" }, later.cards?.cardRules(game)),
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
function chat({ state, visit, game }) {
  const muted = state.memory.muted ?? [];
  const others = visit.chat.filter(({ id, seat }) => !id && !(seat && seat === visit.seat));
  /** @param {string} name @param {number} i */
  const mute = (name, i) => {
    const on = muted.includes(name);
    const names = on ? muted.filter((each) => each !== name) : [...muted, name];
    return button(`mute-${i}`, `${on ? "Unmute" : "Mute"} ${name}`, { type: "mute", names });
  };
  const aside = !visit.seat && game.status === "playing";
  return h(
    "div",
    { id: "chat" },
    h(
      Following,
      { id: "said", role: "log", label: "Chat", mark: `${visit.chat.at(-1)?.at} ${muted}` },
      visit.chat.filter(({ name }) => !muted.includes(name)).map(said),
    ),
    h("div", { id: "mutes", class: "row" }, [...new Set(others.map(({ name }) => name))].map(mute)),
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
