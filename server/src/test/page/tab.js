// A tab of the page without a browser: its state, and what it has asked for.
import { readFileSync } from "node:fs";
import { firstState, next } from "../../main/resources/nmk/server/net/web/page/state/next.js";

const SHARED = new URL(
  "../../../../protocol/src/test/resources/nmk/protocol/text/",
  import.meta.url,
);

/** The lines of a file that the console's tests read too. */
export const sharedLines = (name) => readFileSync(new URL(name, SHARED), "utf8").trim().split("\n");

export const ROOM = "K7QM2X";

/** A running game of 3-3-3 between Ann and Bo. */
export const game = (more) => ({
  type: "state",
  room: ROOM,
  status: "playing",
  game: "nmk",
  rows: 3,
  cols: 3,
  k: 3,
  board: ["...", "...", "..."],
  ply: 0,
  turn: 1,
  first: 1,
  level: 3,
  opponent: "human",
  stats: { games: 0, wins: [0, 0], draws: 0, best: 0 },
  players: [
    { seat: 1, name: "Ann", symbol: "X", connected: true },
    { seat: 2, name: "Bo", symbol: "O", connected: true },
  ],
  ...more,
});

function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export class Tab {
  now = 1_000_000;
  #effects = [];

  constructor(hash = "", memory = {}) {
    const blank = { name: "Ann", look: null, seats: null, games: null, place: null };
    this.state = firstState({ ...blank, ...memory }, { origin: "http://host:7334", grids: {} });
    this.act({ type: "address", hash }).welcome();
  }

  /** One that has taken seat 1 in that game. */
  static seated(more) {
    return new this().act({ type: "create" }).admit(1, more);
  }

  /** The state is frozen first, so that a step which changes the old state fails. */
  act(event) {
    this.state = this.step(frozen(this.state), event);
    this.#effects.push(...this.state.effects);
    return this;
  }

  step(state, event) {
    return next(state, event, this.now);
  }

  hear(...messages) {
    messages.forEach((message) => this.act({ type: "heard", message, at: this.now }));
    return this;
  }

  welcome() {
    return this.hear({ type: "welcome", server: "one" });
  }

  admit(seat, more) {
    const joined = {
      type: "joined",
      room: ROOM,
      seat,
      token: seat ? "secret" : undefined,
      grace: 300,
    };
    this.hear({ ...joined, id: "enter" });
    this.effects();
    return this.hear(game({ ...more, id: "enter" }));
  }

  wait(ms) {
    this.now += ms;
    return this.act({ type: "tick", visible: true });
  }

  /** Since the last call. */
  effects() {
    return this.#effects.splice(0);
  }

  /** The requests since the last call, but for those that only fetch lists and records. */
  sent() {
    return this.effects()
      .flatMap((effect) => (effect.request ? [JSON.parse(JSON.stringify(effect.request))] : []))
      .filter(({ type }) => !["list", "history", "record"].includes(type));
  }

  sentTypes() {
    return this.sent().map(({ type }) => type);
  }
}
