// Opening a tournament, and giving it orders.
/** @import {State} from "../../state/types.js" */
/** @import {Club, OrganizerAct, Page} from "./types.js" */
import { goTo } from "../../state/entering.js";
import { faults, setup } from "../../state/form.js";
import { keepTicket, organizerToken } from "./keys.js";
import { askNow } from "./requests.js";

/** @param {State} state @param {Club} club @param {OrganizerAct} act */
export function organizerAct(state, { page }, act) {
  const credentials = { tournament: page.subject, token: organizerToken(state, page.subject) };
  if (act.do === "direct") askNow(state, { type: "direct", ...credentials, ...act.order });
  else if (act.do === "start") askNow(state, { type: "start", ...credentials });
  else if (!Object.keys(faults(state.form)).length) askNow(state, wish(state, page));
}

/** @param {State} state @param {Page} page */
function wish(state, { fields: { format, rounds, clock, rated } }) {
  const [seconds, increment] = clock.split("+").map(Number);
  return {
    type: "organize",
    ...setup(state),
    format,
    rounds: format === "swiss" && rounds ? Number(rounds) : undefined,
    clock: { seconds, increment },
    rated,
  };
}

/** @param {State} state @param {{tournament: string, token: string}} answer */
export function organized(state, { tournament, token }) {
  keepTicket(state, { tournament, token });
  goTo(state, { club: tournament }, "replace");
}
