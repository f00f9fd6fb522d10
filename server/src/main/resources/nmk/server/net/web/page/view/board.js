// The board of either game. Only the rows that have changed are drawn again.
/** @import {Card, Cell, Game, Move, Play} from "../state/protocol.js" */
/** @import {Turn} from "../state/types.js" */
import { unsettle } from "../io/settling.js";
import { Component, createRef, h } from "../preact.js";
import { cursorOf } from "../state/table.js";
import { cellName, letters } from "../state/words.js";
import { lines } from "./lines.js";
import { act, later, sideName } from "./parts.js";

/**
 * @typedef {{game: Game, turn: Turn, cursor?: Cell, open: boolean, playing: boolean, stones: boolean,
 *   moves?: Move[], fromBottom: boolean, more?: [Cell, Extra][]}} Props `moves` are given if the stones are numbered
 * @typedef {{stress?: string, card?: Card, number?: number, cursor?: boolean, ghost?: string,
 *   tag?: string, note?: string}} Extra a `tag` is seen, and a `note` is heard
 * @typedef {{row: number, symbols: string, extras: Record<number, Extra>, stones: boolean,
 *   cards: boolean}} RowProps
 */

const LARGEST_FITTED_SIDE = 20;
const FINGER_PX = 44;
/** @type {Record<string, string>} */
const STRESSES = {
  last: "last move",
  won: "winning line",
  flipped: "flipped",
  hinted: "hint",
  forbidden: "forbidden",
  sent: "your move, on its way",
};
/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {Play} [play] @returns {Cell[]} */
const cellsOf = (play) => (play ? [[play.row, play.col]] : []);

/** All that a cell shows besides its symbol, by row and column. @param {Props} props */
function extrasOf(props) {
  const { game, turn, moves } = props;
  /** @type {Record<number, Extra>[]} */
  const extras = game.board.map(() => ({}));
  /** @param {Cell[] | undefined} cells @param {Extra} extra */
  const add = (cells, extra) =>
    cells?.forEach(([row, col]) => (extras[row][col] = { ...extras[row][col], ...extra }));
  game.placed?.forEach(({ row, col, card }) => add([[row, col]], { card }));
  moves?.slice(0, game.ply).forEach((move) => add(cellsOf(move), { number: move.ply }));
  add(game.result ? [] : game.forbidden, { stress: "forbidden" });
  add(game.last?.flipped, { stress: "flipped" });
  add(cellsOf(game.last), { stress: "last" });
  add(game.result?.line, { stress: "won" });
  add(cellsOf(turn.hint), { stress: "hinted" });
  add(cellsOf(turn.sent), { stress: "sent" });
  add([cursorOf(props, game)], { cursor: true });
  const meant = turn.aiming ? [cursorOf(props, game)] : cellsOf(turn.sent);
  const ghost = game.hands
    ? game.players.find(({ seat }) => seat === game.turn)?.symbol
    : "XO"[game.ply % 2];
  add(
    meant.filter(([row, col]) => !game.hands && game.board[row][col] === "."),
    { ghost },
  );
  props.more?.forEach(([cell, extra]) => add([cell], extra));
  return extras;
}

/** @extends {Component<RowProps>} */
class Row extends Component {
  /** @param {RowProps} next */
  shouldComponentUpdate(next) {
    return JSON.stringify(next) !== JSON.stringify(this.props);
  }

  render() {
    const { row, symbols, extras, stones, cards } = this.props;
    const cells = [...symbols].map((letter, col) => {
      const { stress, card, number, cursor, ghost, tag, note } = extras[col] ?? {};
      const symbol = cards && letter === "X" ? "hole" : letter;
      const content = symbol === "." ? "empty" : sideName(symbol, stones);
      const name = [
        cellName(row, col),
        content,
        card && later.cards?.cardName(card),
        STRESSES[stress ?? ""],
      ];
      return h(
        "div",
        {
          role: "gridcell",
          id: cellName(row, col),
          class: `cell ${stress ?? ""}${cursor ? " cursor" : ""}`,
          "data-symbol": symbol,
          "data-ghost": ghost,
          "data-at": `${row} ${col}`,
          "aria-label": [...name, note].filter(Boolean).join(", "),
        },
        card ? later.cards?.face(card) : number && h("b", { "data-number": number }),
        tag && h("mark", { "data-tag": tag }),
      );
    });
    return h("div", { role: "row" }, h("div", { role: "rowheader" }, row + 1), cells);
  }
}

