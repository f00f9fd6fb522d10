// The secrets that the browser keeps: a player's key, and the tokens of tournaments. Each is tied
// to the server that gave it, and is shown to no other.
/** @import {State} from "../../state/types.js" */
/** @import {Account, Keys, Ticket} from "./types.js" */

const FORGOTTEN_AFTER_MS = 30 * 24 * 3600 * 1000;

/** @param {State} state */
export const accountOf = ({ memory, server }) =>
  memory.club?.accounts.find((account) => account.server === server);

/** The newest first. @param {State} state */
export const ticketsHere = ({ memory, server }) =>
  memory.club?.tickets.filter((ticket) => ticket.server === server) ?? [];

/** @param {State} state @param {string} code */
export const organizerToken = (state, code) =>
  ticketsHere(state).find(({ tournament, name }) => tournament === code && !name)?.token;

/** This tab's own place in a tournament. @param {State} state */
export const entryOf = ({ memory, server }) =>
  memory.entry?.server === server ? memory.entry : undefined;

/** @param {State} state @param {Omit<Account, "server">} [account] with none, the key is forgotten */
export function keepAccount(state, account) {
  const { server, memory } = state;
  const others = memory.club?.accounts.filter((each) => each.server !== server) ?? [];
  change(state, { accounts: account ? [...others, { ...account, server }] : others });
}

/** @param {State} state @param {Omit<Ticket, "server" | "at">} given */
export function keepTicket(state, given) {
  const ticket = { ...given, server: state.server, at: state.now };
  forgetTicket(state, ticket.token);
  change(state, { tickets: [ticket, ...(state.memory.club?.tickets ?? [])] });
  return ticket;
}

/** @param {State} state @param {string} token */
export function forgetTicket(state, token) {
  const tickets = (state.memory.club?.tickets ?? []).filter(
    (ticket) => ticket.token !== token && ticket.at + FORGOTTEN_AFTER_MS > state.now,
  );
  change(state, { tickets });
}

/** A browser that holds nothing does not load the club. @param {State} state @param {Partial<Keys>} part */
function change({ memory }, part) {
  const keys = { accounts: [], tickets: [], ...memory.club, ...part };
  memory.club = keys.accounts.length || keys.tickets.length ? keys : null;
}
