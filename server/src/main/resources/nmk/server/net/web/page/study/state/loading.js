// A game that is pasted or uploaded. The server reads it, unless it is too long for a request.
/** @import {GameRecord} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Study} from "./types.js" */
import { LONGEST_SIDE } from "../../state/form.js";
import { moveTo, reviewOf } from "./lifetime.js";

/** A request's 128 KiB, less its other fields. */
const MOST_BYTES = 128 * 1024 - 64;

export const TOO_LARGE =
  "That is too large. The page takes up to 128 KiB, or more if it is a game saved as JSON.";

/** @param {State} state @param {Study} study @param {string} text */
export function load(state, study, text) {
  Object.assign(study, { loading: undefined, refused: {} });
  if (!text.trim())
    study.refused = { load: "There is nothing to open. Paste a game, or choose a file." };
  else if (fits(text)) study.loading = { text };
  else {
    const json = parsed(text);
    const compact = json && JSON.stringify(json);
    if (compact && fits(compact)) study.loading = { text: compact };
    else if (isDrawable(json)) reviewLoaded(state, json);
    else study.refused = { load: TOO_LARGE };
  }
}

/** @param {State} state @param {GameRecord} record */
export const reviewLoaded = (state, record) => moveTo(state, reviewOf(state, record), "push");

/** @param {string} text */
const fits = (text) => new TextEncoder().encode(JSON.stringify(text)).length <= MOST_BYTES;

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Whether a file has the shape of a game of K in a row. The server judges its moves later.
 * @param {any} json
 * @returns {json is GameRecord}
 */
function isDrawable(json) {
  const { game, rows, cols, players, moves, rules = [], result, grid, cards } = json ?? {};
  /** @param {any} value @param {number} limit */
  const below = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;
  /** @param {any} list @param {(each: any, index: number) => boolean} check */
  const all = (list, check) => Array.isArray(list) && list.every(check);
  return (
    game === "nmk" &&
    !grid &&
    !cards &&
    all([rows, cols], (side) => side > 0 && below(side, LONGEST_SIDE + 1)) &&
    all(rules, (rule) => typeof rule === "string") &&
    all(players, (player) => typeof player?.name === "string") &&
    players.length === 2 &&
    all(moves, (move, i) => move?.ply === i + 1 && move.symbol === "XO"[i % 2] && !move.flipped) &&
    all(moves, ({ row, col }) => below(row, rows) && below(col, cols)) &&
    all(result?.line ?? [], (cell) => below(cell?.[0], rows) && below(cell[1], cols))
  );
}
