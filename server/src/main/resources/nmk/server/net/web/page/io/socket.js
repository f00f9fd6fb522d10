// One WebSocket, dialled again whenever it is lost.
/** @import {Request, ServerEvent} from "../state/protocol.js" */

const PING_MS = 5000;
const PATIENCE_MS = 10000;
const WAKING_PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 250;
const BUSY_RETRY_MS = 1000;
const LAST_RETRY_MS = 4000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #deadline = 0;
  #wanted = false;

  /** @param {{heard(event: ServerEvent): void, lost(): void, dropped(): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#deadline || this.#ping(PATIENCE_MS), PING_MS);
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("online", () => this.#wake());
  }

  /** Starts afresh. A seat is kept, as after any lost connection. */
  dial() {
    this.hangUp();
    this.#wanted = true;
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    this.#socket.onclose = () => this.#lost();
    this.#deadline = setTimeout(() => this.#lost(), PATIENCE_MS);
  }

  /** For a server that answers, but cannot let us into the room just now. */
  dialLater() {
    this.#retryMs = BUSY_RETRY_MS;
    this.#retryLater();
  }

  hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.#wanted = false;
    this.#listener.dropped();
  }

  /** @param {Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** @param {ServerEvent} event */
  #receive(event) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (event.type === "welcome") this.#retryMs = FIRST_RETRY_MS;
    this.#listener.heard(event);
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lost(), patience);
  }

  /** After a sleep, a dead socket still looks open. */
  #wake() {
    if (document.hidden || !this.#wanted) return;
    if (this.#socket) this.#ping(WAKING_PATIENCE_MS);
    else this.dial();
  }

  #lost() {
    this.#retryLater();
    this.#listener.lost();
  }

  #retryLater() {
    this.hangUp();
    this.#wanted = true;
    this.#retry = setTimeout(() => this.dial(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }
}
