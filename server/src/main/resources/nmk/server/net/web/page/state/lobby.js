// The front page: its lists, and the ways from it into a room.
/** @import {PastGame} from "./protocol.js" */
/** @import {LobbyAct, State} from "./types.js" */
import { parseAddress } from "./address.js";
import { notify, send } from "./effects.js";
import { enter, goTo } from "./entering.js";
import { creation, faults } from "./form.js";
import { seatsHere } from "./memory.js";

export const GAMES_A_PAGE = 10;
const REFRESH_MS = 3000;

/** @param {State} state */
export function refreshLobby(state) {
  if (state.address.study || state.address.club) return;
  if (state.link !== "open" || state.now < state.lobby.askedAt + REFRESH_MS) return;
  state.lobby.askedAt = state.now;
  send(state, { type: "list" }, "lobby");
  // Somebody who is reading older pages must not have them shift.
  if (state.lobby.page === 0) send(state, { type: "history" }, "lobby");
}

/**
 * A seat whose grace seems to have run out is still offered if its game was running: the server
 * may have been away itself, and otherwise it can say how the game ended.
 * @param {State} state
 */
export const keptSeats = (state) =>
  seatsHere(state).filter(
    ({ leaving, over, until = 0 }) => !leaving && (!over || until > state.now),
  );

/** This browser's games, and then the public ones. @param {State} state @returns {(PastGame & {seat?: number})[]} */
export function finishedGames({ memory, server, lobby }) {
  const own = (memory.games ?? []).filter((game) => game.server === server);
  const known = new Set(own.map(({ room, number }) => `${room}/${number}`));
  const others = lobby.games?.filter(({ room, number }) => !known.has(`${room}/${number}`));
  return [...own, ...(others ?? [])];
}

/** @param {State} state @param {LobbyAct} act */
export function lobbyAct(state, act) {
  switch (act.type) {
    case "form":
      state.form = { ...state.form, ...act.change };
      return;
    case "create":
      if (state.entering || Object.keys(faults(state.form)).length) return;
      if (state.link === "open") enter(state, creation(state));
      else notify(state, "There is no connection to the server just now.");
      return;
    case "code": {
      const address = parseAddress(state.form.code);
      state.form = { ...state.form, code: "" };
      if (address.room || address.club) goTo(state, address, "push");
      else notify(state, "A room's code has letters and digits, such as K7QM2X.");
      return;
    }
    case "open":
      state.memory.place = act.place ?? null;
      return goTo(state, act.address, "push");
    case "page": {
      const { older } = state.lobby;
      state.lobby.page = act.page;
      const runsOut = finishedGames(state).length < (act.page + 2) * GAMES_A_PAGE;
      if (older !== undefined && runsOut && state.link === "open") {
        state.lobby.older = undefined;
        send(state, { type: "history", after: older }, "older");
      }
    }
  }
}
