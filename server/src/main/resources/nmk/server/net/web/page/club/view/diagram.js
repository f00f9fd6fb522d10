// A position that is only looked at. It is a few shapes, so that two dozen can follow their games.
/** @import {Game} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
import { h } from "../../preact.js";
import { hasStones } from "../../state/memory.js";
import { position } from "../../state/words.js";

/** Each shape begins at the middle of its cell, which is one unit wide. */
const STONE = "m-.46 0a.46 .46 0 1 0 .92 0a.46 .46 0 1 0-.92 0";
const SQUARE = "m-.5-.5h1v1h-1z";

/** @type {Record<string, Record<string, string>>} */
const SHAPES = {
  stones: { X: STONE, O: STONE },
  letters: {
    X: "m-.28-.28l.56 .56m0-.56l-.56 .56",
    O: "m-.29 0a.29 .29 0 1 0 .58 0a.29 .29 0 1 0-.58 0",
  },
  cards: {
    R: "m0-.44l.44 .44-.44 .44-.44-.44z",
    B: "m-.38 0a.38 .38 0 1 0 .76 0a.38 .38 0 1 0-.76 0",
    X: SQUARE,
  },
};

/** @param {State} state @param {Game} game */
export const styleOf = (state, game) =>
  game.hands ? "cards" : hasStones(state, game) ? "stones" : "letters";

/** @param {number[][]} cells @param {string} shape */
const at = (cells, shape) =>
  cells.map(([row, col]) => `M${col + 0.5} ${row + 0.5}${shape}`).join("");

/** @param {{state: State, game: Game}} props */
export function Diagram({ state, game }) {
  const { rows, cols, board, last, result } = game;
  const style = styleOf(state, game);
  const edge = style === "stones" ? 0.5 : 0;
  const lines = [
    ...board.map((_, row) => `M${edge} ${row + edge}H${cols - edge}`),
    ...[...board[0]].map((_, col) => `M${col + edge} ${edge}V${rows - edge}`),
  ];
  /** @param {string} symbol */
  const cellsOf = (symbol) =>
    board.flatMap((line, row) =>
      [...line].flatMap((each, col) => (each === symbol ? [[row, col]] : [])),
    );
  const stressed = result?.line ?? (last ? [[last.row, last.col]] : []);
  return h(
    "svg",
    {
      class: `diagram of-${style}`,
      viewBox: `0 0 ${cols} ${rows}`,
      role: "img",
      "aria-label": position(game),
    },
    h("rect", { width: cols, height: rows }),
    h("path", { class: "stress", d: at(stressed, SQUARE) }),
    h("path", { class: "lines", d: lines.join("") }),
    Object.entries(SHAPES[style]).map(([symbol, shape]) =>
      h("path", { class: symbol, d: at(cellsOf(symbol), shape) }),
    ),
  );
}
