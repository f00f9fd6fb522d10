// Follows the events of the room that the tab is in.
/** @import {Game, Said, ServerEvent} from "./protocol.js" */
/** @import {State, Visit} from "./types.js" */
import { notify, send } from "./effects.js";
import { forgetSeat, lookOf, noteGame, renewSeat } from "./memory.js";
import { after } from "./picture.js";
import { advice } from "./streak.js";
import { freshChoice, hasOpenSides } from "./swap2.js";
import { sendMove } from "./table.js";
import { LOW_TIME_MS, isOwnTurn, timeLeft, you } from "./visit.js";
import * as words from "./words.js";

const KEPT_LINES = 200;

/** @param {State} state @param {Visit} visit @param {ServerEvent} event @param {number} at when it came */
export function hear(state, visit, event, at) {
  const before = visit.game;
  const game = event.type === "state" ? event : before && after(before, event);
  if (!game) return;
  visit.game = game;
  if (event.id === "deed") visit.unheard = false;
  if (event.type === "state") {
    visit.times = { clocks: at, presence: [at, at] };
    restate(state, visit, game, before);
  } else if (event.type === "moved") {
    visit.times = { ...visit.times, clocks: at };
    visit.turn = {};
    if (visit.seat) visit.course.shown = undefined;
    visit.course.moves = Object.assign(visit.course.moves.slice(), { [event.ply - 1]: event });
    if (lookOf(state).sound) state.effects.push({ do: "sound", sound: "move" });
  } else if (event.type === "over") ended(state, visit, game);
  else if (event.type === "presence") {
    const presence = visit.times.presence.map((then, i) =>
      i + 1 === event.seat || game.opponent === "self" ? at : then,
    );
    visit.times = { ...visit.times, presence };
  } else if (event.type === "hinted" && isOwnTurn(visit)) {
    visit.turn =
      "take" in event ? { side: event } : { ...visit.turn, hint: event, card: event.card };
    state.notice = undefined;
  } else if (event.type === "said") addLine(state, visit, event);
  else if (event.type === "left" && (!event.seat || event.seat === visit.seat)) close(state, visit);
  else if (event.type === "recorded" && event.id === `moves ${visit.course.serial}`) {
    const moves = [...event.moves, ...visit.course.moves.slice(event.moves.length)];
    visit.course = { ...visit.course, record: event, moves };
    noteOwnGame(state, visit, game);
  }
  tell(state, visit, game, event);
}

/** @param {State} state @param {Visit} visit @param {Game & {id?: string}} game @param {Game} [before] */
function restate(state, visit, game, before) {
  const sameGame = before && identity(before) === identity(game);
  const samePosition =
    sameGame && `${before.board}${before.taken}` === `${game.board}${game.taken}`;
  if (!samePosition || before.status !== game.status) {
    visit.turn = {};
    visit.course = { serial: visit.course.serial + 1, moves: [] };
  }
  if (!sameGame || game.status !== "playing") dropQuestion(visit);
  if (visit.dialog === "join" && game.status !== "waiting") visit.dialog = undefined;
  // The news that a player has left explains why the room waits again.
  if (!sameGame && before && game.status !== "waiting") state.notice = undefined;
  if (sameGame && game.ply < before.ply && game.status === "playing" && !hasOpenSides(game)) {
    notify(state, words.undone(before.ply - game.ply));
  }
  if (sameGame && hasOpenSides(game) && !hasOpenSides(before) && !isOwnTurn(visit)) {
    notify(state, "The choice was taken back.");
  }
  if (!visit.course.record && game.status !== "waiting") {
    send(state, { type: "record" }, `moves ${visit.course.serial}`);
  }
  if (visit.turn.sent) sendMove(state, visit, visit.turn.sent);
  if (visit.unheard && game.id === "enter") {
    notify(state, "The connection broke. If what you did last has had no effect, repeat it.");
    visit.unheard = false;
  }
}

/** Only the record knows a game's number: the score starts anew with a new player. @param {State} state @param {Visit} visit @param {Game} game */
function noteOwnGame(state, { seat, course }, game) {
  if (seat && course.record) noteGame(state, game, course.record.number, seat);
}

