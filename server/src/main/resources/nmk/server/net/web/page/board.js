// Draws a position, touching only the cells that changed.
/** @import {Cell, Play, State} from "./protocol.js" */
import { face } from "./cards.js";
import { byId, make } from "./dom.js";
import { SYMBOLS, cardName, cellName, letters } from "./words.js";

const LARGEST_FITTED_SIDE = 20;
/** @type {Record<string, string>} */
const STRESSES = { last: "last move", won: "winning line", flipped: "flipped", hinted: "hint" };

const board = byId("board");
/** @type {HTMLElement[][]} */
export let cells = [];
/** What each cell shows. @type {string[][]} */
let drawn = [];

/** @param {number} rows @param {number} cols */
function build(rows, cols) {
  const header = (/** @type {string} */ text) => make("div", { role: "columnheader" }, text);
  const corner = make("div", { role: "columnheader" }, make("span", { class: "unseen" }, "Row"));
  cells = Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => make("div", { role: "gridcell", class: "cell" })),
  );
  drawn = cells.map(() => []);
  cells[rows >> 1][cols >> 1].tabIndex = 0;
  byId("frame").style.setProperty("--rows", `${rows}`);
  board.style.setProperty("--cols", `${cols}`);
  board.classList.toggle("large", Math.max(rows, cols) > LARGEST_FITTED_SIDE);
  board.replaceChildren(
    make("div", { role: "row" }, corner, ...cells[0].map((_, col) => header(letters(col)))),
    ...cells.map((line, row) =>
      make("div", { role: "row" }, make("div", { role: "rowheader" }, `${row + 1}`), ...line),
    ),
  );
}

/** @param {State} state @param {Play} [hint] */
export function drawBoard(state, hint) {
  const { rows, cols, last } = state;
  if (cells.length !== rows || cells[0].length !== cols) build(rows, cols);
  const cards = new Map(state.placed?.map(({ row, col, card }) => [row * cols + col, card]));
  /** @type {Map<number, string>} */
  const stresses = new Map();
  /** @param {string} stress @param {Cell[]} where */
  const mark = (stress, where = []) =>
    where.forEach(([row, col]) => stresses.set(row * cols + col, stress));
  mark("flipped", last?.flipped);
  mark("last", last && [[last.row, last.col]]);
  mark("won", state.result?.line);
  mark("hinted", hint && [[hint.row, hint.col]]);

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const letter = state.board[row][col];
      const symbol = state.hands && letter === "X" ? "hole" : letter;
      const card = cards.get(row * cols + col);
      const stress = stresses.get(row * cols + col) ?? "";
      const look = symbol + stress + (card ? cardName(card) : "");
      if (drawn[row][col] === look) continue;
      drawn[row][col] = look;
      const cell = cells[row][col];
      const parts = [cellName(row, col), SYMBOLS[symbol], card && cardName(card), STRESSES[stress]];
      cell.className = `cell ${stress}`;
      cell.dataset.symbol = symbol;
      cell.ariaLabel = parts.filter(Boolean).join(", ");
      cell.replaceChildren(...(card ? [face(card)] : []));
    }
  }
}

/** Scrolls a large board, and never the page, to a cell that is out of sight. @param {Play} play */
export function reveal({ row, col }) {
  const frame = byId("frame");
  const view = frame.getBoundingClientRect();
  const { x, y, width } = cells[row][col].getBoundingClientRect();
  if (x < view.left + width || x + width > view.right)
    frame.scrollLeft += x - view.left - view.width / 2;
  if (y < view.top + width || y + width > view.bottom)
    frame.scrollTop += y - view.top - view.height / 2;
}
