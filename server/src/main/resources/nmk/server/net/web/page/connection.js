// One WebSocket, dialled again whenever it is lost.
/** @import {Request, ServerEvent} from "./protocol.js" */
import { byId, show } from "./dom.js";
import { notify } from "./messages.js";

const PING_MS = 5000;
const PATIENCE_MS = 10000;
const WAKING_PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 250;
const BUSY_RETRY_MS = 1000;
const LAST_RETRY_MS = 4000;
/** What a person does, as against what the page asks for by itself. */
const DEEDS = ["move", "resign", "chat", "hint", "again", "undo", "draw", "accept", "decline"];

/** @type {WebSocket | undefined} */
let socket;
/** @type {(event: ServerEvent) => void} */
let listener;
/** @type {Map<number, (event: ServerEvent) => void>} */
const asked = new Map();
let lastId = 0;
let retryMs = FIRST_RETRY_MS;
let retry = 0;
let deadline = 0;
let replaced = false;
/** Whether nothing that could be its answer has come since the last deed. */
let unheard = false;

/** @param {(event: ServerEvent) => void} hear */
export function connect(hear) {
  listener = hear;
  dial();
  setInterval(() => deadline || ping(PATIENCE_MS), PING_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  byId("play-here").onclick = dial;
}

/** Starts afresh. A seat is kept, as after any lost connection. */
export function dial() {
  hangUp();
  replaced = false;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = lost;
  deadline = setTimeout(lost, PATIENCE_MS);
}

export const isOnline = () => socket?.readyState === WebSocket.OPEN;

/** @param {Request} request */
export function send(request) {
  if (!isOnline()) return notify("There is no connection to the server.");
  unheard ||= DEEDS.includes(request.type);
  socket?.send(JSON.stringify(request));
}

/**
 * The first event that answers comes here and not to the listener. If the connection is lost,
 * none comes: the next `welcome` starts everything over.
 * @param {Request} request
 * @returns {Promise<ServerEvent>}
 */
export function ask(request) {
  send({ ...request, id: ++lastId });
  return new Promise((resolve) => asked.set(lastId, resolve));
}

/** @param {ServerEvent & {id?: number}} event */
function receive(event) {
  clearTimeout(deadline);
  deadline = 0;
  if (event.type === "welcome") {
    if (unheard) notify("The connection broke. If what you did last has had no effect, repeat it.");
    retryMs = FIRST_RETRY_MS;
    report("");
  } else if (event.type === "closing" && event.reason === "replaced") {
    replaced = true;
    hangUp();
    report("Your seat is open in another window.");
  }
  unheard &&= event.type === "closing" || event.type === "presence";
  const id = event.id ?? 0;
  (asked.get(id) ?? listener)(event);
  asked.delete(id);
}

/** @param {number} patience */
function ping(patience) {
  if (!isOnline()) return;
  send({ type: "ping" });
  clearTimeout(deadline);
  deadline = setTimeout(lost, patience);
}

/** After a sleep, a dead socket still looks open. */
function wake() {
  if (document.hidden || replaced) return;
  if (socket) ping(WAKING_PATIENCE_MS);
  else dial();
}

/** For a server that answers, but cannot let us into the room just now. */
export function dialLater() {
  retryMs = BUSY_RETRY_MS;
  lost();
}

function lost() {
  hangUp();
  report("Reconnecting…");
  retry = setTimeout(dial, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

function hangUp() {
  clearTimeout(retry);
  clearTimeout(deadline);
  asked.clear();
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

/** @param {string} trouble */
function report(trouble) {
  byId("connection").textContent = trouble;
  show({ "play-here": replaced });
}
