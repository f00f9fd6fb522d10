// How a step of the state asks for something to be sent or said.
/** @import {Request} from "./protocol.js" */
/** @import {State} from "./types.js" */

const NOTICE_MS = 8000;

/**
 * Nothing is sent without a connection: the next welcome starts everything over.
 * @param {State} state @param {Request} request
 * @param {string} [id] says what the answer is for
 */
export function send(state, request, id) {
  if (state.link === "open") state.effects.push({ do: "send", request: { ...request, id } });
}

/** @param {State} state @param {string} text @param {{lasting?: boolean}} [how] */
export function notify(state, text, { lasting } = {}) {
  state.notice = { text, until: lasting ? Infinity : state.now + NOTICE_MS };
}
