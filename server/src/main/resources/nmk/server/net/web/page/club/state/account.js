// A registered name: getting it, logging in with it, moving it, and its rating after a game.
/** @import {ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {AccountAct, Club, Profile} from "./types.js" */
import { notify } from "../../state/effects.js";
import { accountOf, keepAccount } from "./keys.js";
import { CLUB, ask, askNow, redial } from "./requests.js";
import { rating } from "./words.js";

/** The login goes ahead of all else that this step sends. @param {State} state @param {Club} club */
export function logIn(state, club) {
  const key = accountOf(state)?.key;
  if (!key || key === club.loginKey) return;
  club.loginKey = key;
  const request = { type: "login", name: accountOf(state)?.name, key, id: `${CLUB}login` };
  state.effects.unshift({ do: "send", request });
}

/** @param {State} state @param {Club} club @param {AccountAct} act */
export function accountAct(state, { page }, act) {
  const name = page.fields.name.trim();
  if (act.do === "share") askNow(state, { type: "share" });
  else if (act.do === "register") {
    if (name) askNow(state, { type: "register", name });
    else notify(state, "Type the name that you want.");
  } else if (act.do === "claim") {
    const code = page.fields.code.replace(/.*=|\s/g, "");
    if (!code) notify(state, "Type the code that your other device shows.");
    else if (accountOf(state) && !act.sure) page.question = { about: "claim" };
    else page.claim = code;
  } else {
    keepAccount(state);
    state.memory.name = null;
    page.shared = undefined;
    // The protocol has no other way to log out.
    redial(state);
  }
}

/** @param {State} state @param {Club} club @param {ServerEvent} event */
export function hearAccount(state, club, event) {
  const account = accountOf(state);
  if (event.type === "registered") {
    keepAccount(state, { name: event.name, key: event.key });
    club.loginKey = event.key;
    club.page.fields = { ...club.page.fields, name: "", code: "" };
    state.memory.name = event.name;
    notify(state, `You are ${event.name} on this server.`);
  } else if (event.type === "logged_in" && account && account.name !== event.name) {
    keepAccount(state, { ...account, name: event.name });
    notify(state, `The operator has changed your name to ${event.name}.`, { lasting: true });
  } else if (event.type === "shared") {
    club.page.shared = { code: event.code, until: state.now + event.seconds * 1000 };
  } else if (event.type === "over" && state.visit?.seat && state.visit.game?.rated && account) {
    club.ratedGame = { room: state.visit.game.room, number: state.visit.course.record?.number };
    ask(state, { type: "profile" }, "rating");
  } else if (event.type === "profile" && event.id === `${CLUB}rating`) {
    tellRating(state, club, event);
  }
}

/** @param {State} state @param {Club} club @param {Profile} profile */
function tellRating(state, { ratedGame }, { games, ratings }) {
  // A private game is listed without its room.
  const game = games.find(
    ({ room, number }) =>
      (room ?? ratedGame?.room) === ratedGame?.room && number === (ratedGame?.number ?? number),
  );
  const now = game?.rating && ratings.find(({ kind }) => kind === game.kind);
  if (!now) return;
  const advice = `Level ${now.level} of the computer suits you.`;
  notify(state, `Your rating is now ${rating(now)}. ${advice}`, { lasting: true });
  state.form = { ...state.form, level: `${now.level}` };
}

/** @param {State} state */
export function keyRefused(state) {
  keepAccount(state);
  const why =
    "This server no longer knows your key, so you are a guest. Ask its operator for a code.";
  notify(state, why, { lasting: true });
}