/** @extends {Component<Props>} */
export class Board extends Component {
  /** @type {import("../preact.js").RefObject<HTMLDivElement>} */
  frame = createRef();
  finger = false;

  /** @param {Props} next */
  shouldComponentUpdate(next) {
    const keys = /** @type {(keyof Props)[]} */ (Object.keys(next));
    return keys.some((key) => next[key] !== this.props[key]);
  }

  componentDidMount() {
    this.reveal(cellsOf(this.props.game.last).at(0) ?? cursorOf(this.props, this.props.game));
  }

  /** @param {Props} before */
  componentDidUpdate(before) {
    const { game, turn, cursor } = this.props;
    const moved = game.ply !== before.game.ply ? game.last : undefined;
    const [news] = cellsOf(turn.hint !== before.turn.hint ? (turn.hint ?? moved) : moved);
    if (news && this.reveal(news) && this.frame.current) unsettle(this.frame.current);
    else if (cursor && cursor !== before.cursor) this.reveal(cursor);
  }

  /** Scrolls the board, and never the page, to a cell that is out of sight. @param {Cell} cell */
  reveal(cell) {
    const frame = this.frame.current;
    const target = document.getElementById(cellName(...cell));
    if (!frame || !target) return false;
    const view = frame.getBoundingClientRect();
    const { x, y, width } = target.getBoundingClientRect();
    const { scrollLeft, scrollTop } = frame;
    if (x < view.left + width || x + width > view.right)
      frame.scrollLeft += x + width / 2 - view.left - view.width / 2;
    if (y < view.top + width || y + width > view.bottom)
      frame.scrollTop += y + width / 2 - view.top - view.height / 2;
    return scrollLeft !== frame.scrollLeft || scrollTop !== frame.scrollTop;
  }

  /** @param {MouseEvent} click */
  choose(click) {
    const target = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (click.target).closest(".cell")
    );
    const [row, col] = target?.dataset.at?.split(" ").map(Number) ?? [];
    if (!target) return;
    const unsure = this.finger && !this.props.game.hands && target.offsetWidth < FINGER_PX;
    act({ type: "cell", cell: [row, col], unsure });
  }

  /** @param {KeyboardEvent} press */
  press(press) {
    const step = STEPS[press.key];
    if (press.altKey || (!step && press.key !== "Enter" && press.key !== " ")) return;
    press.preventDefault();
    if (step) act({ type: "cursor", by: [this.props.fromBottom ? -step[0] : step[0], step[1]] });
    else act({ type: "cell", cell: cursorOf(this.props, this.props.game) });
  }

  render() {
    const { game, turn, open, playing, stones, fromBottom } = this.props;
    const { rows, cols } = game;
    const extras = extrasOf(this.props);
    const cards = game.hands !== undefined;
    const body = game.board.map((symbols, row) =>
      h(Row, { key: row, row, symbols, extras: extras[row], stones, cards }),
    );
    const [row, col] = cursorOf(this.props, this.props.game);
    const aim = turn.aiming ? { row: fromBottom ? rows - 1 - row : row, col } : undefined;
    const kinds = {
      large: !cards && Math.max(rows, cols) > LARGEST_FITTED_SIDE,
      open,
      playing,
      aiming: aim,
    };
    const grid = h(
      "div",
      {
        id: "board",
        role: "grid",
        tabIndex: 0,
        "data-first": true,
        "aria-label": "Board",
        "aria-activedescendant": cellName(row, col),
        onPointerDown: (/** @type {PointerEvent} */ down) =>
          (this.finger = down.pointerType !== "mouse"),
        onClick: (/** @type {MouseEvent} */ click) => this.choose(click),
        onKeyDown: (/** @type {KeyboardEvent} */ press) => this.press(press),
      },
      h(
        "div",
        { role: "row", key: "letters" },
        h("div", { role: "columnheader" }, h("span", { class: "unseen" }, "Row")),
        [...game.board[0]].map((_, each) => h("div", { role: "columnheader" }, letters(each))),
      ),
      fromBottom ? body.reverse() : body,
    );
    return h(
      "div",
      {
        id: "frame",
        ref: this.frame,
        class: Object.entries(kinds)
          .flatMap(([kind, on]) => (on ? [kind] : []))
          .join(" "),
      },
      h("div", { id: "sheet" }, !cards && lines(rows, cols, stones, aim), grid),
    );
  }
}
