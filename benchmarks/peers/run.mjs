// Starts one server, plays five-in-a-row against it, and prints one JSON line. See README.md.
import { setTimeout as sleep } from "node:timers/promises";
import { Driver, drain, pace, play } from "./driver.mjs";
import { exitOnTrouble, fail, readArguments } from "./script.mjs";
import { KNOWN, Server } from "./server.mjs";

const USAGE = `node run.mjs <${[...KNOWN.keys()].join("|")}> [--games G] [--seconds S]
  [--pace MS] [--idle N] [--warmup S] [--seed N] [--command "... PORT ..."]`;
const DEFAULTS = { games: 100, seconds: 10, pace: 0, idle: 0, warmup: 5, seed: 1, command: "" };

/** @param {number} value */
const round = (value, digits = 0) => Number(value.toFixed(digits));

function sample() {
  const { user, kernel, rssKiB } = server.usage();
  const { moves, games } = driver.tally;
  const own = process.cpuUsage();
  const time = performance.now() / 1000;
  return {
    time,
    moves,
    games,
    cpu: user + kernel,
    kernel,
    rssKiB,
    driver: (own.user + own.system) / 1e6,
  };
}

/**
 * What seated, silent players add to a fresh server, once a first 100 have loaded its code.
 * @param {number} connections
 */
async function measureIdle(connections) {
  await driver.seat(50);
  await sleep(2000);
  const before = server.usage().rssKiB;
  const idle = 2 * (await driver.seat(Math.ceil(connections / 2))).length;
  await sleep(5000);
  const after = server.usage().rssKiB;
  return {
    idle,
    idleRssMiB: round(after / 1024),
    rssKiBPerIdleConnection: round((after - before) / idle, 2),
  };
}

exitOnTrouble();
const { options, operands } = readArguments(DEFAULTS, USAGE);
const known = KNOWN.get(operands[0]);
if (!known || operands.length > 1 || !options.games || !options.seconds) fail(USAGE);

const server = await Server.start(options.command || known.command);
const driver = await Driver.load(known.client, server.port, options.seed);
const idle = options.idle ? await measureIdle(options.idle) : {};
const tables = await driver.seat(options.games);

// The warm-up is always a closed loop, so that a paced run meets compiled code too.
play(tables);
await sleep(options.warmup * 1000);
let pacer;
if (options.pace) {
  await drain(tables);
  pacer = pace(tables, options.pace);
  await sleep(2000);
}

const { latency } = driver.tally;
latency.reset();
const first = sample();
await sleep(options.seconds * 1000);
const last = sample();
const [p50Ms, p99Ms] = [50, 99].map((percent) => latency.percentile(percent) / 1000);
clearInterval(pacer);
await drain(tables);

/** @param {keyof typeof first} field */
const spent = (field) => last[field] - first[field];
console.log(
  JSON.stringify({
    server: operands[0],
    games: options.games,
    pace: options.pace,
    seconds: round(spent("time"), 1),
    moves: spent("moves"),
    gamesFinished: spent("games"),
    movesPerSecond: round(spent("moves") / spent("time")),
    movesPerCpuSecond: round(spent("moves") / spent("cpu")),
    p50Ms,
    p99Ms,
    rssMiB: round(last.rssKiB / 1024),
    serverCores: round(spent("cpu") / spent("time"), 2),
    serverKernelShare: round(spent("kernel") / spent("cpu"), 2),
    driverCores: round(spent("driver") / spent("time"), 2),
    ...idle,
  }),
);
process.exit(0);
