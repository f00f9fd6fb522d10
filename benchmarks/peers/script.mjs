// What the scripts share: their options, and ending at the first sign of trouble.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

/**
 * @param {unknown} error
 * @returns {never}
 */
export function fail(error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

/** Turns errors and signals into an ordinary exit, whose handlers stop the servers. */
export function exitOnTrouble() {
  process.on("uncaughtException", fail);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => fail(signal));
}

/**
 * Reads the command line. An option whose default is a number takes only whole numbers.
 * @template {Record<string, number | string>} T
 * @param {T} defaults
 * @param {string} usage
 * @returns {{options: T, operands: string[]}}
 */
export function readArguments(defaults, usage) {
  const { values, positionals } = parseArgs({
    options: Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" }])),
    allowPositionals: true,
  });
  const given = Object.entries(values).map(([name, value]) => {
    if (typeof defaults[name] === "string") return [name, value];
    return /^\d+$/.test(String(value)) ? [name, Number(value)] : fail(usage);
  });
  return { options: { ...defaults, ...Object.fromEntries(given) }, operands: positionals };
}

/**
 * Waits until a test passes, and fails if that takes too long.
 * @param {string} what
 * @param {number} seconds
 * @param {() => boolean | Promise<boolean>} test
 */
export async function until(what, seconds, test) {
  for (const end = Date.now() + seconds * 1000; !(await test()); await sleep(10)) {
    if (Date.now() > end) fail(`waited ${seconds} s for ${what}`);
  }
}
