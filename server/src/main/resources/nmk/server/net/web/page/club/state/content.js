// Fetches what the page at hand shows, and fetches it again on each new connection.
/** @import {Request, ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Page} from "./types.js" */
import { faults, setup } from "../../state/form.js";
import { CLUB, ask } from "./requests.js";

const BOARDS_MS = 500;

/** @param {State} state @param {Page} page @returns {Request | undefined} */
function wanted(state, { kind, subject }) {
  if (kind === "player") return { type: "profile", name: subject };
  if (kind === "tournament" || kind === "projector") {
    return { type: "standings", tournament: subject, follow: true };
  }
  const sound = kind === "club" && !Object.keys(faults(state.form)).length;
  return sound ? { type: "ratings", ...setup(state) } : undefined;
}

/** @param {State} state @param {Page} page */
export function fetchContent(state, page) {
  const request = wanted(state, page);
  if (request && JSON.stringify(request) !== page.asked) {
    page.asked = JSON.stringify(request);
    ask(state, request, "content");
  }
  if (
    page.kind === "projector" &&
    page.table?.status === "playing" &&
    page.boardsDue <= state.now
  ) {
    // The answer sets the next time, so a slow server is never asked twice at once.
    page.boardsDue = Infinity;
    ask(state, { type: "boards", tournament: page.subject });
  }
}

/** @param {State} state @param {Page} page */
export function fetchMoreLeaders(state, page) {
  if (page.leaders?.next === undefined || state.link !== "open") return;
  ask(state, { type: "ratings", ...setup(state), after: page.leaders.next }, "more");
  page.leaders = { ...page.leaders, next: undefined };
}

/** @param {State} state @param {Page} page @param {ServerEvent} event */
export function hearContent(state, page, event) {
  if (event.type === "players") {
    const earlier = event.id === `${CLUB}more` ? (page.leaders?.players ?? []) : [];
    page.leaders = { ...event, players: [...earlier, ...event.players] };
    page.missing = undefined;
  } else if (event.type === "profile" && event.id === `${CLUB}content`) page.profile = event;
  else if (event.type === "tournament" && event.tournament === page.subject) {
    page.table = event;
    // At the end the server stops telling an entrant of changes, but a result may yet be corrected.
    if (event.status === "over" && !event.id) page.asked = undefined;
  } else if (event.type === "boards") {
    Object.assign(page, { boards: event.boards, boardsDue: state.now + BOARDS_MS });
  }
}
