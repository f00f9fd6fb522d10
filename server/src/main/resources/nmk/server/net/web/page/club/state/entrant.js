// Taking part in a tournament. The server seats the tab in each round, wherever it is on the page.
/** @import {Joined, Refusal, ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Club, EntrantAct, Page, Table} from "./types.js" */
import { notify } from "../../state/effects.js";
import { goTo } from "../../state/entering.js";
import { ownName } from "../../state/memory.js";
import { newVisit } from "../../state/visit.js";
import { entryOf, forgetTicket, keepTicket } from "./keys.js";
import { ask, askNow, redial } from "./requests.js";
import { newPage } from "./route.js";

/** Whether the room on the page is a game of the tournament. @param {State} state */
export const isSeated = ({ visit, address }) => !!visit && !!address.club;

/** On each connection. Unlike "enter", "resume" ends no retirement. @param {State} state @param {Club} club */
export function comeBack(state, club) {
  const entry = entryOf(state);
  if (!entry || entry.out || entry.token === club.entryToken) return;
  club.entryToken = entry.token;
  const { tournament, token } = entry;
  if (club.playsOn) ask(state, { type: "enter", tournament, token }, "return");
  else ask(state, { type: "resume", room: tournament, token }, "return");
}

/** @param {State} state @param {Club} club @param {EntrantAct} act */
export function entrantAct(state, club, act) {
  const tournament = club.page.subject;
  if (act.do === "return") {
    const { ticket } = act;
    state.memory.entry = { ...ticket, out: false };
    Object.assign(club, { entryToken: undefined, playsOn: true });
    if (tournament !== ticket.tournament) goTo(state, { club: ticket.tournament }, "push");
  } else if (act.do === "retire") askNow(state, { type: "retire", tournament });
  else askNow(state, { type: "enter", tournament, name: ownName(state) });
}

/** @param {State} state @param {Club} club @param {ServerEvent} event */
export function hearEntrant(state, club, event) {
  if (event.type === "entered") {
    const { tournament, name, token } = event;
    state.memory.entry = keepTicket(state, { tournament, name, token });
    Object.assign(club, { entryToken: token, playsOn: false });
  } else if (event.type === "joined" && event.tournament) sit(state, club, event, event.tournament);
  else if (event.type === "tournament") followTable(state, event);
  else if (event.type === "over" && isSeated(state) && state.visit?.game) {
    club.page.last = { game: state.visit.game, seat: state.visit.seat };
    standUp(state);
  }
}

/** @param {State} state @param {Club} club @param {Joined} joined @param {string} code */
function sit(state, club, { room, seat, grace, round, rounds }, code) {
  // After a broken connection, the visit still has the move that was cut off.
  const visit = isSeated(state) && state.address.room === room ? state.visit : undefined;
  if (club.page.kind !== "tournament" || club.page.subject !== code) {
    club.page = newPage(code);
    state.effects.push({ do: "go", hash: `#${code}`, replace: false });
  }
  if (!visit) {
    Object.assign(club.page, { last: undefined, question: undefined });
    state.notice = undefined;
  }
  state.address = { club: club.page.hash, room };
  state.visit = { ...(visit ?? newVisit()), seat, inside: true, graceMs: grace * 1000 };
  if (round) state.visit.round = `round ${round} of ${rounds}`;
  state.entering = undefined;
  state.memory.place = null;
}

/**
 * A round seats its two players one after the other, so the second was not away, and is not back.
 * @param {State} state @param {Page} page @param {ServerEvent} event
 * @param {State["spoken"]} spoken as it was before the event
 */
export function hushArrival(state, page, event, spoken) {
  if (event.type === "state") {
    page.arriving = !event.ply && event.players.some(({ connected }) => !connected);
  } else if (event.type === "presence") {
    if (page.arriving && event.connected) state.spoken = spoken;
    page.arriving = false;
  }
}

/** @param {State} state */
export function standUp(state) {
  state.visit = undefined;
  state.address = { club: state.address.club };
}

/** @param {State} state @param {Table} table */
function followTable(state, { tournament, status, players, games }) {
  const entry = entryOf(state);
  if (entry?.tournament !== tournament) return;
  const own = players.find(({ name }) => name === entry.name);
  // The table leaves out whoever has gone before their first round, and does not say why.
  const absent = own ? own.absent : entry.absent === "removed" ? "removed" : "withdrawn";
  const out = status === "over" || absent === "withdrawn" || absent === "removed";
  if (out !== !!entry.out || absent !== entry.absent)
    state.memory.entry = { ...entry, out, absent };
  if (status === "over" || absent === "removed") forgetTicket(state, entry.token);
  const runs = games.some(
    ({ room, winner }) => room === state.address.room && winner === undefined,
  );
  if (isSeated(state) && !state.visit?.inside && !runs) standUp(state);
}

/** @param {State} state @param {Refusal} error */
export function entryRefused(state, error) {
  const entry = entryOf(state);
  if (entry && error.code !== "already_in_room") forgetTicket(state, entry.token);
  state.memory.entry =
    entry && error.code === "not_allowed" ? { ...entry, out: true, absent: "removed" } : null;
  if (isSeated(state)) standUp(state);
  notify(state, error.message, { lasting: true });
}

/** Another window has taken the entry, so this one goes on as a spectator. @param {State} state */
export function giveWay(state) {
  state.memory.entry = null;
  if (isSeated(state)) standUp(state);
  redial(state);
  notify(state, "You are now in the tournament in another window.", { lasting: true });
}
