// A control that has just appeared or moved ignores a finger or a mouse for a moment, since the
// person was aiming at whatever was there before. The keyboard is never held up.

const SETTLING_MS = 500;
const CONTROLS = "button, a, summary, select, input, #frame, #moves";

/** @type {WeakMap<Element, {where: string, timer: number}>} */
const known = new WeakMap();

/** Call it after each drawing. */
export function noteControls() {
  const covered = document.querySelector("dialog") !== null;
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { id, offsetLeft, offsetTop } = /** @type {HTMLElement} */ (control);
    const where = `${id} ${offsetLeft} ${offsetTop} ${covered}`;
    if (known.get(control)?.where !== where) unsettle(control, where);
  }
}

/** @param {Element} control @param {string} [where] */
export function unsettle(control, where = known.get(control)?.where ?? "") {
  clearTimeout(known.get(control)?.timer);
  control.toggleAttribute("data-settling", true);
  const timer = setTimeout(() => control.removeAttribute("data-settling"), SETTLING_MS);
  known.set(control, { where, timer });
}

addEventListener(
  "click",
  (click) => {
    if (click.detail && /** @type {Element} */ (click.target).closest("[data-settling]")) {
      click.preventDefault();
      click.stopPropagation();
    }
  },
  { capture: true },
);
