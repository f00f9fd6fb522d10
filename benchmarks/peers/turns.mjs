// One server's driver process, which alternate.mjs forks. It sends a first message once its tables
// are seated. Then, given a number of milliseconds, it plays that long and answers with its moves.
import { setTimeout as sleep } from "node:timers/promises";
import { Driver, drain, play } from "./driver.mjs";
import { exitOnTrouble } from "./script.mjs";

exitOnTrouble();
process.on("disconnect", () => process.exit(0));

const [client, port, games, seed] = process.argv.slice(2);
const driver = await Driver.load(client, Number(port), Number(seed));
const tables = await driver.seat(Number(games));

process.on("message", async (ms) => {
  const before = driver.tally.moves;
  play(tables);
  await sleep(Number(ms));
  await drain(tables);
  process.send?.(driver.tally.moves - before);
});
process.send?.(0);
