// Five or more in a row on 15x15.
export const SIZE = 15;
export const K = 5;
export const CELLS = SIZE * SIZE;

/** @typedef {ArrayLike<unknown>} Board Indexed by row * SIZE + col. */

/** @param {number} n */
export const onBoard = (n) => Number.isInteger(n) && n >= 0 && n < SIZE;

/**
 * @param {Board} board
 * @param {number} row
 * @param {number} col
 * @param {number} down
 * @param {number} right
 */
function run(board, row, col, down, right) {
  const stone = board[row * SIZE + col];
  let length = 0;
  while (onBoard((row += down)) && onBoard((col += right)) && board[row * SIZE + col] === stone)
    length++;
  return length;
}

/**
 * @param {Board} board
 * @param {number} row
 * @param {number} col
 * @param {number} down
 * @param {number} right
 */
const line = (board, row, col, down, right) =>
  1 + run(board, row, col, down, right) + run(board, row, col, -down, -right) >= K;

/**
 * Whether the stone at row, col is part of a winning line.
 * @param {Board} board
 * @param {number} row
 * @param {number} col
 */
export const wins = (board, row, col) =>
  line(board, row, col, 0, 1) ||
  line(board, row, col, 1, 0) ||
  line(board, row, col, 1, 1) ||
  line(board, row, col, 1, -1);
