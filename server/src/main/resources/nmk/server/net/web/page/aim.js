// Choosing a cell by mouse, key or finger. A finger on a small cell only aims; a second tap plays.
/** @import {Cell} from "./protocol.js" */
import { cells, reveal } from "./board.js";
import { byId, show } from "./dom.js";
import { cellName } from "./words.js";

const FINGER_PX = 44;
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

const board = byId("board");
/** @type {Cell | undefined} */
let aimed;
/** @type {(cell: Cell) => void} */
let play;

/** @param {(cell: Cell) => void} chosen */
export function onCell(chosen) {
  play = chosen;
  /** What lies under a finger. Not the click's target: browsers pull that to a focusable neighbour. @type {Element | null} */
  let touched = null;
  board.onpointerdown = ({ pointerType, x, y }) =>
    (touched = pointerType === "mouse" ? null : document.elementFromPoint(x, y));
  board.onclick = (event) => {
    const cell = find(touched ?? event.target);
    if (!cell) return;
    const unsure = touched && cells[cell[0]][cell[1]].offsetWidth < FINGER_PX;
    touched = null;
    focus(cell);
    if (unsure && board.matches(".open") && `${cell}` !== `${aimed}`) aim(cell);
    else play(cell);
  };
  board.onkeydown = (event) => {
    const cell = find(event.target);
    if (cell && !event.altKey && press(event.key, cell, focus)) event.preventDefault();
  };
  for (const button of byId("aim").querySelectorAll("button")) {
    button.onclick = () => aimed && press(button.value, aimed, aim);
  }
}

/** @param {Cell} [cell] none to stop aiming */
export function aim(cell) {
  if (!cell && !aimed) return;
  aimed = cell;
  show({ aim: cell });
  board.querySelectorAll(".guide").forEach((old) => old.classList.remove("guide", "aimed"));
  if (!cell) return;
  const [row, col] = cell;
  [...cells[row], ...cells.map((line) => line[col])].forEach((on) => on.classList.add("guide"));
  cells[row][col].classList.add("aimed");
  byId("place").textContent = `Play ${cellName(row, col)}`;
  reveal({ row, col });
}

/** @param {string} key @param {Cell} from @param {(cell: Cell) => void} go @returns whether the key has a use */
function press(key, from, go) {
  const step = STEPS[key];
  if (step)
    go([within(from[0] + step[0], cells.length), within(from[1] + step[1], cells[0].length)]);
  else if (key === "Enter" || key === " ") play(from);
  else return false;
  return true;
}

/** @param {number} index @param {number} length */
const within = (index, length) => Math.max(0, Math.min(index, length - 1));

/** The board is one stop for the Tab key. @param {Cell} cell */
function focus([row, col]) {
  const old = board.querySelector("[tabindex]");
  cells[row][col].tabIndex = 0;
  cells[row][col].focus();
  if (old !== cells[row][col]) old?.removeAttribute("tabindex");
}

/** @param {EventTarget | null} target @returns {Cell | undefined} */
function find(target) {
  const cell = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest(".cell"));
  const row = cells.findIndex((line) => line.includes(cell));
  return row < 0 ? undefined : [row, cells[row].indexOf(cell)];
}
