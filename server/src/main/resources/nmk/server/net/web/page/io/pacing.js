// Keeps two moves of Three Trios apart, so that the first one's flips are seen.
/** @import {ServerEvent} from "../state/protocol.js" */

const AFTER_FLIPS_MS = 900;
const AFTER_CARD_MS = 300;

export class Pacing {
  /** @type {{event: ServerEvent, at: number}[]} */
  #waiting = [];
  #deliver;
  #pause = 0;

  /** @param {(event: ServerEvent, at: number) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {ServerEvent} event */
  add(event) {
    // The socket closes right after this one, and would take it along if it waited.
    if (event.type === "closing") this.clear();
    this.#waiting.push({ event, at: Date.now() });
    this.#flow();
  }

  /** What is dropped is told again by the `state` of the next connection. */
  clear() {
    this.#waiting = [];
  }

  #flow() {
    while (this.#waiting.length && !(this.#pause && this.#waiting[0].event.type === "moved")) {
      const [{ event, at }] = this.#waiting.splice(0, 1);
      if (event.type === "moved" && event.flipped) {
        this.#pause = setTimeout(
          () => {
            this.#pause = 0;
            this.#flow();
          },
          event.flipped.length ? AFTER_FLIPS_MS : AFTER_CARD_MS,
        );
      }
      this.#deliver(event, at);
    }
  }
}
