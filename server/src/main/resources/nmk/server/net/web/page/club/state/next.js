// The page's step, with the club around it.
/** @import {Refusal, ServerEvent} from "../../state/protocol.js" */
/** @import {Event, State} from "../../state/types.js" */
/** @import {Club, ClubAct} from "./types.js" */
import { notify } from "../../state/effects.js";
import { goTo } from "../../state/entering.js";
import { accountAct, hearAccount, keyRefused, logIn } from "./account.js";
import { fetchContent, fetchMoreLeaders, hearContent } from "./content.js";
import * as entrant from "./entrant.js";
import { beginExport, gather, gathered } from "./exports.js";
import { accountOf, entryOf } from "./keys.js";
import { organized, organizerAct } from "./organizer.js";
import { CLUB, RETRY_MS, ask, isBusy } from "./requests.js";
import { newPage } from "./route.js";

/** @type {Event} */
const NOTHING = { type: "tick", visible: false };

/**
 * @param {State} before @param {Event} event @param {number} now
 * @param {(before: State, event: Event, now: number) => State} inner the step of the rest of the page
 */
export function next(before, event, now, inner) {
  const message = event.type === "heard" ? event.message : undefined;
  const seated = entrant.isSeated(before);
  const leaves = seated && event.type === "leave";
  const own =
    leaves || message?.id?.startsWith(CLUB) || (message?.type === "joined" && message.tournament);
  // An entrant is seated by the server, so a new connection must not ask for the room itself.
  const hidden = seated && message?.type === "welcome" ? before.visit : undefined;
  const state = inner(
    hidden ? { ...before, visit: undefined } : before,
    own ? NOTHING : event,
    now,
  );
  if (hidden) state.visit = { ...hidden };
  const { page = newPage(), ...rest } = before.club ?? { retryAt: 0 };
  const club = (state.club = { ...rest, page: { ...page } });

  if (message && seated) entrant.hushArrival(state, club.page, message, before.spoken);
  if (message) hear(state, club, message);
  else if (event.type === "club") clubAct(state, club, event.act);
  else if (leaves) club.page.question = { about: "retire" };
  else if (event.type === "dialog") club.page.question = undefined;
  // Otherwise the server would seat the tab again, and Back would lead nowhere.
  else if (seated && event.type === "address" && state.address.club !== before.address.club) {
    state.memory.entry = null;
  }
  followAddress(state, club);
  state.player = accountOf(state)?.name;
  if (state.link === "open" && club.retryAt <= now) askWhatIsDue(state, club);
  return state;
}

/** @param {State} state @param {Club} club */
function followAddress(state, club) {
  if (club.page.hash !== state.address.club) club.page = newPage(state.address.club);
  // Only the welcome tells whether this browser has a name here already.
  if (club.page.kind !== "claim" || !state.server) return;
  const code = club.page.subject;
  goTo(state, { club: "/club" }, "replace");
  club.page = newPage(state.address.club);
  club.page.fields = { ...club.page.fields, code };
  accountAct(state, club, { do: "claim" });
}

/** @param {State} state @param {Club} club */
function askWhatIsDue(state, club) {
  const { page } = club;
  logIn(state, club);
  if (page.claim) ask(state, { type: "claim", code: page.claim });
  page.claim = undefined;
  entrant.comeBack(state, club);
  fetchContent(state, page);
  gather(state, page);
}

/** @param {State} state @param {Club} club @param {ServerEvent} event */
function hear(state, club, event) {
  const { page } = club;
  if (event.type === "welcome") {
    Object.assign(club, { loginKey: undefined, entryToken: undefined, retryAt: 0 });
    Object.assign(page, { asked: undefined, missing: undefined, boardsDue: 0 });
    page.gathering &&= { ...page.gathering, sent: false };
    const entry = entryOf(state);
    if (entrant.isSeated(state) && (!entry || entry.out)) entrant.standUp(state);
  } else if (event.type === "closing" && event.reason === "replaced") {
    if (entryOf(state) && (entrant.isSeated(state) || !state.visit)) entrant.giveWay(state);
  } else if (event.type === "error") refused(state, club, event, event.id ?? "");
  else if (event.id === `${CLUB}export`) page.gathering &&= gathered(page.gathering, event);
  else if (event.type === "organized") organized(state, event);
  else {
    hearAccount(state, club, event);
    entrant.hearEntrant(state, club, event);
    hearContent(state, club.page, event);
  }
}

/** @param {State} state @param {Club} club @param {Refusal} error @param {string} id */
function refused(state, club, error, id) {
  const { page } = club;
  const busy = isBusy(error);
  // The server's own sentence says that the organizer has turned the chat off.
  if (id === "chat" && error.code === "not_allowed") notify(state, error.message);
  if (!id.startsWith(CLUB)) return;
  if (busy) club.retryAt = state.now + RETRY_MS;
  switch (id.slice(CLUB.length)) {
    case "login":
      if (error.code === "bad_token") keyRefused(state);
      else if (busy) club.loginKey = undefined;
      return;
    case "return":
      if (busy) club.entryToken = undefined;
      else entrant.entryRefused(state, error);
      return;
    case "content":
      Object.assign(page, busy ? { asked: undefined } : { missing: error.message });
      return;
    case "boards":
      page.boardsDue = state.now + RETRY_MS;
      return;
    case "export":
      page.gathering &&= busy
        ? { ...page.gathering, sent: false }
        : gathered(page.gathering, error);
      return;
    default:
      notify(state, error.message);
  }
}

/** @param {State} state @param {Club} club @param {ClubAct} act */
function clubAct(state, club, act) {
  const { page } = club;
  page.question = undefined;
  switch (act.do) {
    case "fill":
      page.fields = { ...page.fields, ...act.change };
      return;
    case "ask":
      page.question = act.question;
      return;
    case "copy":
      return void state.effects.push({ do: "copy" });
    case "more":
      return fetchMoreLeaders(state, page);
    case "export":
      return beginExport(page, act.what);
    case "enter":
    case "return":
    case "retire":
      return entrant.entrantAct(state, club, act);
    case "organize":
    case "start":
    case "direct":
      return organizerAct(state, club, act);
    default:
      return accountAct(state, club, act);
  }
}
