// The state's memory in the browser's storage, which other tabs write to as well.
/** @import {Memory} from "../state/types.js" */

/** @type {Record<keyof Memory, "localStorage" | "sessionStorage">} */
const KINDS = {
  name: "localStorage",
  look: "localStorage",
  seats: "localStorage",
  games: "localStorage",
  club: "localStorage",
  entry: "sessionStorage",
  muted: "sessionStorage",
  place: "sessionStorage",
  study: "sessionStorage",
};
const KEYS = /** @type {(keyof Memory)[]} */ (Object.keys(KINDS));

/** Each key as it was last read or written. It also serves where the browser forbids storage. */
const known = new Map(
  KEYS.map((key) => [key, { text: "null", value: /** @type {unknown} */ (null), kept: true }]),
);

/** @param {keyof Memory} key */
function read(key) {
  const last = known.get(key);
  try {
    const text = window[KINDS[key]].getItem(key) ?? "null";
    if (last?.kept && text !== last.text)
      known.set(key, { text, value: JSON.parse(text), kept: true });
  } catch {
    // What is known serves until the page is closed.
  }
  return known.get(key)?.value;
}

export const recall = () =>
  /** @type {Memory} */ (Object.fromEntries(KEYS.map((key) => [key, read(key)])));

/** Writes what has changed since `recall`. @param {Memory} memory */
export function remember(memory) {
  for (const key of KEYS.filter((each) => memory[each] !== known.get(each)?.value)) {
    const entry = { text: JSON.stringify(memory[key]), value: memory[key], kept: false };
    known.set(key, entry);
    try {
      window[KINDS[key]].setItem(key, entry.text);
      entry.kept = true;
    } catch {
      // As above.
    }
  }
}
