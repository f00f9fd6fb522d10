// The one way in which the page's state changes. It touches nothing of the browser.
/** @import {GameRecord, Refusal, ServerEvent} from "./protocol.js" */
/** @import {Event, Memory, State, Surroundings} from "./types.js" */
import { parseAddress } from "./address.js";
import { notify, send } from "./effects.js";
import * as entering from "./entering.js";
import { FIRST_FORM } from "./form.js";
import { lobbyAct, refreshLobby } from "./lobby.js";
import { renewSeat } from "./memory.js";
import { hear, watchClock } from "./room.js";
import { tableAct } from "./table.js";
import { refusal } from "./words.js";

/** @param {Memory} memory @param {Surroundings} surroundings @returns {State} */
export const firstState = (memory, surroundings) => ({
  now: 0,
  link: "dialling",
  server: "",
  surroundings,
  address: {},
  memory,
  form: FIRST_FORM,
  lobby: { page: 0, askedAt: 0 },
  spoken: "",
  effects: [],
});

/**
 * The steps below assign to the parts that are copied here, and replace anything deeper.
 * @param {State} before @param {Event} event @param {number} now
 */
export function next(before, event, now) {
  const { memory, lobby, visit } = before;
  /** @type {State} */
  const state = {
    ...before,
    now,
    memory: { ...memory },
    lobby: { ...lobby },
    visit: visit && { ...visit, course: { ...visit.course } },
    effects: [],
  };
  apply(state, event);
  if (state.notice && state.notice.until < now) state.notice = undefined;
  if (state.visit) watchClock(state, state.visit);
  else if (event.type !== "tick" || event.visible) refreshLobby(state);
  return state;
}

/** @param {State} state @param {Event} event */
function apply(state, event) {
  const { visit } = state;
  switch (event.type) {
    case "tick":
    case "study":
    case "club":
      return;
    case "heard":
      return receive(state, event.message, event.at);
    case "lost":
      return entering.disconnected(state, "lost");
    case "address":
      return entering.goTo(state, parseAddress(event.hash), event.how ?? "replace");
    case "surroundings":
      state.surroundings = { ...state.surroundings, ...event.found };
      return;
    case "copied":
      return notify(state, event.done ? "The link is copied." : "Copy the link from its field.");
    case "unloaded":
      if (state.address.study || (state.address.club && !state.club)) {
        entering.goTo(state, { ...state.address, study: undefined, club: undefined }, "replace");
      }
      return notify(state, "That could not be loaded. Reload the page, and try again.", {
        lasting: true,
      });
    case "name":
      state.memory.name = event.name;
      return;
    case "look":
      state.memory.look = { ...state.memory.look, ...event.look };
      return;
    case "mute":
      state.memory.muted = event.names;
      state.notice = undefined;
      return;
    case "download":
      return send(state, { type: "record", room: event.room, game: event.game }, "download");
    case "form":
    case "create":
    case "code":
    case "open":
    case "page":
      return lobbyAct(state, event);
    case "sit":
    case "takeBack":
    case "dialog":
    case "leave":
      return visit && entering.seatAct(state, visit, event);
    default:
      return visit?.game && tableAct(state, visit, visit.game, event);
  }
}

/** @param {State} state @param {ServerEvent} event @param {number} at */
function receive(state, event, at) {
  const { id = "" } = event;
  if (id === entering.QUIET) return;
  if (id.startsWith(entering.LEAVING)) {
    entering.answeredLeaving(state, event, id.slice(entering.LEAVING.length));
  } else if (event.type === "welcome") entering.welcomed(state, event.server);
  else if (event.type === "closing" && event.reason === "replaced") entering.takenOver(state);
  else if (event.type === "error") refused(state, event, id);
  else if (event.type === "joined") entering.entered(state, event);
  else if (event.type === "pong") renewSeat(state);
  else if (event.type === "rooms") state.lobby.rooms = event.rooms;
  else if (event.type === "games") {
    state.lobby.games = [...(id === "older" ? (state.lobby.games ?? []) : []), ...event.games];
    state.lobby.older = event.next;
  } else if (event.type === "recorded" && id === "download") save(state, event);
  else if (event.type === "recorded" && id === "enter" && state.visit) {
    entering.replay(state, state.visit, event);
  } else if (state.visit?.inside) {
    hear(state, state.visit, event, at);
    if (state.visit.seeksSeat && event.type === "state") entering.seekSeat(state, state.visit);
  }
}

/** @param {State} state @param {Refusal} error @param {string} id */
function refused(state, error, id) {
  const { visit } = state;
  if (id === "enter") entering.turnedAway(state, error);
  else if (visit && id === "move") {
    visit.turn = { ...visit.turn, sent: undefined };
    if (error.code === "stale") send(state, { type: "sync" });
    else notify(state, refusal(error));
  } else if (id !== "lobby" && !id.startsWith("moves")) {
    if (visit) Object.assign(visit, { unheard: false, saying: undefined });
    notify(state, refusal(error));
  }
}

/** In the format of a saved game. @param {State} state @param {GameRecord} record */
function save(state, record) {
  const room = record.private ? undefined : record.room;
  const text = JSON.stringify({ ...record, room, type: undefined, id: undefined });
  state.effects.push({ do: "save", name: `nmk-${room ?? "game"}-${record.number}.json`, text });
}
