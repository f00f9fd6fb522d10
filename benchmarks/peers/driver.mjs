// Seats tables at one server, and decides when they may move.
import { createHistogram } from "node:perf_hooks";
import { fail, until } from "./script.mjs";
import { Table } from "./table.mjs";

const SEATED_AT_ONCE = 50;

export class Driver {
  /** @type {import("./table.mjs").Tally} */
  tally = { moves: 0, games: 0, latency: createHistogram() };
  #opened = 0;
  #open;
  #seed;

  /**
   * @param {string} client The name of a file in clients/.
   * @param {number} port
   * @param {number} seed
   */
  static async load(client, port, seed) {
    const { open } = await import(`./clients/${client}.mjs`);
    return new Driver((table) => open(port, table), seed);
  }

  /**
   * @param {(table: Table) => import("./table.mjs").Link} open
   * @param {number} seed
   */
  constructor(open, seed) {
    this.#open = open;
    this.#seed = seed;
  }

  /**
   * Opens tables, and waits until each has a game. They do not move yet.
   * @param {number} count
   */
  async seat(count) {
    /** @type {Table[]} */
    const tables = [];
    while (tables.length < count) {
      const length = Math.min(SEATED_AT_ONCE, count - tables.length);
      const batch = Array.from(
        { length },
        () => new Table(this.#opened++, this.#seed, this.tally, this.#open),
      );
      const timer = setTimeout(fail, 30_000, "waited 30 s for a game to start");
      await Promise.all(batch.map((table) => table.seated));
      clearTimeout(timer);
      tables.push(...batch);
    }
    return tables;
  }
}

/**
 * Plays in a closed loop: each table moves as soon as both its players have the last move.
 * @param {Table[]} tables
 */
export function play(tables) {
  for (const table of tables) allow(table, Infinity);
}

/**
 * Allows each table one move in every period, evenly spread. A late table catches up.
 * @param {Table[]} tables
 * @param {number} periodMs
 */
export function pace(tables, periodMs) {
  const begun = performance.now();
  let given = 0;
  return setInterval(() => {
    const due = ((performance.now() - begun) / periodMs) * tables.length;
    while (given < due) allow(tables[given++ % tables.length], 1);
  }, 1);
}

/**
 * Stops the play, and fails unless every move that was sent reaches both players.
 * @param {Table[]} tables
 */
export async function drain(tables) {
  for (const table of tables) table.credit = 0;
  await until("both players to get every move", 30, () => tables.every((table) => !table.busy));
}

/**
 * @param {Table} table
 * @param {number} moves
 */
function allow(table, moves) {
  table.credit += moves;
  table.play();
}
