// What the page asks of the browser and of the web port, apart from the socket and the storage.
/** @import {Surroundings} from "../state/types.js" */

/**
 * Whether the board has room beside the controls. This is not left to the style sheet, where WebKit
 * misses the change of a media query on a page that has size containers.
 */
export const WIDE = matchMedia("(orientation: landscape) and (min-width: 35rem)");

/** @returns {Surroundings} */
export const surroundings = () => ({
  origin: location.origin,
  grids: {},
  coarse: matchMedia("(pointer: coarse)").matches,
  wide: WIDE.matches,
  canShare: "share" in navigator,
});

/** @returns {Promise<Partial<Surroundings>>} */
export async function askServer() {
  // A link to localhost is of no use on another machine.
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const [lan, grids] = await Promise.all([local ? get("lan") : "", get("grids")]);
  return { origin: lan.trim() || location.origin, grids: JSON.parse(grids || "{}") };
}

/** @param {string} path */
async function get(path) {
  const response = await fetch(path).catch(() => undefined);
  return response?.ok ? response.text() : "";
}

/** Not by `navigator.clipboard`: plain http on a LAN has none. */
export function copyLink() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("link"));
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** @param {string} hash @param {boolean} replace */
export function go(hash, replace) {
  history[replace ? "replaceState" : "pushState"](null, "", hash || location.pathname);
}
