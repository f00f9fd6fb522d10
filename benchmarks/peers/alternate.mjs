// Compares servers whose drivers take short turns, so that all meet the same drift in the
// machine's speed. See README.md.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { exitOnTrouble, fail, readArguments } from "./script.mjs";
import { KNOWN, Server } from "./server.mjs";

const USAGE = `node alternate.mjs [--games G] [--seconds S] [--warmup S] [--rounds R] [--seed N] SERVER...
A SERVER is ${[...KNOWN.keys()].join(", ")}, LABEL=COMMAND or LABEL:PEER=COMMAND.`;
const DEFAULTS = { games: 1000, seconds: 10, warmup: 10, rounds: 5, seed: 1 };
const TURN_MS = 300;

/** @typedef {{label: string, client: string, command: string}} Entry */
/** @typedef {{speed: number, userUs: number, kernelUs: number, rssMiB: number}} Result */

/** A running server and its driver process, for one round. */
class Contestant {
  #moves = 0;
  #server;
  #driver;
  #before;

  /** @param {Entry} entry */
  static async start(entry) {
    const contestant = new Contestant(entry, await Server.start(entry.command));
    await once(contestant.#driver, "message");
    return contestant;
  }

  /**
   * @param {Entry} entry
   * @param {Server} server
   */
  constructor({ label, client }, server) {
    this.#server = server;
    this.#before = server.usage();
    const args = [client, server.port, options.games, options.seed].map(String);
    this.#driver = fork(new URL("turns.mjs", import.meta.url), args);
    this.#driver.on("exit", () => fail(`the driver of ${label} ended`));
  }

  /** @param {number} ms */
  async play(ms) {
    this.#driver.send(ms);
    const [moves] = await once(this.#driver, "message");
    this.#moves += moves;
  }

  startCounting() {
    this.#moves = 0;
    this.#before = this.#server.usage();
  }

  /** @returns {Result} All CPU time since startCounting, in this server's turns or not. */
  result() {
    const after = this.#server.usage();
    const user = after.user - this.#before.user;
    const kernel = after.kernel - this.#before.kernel;
    return {
      speed: this.#moves / (user + kernel),
      userUs: (user * 1e6) / this.#moves,
      kernelUs: (kernel * 1e6) / this.#moves,
      rssMiB: after.rssKiB / 1024,
    };
  }

  async stop() {
    this.#driver.removeAllListeners("exit").disconnect();
    await once(this.#driver, "exit");
    await this.#server.stop();
  }
}

/**
 * @param {string} operand
 * @returns {Entry}
 */
function readEntry(operand) {
  const labelled = /^([^:=]+)(?::(\w+))?=(.+)$/s.exec(operand);
  if (!labelled) return { label: operand, ...(KNOWN.get(operand) ?? fail(USAGE)) };
  const [, label, peer = "nmk", command] = labelled;
  if (!/\bPORT\b/.test(command)) fail(`the command of ${label} must listen on PORT`);
  return { label, client: (KNOWN.get(peer) ?? fail(USAGE)).client, command };
}

/**
 * @param {Entry[]} order
 * @returns {Promise<Map<Entry, Result>>}
 */
async function playRound(order) {
  const contestants = [];
  for (const entry of order) contestants.push(await Contestant.start(entry));
  for (const contestant of contestants) await contestant.play(options.warmup * 1000);

  // The pauses let a server finish its work before the count starts, and before it ends.
  await sleep(TURN_MS);
  for (const contestant of contestants) contestant.startCounting();
  for (let played = 0; played < options.seconds * 1000; played += TURN_MS) {
    for (const contestant of contestants) await contestant.play(TURN_MS);
  }
  await sleep(TURN_MS);
  const results = new Map(contestants.map((contestant, i) => [order[i], contestant.result()]));

  for (const contestant of contestants) await contestant.stop();
  return results;
}

/**
 * The median, then the lowest and the highest in brackets.
 * @param {number[]} values
 * @param {number} digits
 */
function summary(values, digits) {
  const sorted = [...values].sort((a, b) => a - b);
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  return `${median.toFixed(digits)} (${sorted[0].toFixed(digits)}-${sorted[last].toFixed(digits)})`;
}

/**
 * Prints a Markdown table. A ratio is taken within each round, where both met the same drift.
 * @param {Result[][]} results By server, then by round.
 */
function report(results) {
  const rows = results.map((rounds, i) => {
    /** @type {(field: keyof Result, digits: number) => string} */
    const column = (field, digits) =>
      summary(
        rounds.map((result) => result[field]),
        digits,
      );
    const ratios = rounds.map((result, round) => result.speed / results[0][round].speed);
    return [
      entries[i].label,
      column("speed", 0),
      summary(ratios, 3),
      column("userUs", 2),
      column("kernelUs", 2),
      column("rssMiB", 0),
    ];
  });
  const head = [
    "server",
    "moves a CPU-second",
    `against ${entries[0].label}`,
    "user µs a move",
    "kernel µs a move",
    "resident MiB",
  ];
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  for (const row of [head, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`);
  }
}

exitOnTrouble();
const { options, operands } = readArguments(DEFAULTS, USAGE);
if (!operands.length || !options.games || !options.seconds || !options.rounds) fail(USAGE);
const entries = operands.map(readEntry);

/** @type {Result[][]} */
const results = entries.map(() => []);
for (let round = 0; round < options.rounds; round++) {
  // Each round begins with the next server, so that none is always the first to start.
  const order = entries.map((_, i) => entries[(i + round) % entries.length]);
  for (const [entry, result] of await playRound(order))
    results[entries.indexOf(entry)].push(result);
  const speeds = entries.map(({ label }, i) => `${label} ${results[i][round].speed.toFixed(0)}`);
  console.error(`round ${round + 1} of ${options.rounds}: ${speeds.join(", ")}`);
}
report(results);
