// What lies under the stones: the board's lines, its star points, and the guides of an aim.
import { h } from "../preact.js";

/** Where a side of this length has star points, as on the usual boards. @param {number} length */
function stars(length) {
  const inset = length < 13 ? 2 : 3;
  if (length < 9) return [];
  return [inset, length - 1 - inset, ...(length >= 19 && length % 2 ? [length >> 1] : [])];
}

/**
 * One unit is one cell. Stones lie on the lines, and letters between them.
 * @param {number} rows @param {number} cols @param {boolean} stones
 * @param {{row: number, col: number}} [aim]
 */
export function lines(rows, cols, stones, aim) {
  const edge = stones ? 0.5 : 0;
  /** @param {number} count @param {(at: number) => string} line */
  const each = (count, line) =>
    Array.from({ length: stones ? count : count + 1 }, (_, i) => line(i + edge)).join("");
  const grid =
    each(rows, (y) => `M${edge} ${y}H${cols - edge}`) +
    each(cols, (x) => `M${x} ${edge}V${rows - edge}`);
  const points = stars(rows).flatMap((row) => stars(cols).map((col) => [row, col]));
  if (points.length && rows % 2 && cols % 2) points.push([rows >> 1, cols >> 1]);
  return h(
    "svg",
    { viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": true },
    aim &&
      h("path", { class: "guide", d: `M0 ${aim.row + 0.5}H${cols}M${aim.col + 0.5} 0V${rows}` }),
    h("path", { class: "grid", d: grid }),
    stones && points.map(([row, col]) => h("circle", { cx: col + 0.5, cy: row + 0.5, r: 0.11 })),
  );
}