/** Tells a game from those before and after it in the room. @param {Game} game */
const identity = ({ stats, status, first, players }) =>
  JSON.stringify([
    (stats?.games ?? 0) + (status === "over" ? 0 : 1),
    first,
    players.map(({ name }) => name),
  ]);

/** A question about a running game ends with it. @param {Visit} visit */
function dropQuestion(visit) {
  if (visit.dialog === "resign" || visit.dialog === "leave") visit.dialog = undefined;
}

/** @param {State} state @param {Visit} visit @param {Game} game */
function ended(state, visit, game) {
  visit.turn = {};
  dropQuestion(visit);
  if (!visit.seat) return;
  const number = game.stats?.games ?? 0;
  const winner = game.result?.winner ?? 0;
  noteOwnGame(state, visit, game);
  renewSeat(state);
  // An undo can end a game again, which is no further win or loss.
  if (game.opponent !== "computer" || visit.winners[number] === winner) return;
  visit.winners = Object.assign(visit.winners.slice(0, number), { [number]: winner });
  const suggestion = advice(visit.winners, game.level);
  if (suggestion) {
    notify(state, suggestion.text, { lasting: true });
    state.form = { ...state.form, level: `${suggestion.level}` };
  }
}

/** @param {State} state @param {Visit} visit */
function close(state, visit) {
  Object.assign(visit, { closed: true, inside: false, dialog: undefined });
  visit.times = { ...visit.times, stopped: state.now };
  if (visit.seat) forgetSeat(state, state.memory.place?.token);
  state.memory.place = null;
  notify(state, "This room has closed.", { lasting: true });
}

/** @param {State} state @param {Visit} visit @param {Said & {id?: string}} line */
function addLine(state, visit, line) {
  // After a reconnection the recent lines are told again, without `heard`.
  if (!line.heard && line.at <= (visit.chat.at(-1)?.at ?? 0)) return;
  visit.chat = [...visit.chat, line].slice(-KEPT_LINES);
  if (line.id === "chat") {
    const { draft, saying = "" } = visit;
    visit.draft = draft.startsWith(saying) ? draft.slice(saying.length) : draft;
    visit.saying = undefined;
  } else if (line.heard && !state.memory.muted?.includes(line.name))
    notify(state, words.chatLine(line));
}

/** @param {State} state @param {Visit} visit @param {Game} game @param {ServerEvent} event */
function tell(state, visit, game, event) {
  const status = words.status(game, you(visit));
  if (event.type === "moved") state.spoken = `${words.moved(game, event)} ${status}`;
  else if (event.type === "state" || event.type === "over") {
    state.spoken = `${freshChoice(game, you(visit), ["X", "O"])} ${status}`.trim();
  } else if (event.type === "hinted") {
    state.spoken = "take" in event ? `Take ${event.take}.` : words.hint(event);
  }
  if (!("seat" in event) || !event.seat || event.seat === visit.seat) return;
  const who = words.nameOf(game, event.seat);
  if (event.type === "left") notify(state, `${who} has left.`);
  else if (event.type === "offered") state.spoken = words.offer(game, event, visit.seat);
  else if (event.type === "declined" && visit.seat) {
    notify(state, `${who} passes on ${words.OFFERS[event.offer]}.`);
  } else if (event.type === "withdrawn") {
    notify(state, `${who} no longer proposes ${words.OFFERS[event.offer]}.`);
  } else if (event.type === "presence") {
    state.spoken = `${who} is ${event.connected ? "back" : "away"}.`;
  }
}

/** Sounds once each time that the player's own clock runs low. @param {State} state @param {Visit} visit */
export function watchClock(state, visit) {
  if (!visit.game || !isOwnTurn(visit)) return;
  const low = (timeLeft(state, visit, visit.game.turn) ?? Infinity) < LOW_TIME_MS;
  if (low && !visit.warned && lookOf(state).warning) {
    state.effects.push({ do: "sound", sound: "warning" });
    state.spoken = "Less than ten seconds are left.";
  }
  visit.warned = low;
}
