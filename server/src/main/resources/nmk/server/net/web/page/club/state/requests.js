// How the club's requests are told from the rest of the page's.
/** @import {Refusal, Request} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
import { notify, send } from "../../state/effects.js";

/** It begins the id of each. */
export const CLUB = "club ";

export const RETRY_MS = 2000;

/** @param {State} state @param {Request} request @param {string} [purpose] */
export const ask = (state, request, purpose = request.type) => send(state, request, CLUB + purpose);

/** For what a person has asked for, who must hear if it cannot be sent. @type {typeof ask} */
export function askNow(state, request, purpose) {
  if (state.link === "open") ask(state, request, purpose);
  else notify(state, "There is no connection to the server just now.");
}

/** Whether the same request may well succeed later. @param {Refusal} error */
export const isBusy = ({ code }) => ["unavailable", "rate_limited", "server_full"].includes(code);

/** @param {State} state */
export function redial(state) {
  state.link = "dialling";
  state.effects.push({ do: "dial" });
}
