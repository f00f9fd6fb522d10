// What the page tells or asks a person, outside the views.
import { byId, make, show } from "./dom.js";

const SHOWN_MS = 6000;
let fading = 0;

/** @param {string} text */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => byId("notice").replaceChildren(), SHOWN_MS);
}

/** For screen readers. Each line is added, so that a quick reply does not cut off a move. @param {string} text */
export function announce(text) {
  const line = byId("spoken").appendChild(make("p", {}, text));
  setTimeout(() => line.remove(), SHOWN_MS);
}

/**
 * @param {string} question
 * @param {{yes: string, no: string, withName?: boolean}} answers
 * @returns {Promise<boolean>}
 */
export function agree(question, { yes, no, withName }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  byId("question").textContent = question;
  byId("yes").textContent = yes;
  byId("no").textContent = no;
  show({ guest: withName });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
