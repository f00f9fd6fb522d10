// The view of one room, or of one recorded game.
/** @import {GameRecord, Play, ServerEvent, State} from "./protocol.js" */
import { aim, onCell } from "./aim.js";
import { cells, drawBoard, reveal } from "./board.js";
import { drawHands } from "./cards.js";
import { addLine, clearChat } from "./chat.js";
import { send } from "./connection.js";
import { drawControls } from "./controls.js";
import { byId, field, show } from "./dom.js";
import { after, replayed } from "./game.js";
import { setLink } from "./invite.js";
import { announce, notify } from "./messages.js";
import { presetLevel } from "./new-game.js";
import { drawPlayers } from "./players.js";
import { advice } from "./streak.js";
import * as words from "./words.js";

/** @type {State | undefined} */
let state;
/** The finished game, to step through. @type {GameRecord | undefined} */
let record;
/** @type {Play | undefined} */
let hint;
/** @type {string | undefined} */
let card;
/** Of the games whose end was seen here, by their number. @type {number[]} */
let winners = [];
let seat = 0;
let live = false;
let deserted = false;

const slider = field("ply");

export const isPlaying = () => seat > 0 && state?.status === "playing";

const isMovable = () => isPlaying() && (state?.turn === seat || state?.opponent === "self");

/** @param {string} room @param {number} yours */
export function enterRoom(room, yours) {
  if (room !== state?.room) {
    clearChat();
    winners = [];
  }
  [state, seat, live, deserted] = [undefined, yours, true, false];
  setLink(room);
}

export function closeRoom() {
  [state, seat, live] = [undefined, 0, false];
  show({ room: false });
}

/** @param {GameRecord} game */
export function showRecord(game) {
  state ??= replayed(game, game.moves.length);
  record = game;
  slider.max = `${game.moves.length}`;
  slider.value = slider.max;
  draw();
}

/** @param {ServerEvent} event */
export function hear(event) {
  if (!live) return;
  const before = state;
  state = event.type === "state" ? event : state && after(state, event);
  if (!state) return;
  if (["state", "moved", "over"].includes(event.type)) {
    record = hint = card = undefined;
    aim();
    if (state.status === "over") send({ type: "record", room: state.room });
  }
  if (event.type === "state") deserted = event.players.some(({ left }) => left);
  if (event.type === "said") addLine(event);
  else if (event.type === "left") deserted = true;
  else if (event.type === "hinted") [hint, card] = [event, event.card];
  else if (event.type === "recorded" && state.status === "over") showRecord(event);
  else if (state === before) return;
  draw();
  if (event.type === "moved" || event.type === "hinted") reveal(event);
  if (event.type === "state")
    reveal(state.last ?? { row: cells.length >> 1, col: cells[0].length >> 1 });
  tell(state, event);
  if (event.type === "over" && state.opponent === "computer" && seat) {
    const endedSoBefore = winners[event.stats.games] === event.winner;
    winners[event.stats.games] = event.winner;
    const suggestion = !endedSoBefore && advice(winners, state.level);
    if (suggestion) {
      notify(suggestion.text);
      presetLevel(suggestion.level);
    }
  }
}

/** @param {State} now @param {ServerEvent} event */
function tell(now, event) {
  const who = "seat" in event && event.seat !== seat && words.nameOf(now, event.seat);
  if (event.type === "moved") announce(`${words.moved(now, event)} ${words.status(now, seat)}`);
  else if (event.type === "state" || event.type === "over") announce(words.status(now, seat));
  else if (event.type === "hinted")
    notify(`Try ${words.playName(event)}${event.reason ? `: it ${event.reason}` : ""}.`);
  else if (event.type === "left") notify(who ? `${who} has left.` : "The room has closed.");
  else if (!who) return;
  else if (event.type === "offered") announce(`${who} proposes ${words.OFFERS[event.offer]}.`);
  else if (event.type === "declined" && seat)
    notify(`${who} passes on ${words.OFFERS[event.offer]}.`);
  else if (event.type === "presence") announce(`${who} is ${event.connected ? "back" : "away"}.`);
}

function draw() {
  if (!state) return;
  const ply = slider.valueAsNumber;
  const shown =
    record && ply < state.ply
      ? { ...replayed(record, ply), players: state.players, stats: state.stats }
      : state;
  const movable = isMovable();
  const arriving = byId("room").hidden;
  show({ room: true, lobby: false, steps: record });
  byId("room").classList.toggle("trios", state.game === "trios");
  byId("room").classList.toggle("playing", state.status === "playing");
  byId("board").classList.toggle("open", movable);
  byId("title").textContent =
    `${words.title(state)} · ${live && !seat ? "watching" : "room"} ${state.room}`;
  byId("status").textContent = slider.ariaValueText = words.status(shown, seat);
  document.title = `${words.status(state, seat)} · tic-tac-toe++`;
  drawPlayers(shown, seat);
  drawBoard(shown, hint);
  drawHands(shown, { near: seat || 1, movable, chosen: card, choose });
  drawControls(state, { seat, live, movable, deserted });
  if (arriving) {
    scrollTo(0, 0);
    byId("title").focus();
  }
}

/** @param {string} name */
function choose(name) {
  card = name;
  draw();
}

/** @param {number} moves */
function step(moves) {
  slider.stepUp(moves);
  draw();
  announce(slider.ariaValueText ?? "");
}

onCell(([row, col]) => {
  if (!state || !isMovable()) return;
  if (state.hands && !card) notify("Pick a card from your hand first.");
  else send({ type: "move", card, row, col, ply: state.ply + 1 });
});
slider.oninput = draw;
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
