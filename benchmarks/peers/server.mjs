// Starts a server on loopback, reads what it has used from /proc, and stops it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fail, until } from "./script.mjs";

/** @typedef {{user: number, kernel: number, rssKiB: number}} Usage CPU times are in seconds. */

const TICKS_PER_SECOND = 100; // The unit of CPU time in /proc.

/** @param {string} file */
const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} store */
const nmk = (store) =>
  `${quoted(here("../../nmk"))} serve --bind 127.0.0.1 --port PORT --store ${store} --rate 0`;

/** @param {string} name */
function peer(name) {
  return `NODE_ENV=production ${quoted(process.execPath)} ${quoted(here(`servers/${name}.mjs`))} PORT`;
}

/** The servers known by name: how each starts, and which file in clients/ speaks to it. */
export const KNOWN = new Map([
  ["nmk", { client: "nmk", command: nmk("memory") }],
  ["nmk-disk", { client: "nmk", command: nmk("FOLDER") }],
  ["colyseus", { client: "colyseus", command: peer("colyseus") }],
  ["boardgameio", { client: "boardgameio", command: peer("boardgameio") }],
]);

/** A server in a process group of its own, which ends at the latest when this process does. */
export class Server {
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), "nmk-peers-"));
  #child;

  /** @param {string} command For bash. PORT becomes a free port, and FOLDER an empty folder. */
  static async start(command) {
    const server = new Server(command, await freePort());
    await until("the server to listen", 300, () => listens(server.port));
    return server;
  }

  /**
   * @param {string} command
   * @param {number} port
   */
  constructor(command, port) {
    this.port = port;
    const data = path.join(this.#folder, "data");
    const log = path.join(this.#folder, "log");
    fs.mkdirSync(data);
    const line = command.replace(/\b(PORT|FOLDER)\b/g, (word) =>
      word === "PORT" ? String(port) : quoted(data),
    );
    const errors = fs.openSync(log, "w");
    this.#child = spawn("bash", ["-c", line], {
      detached: true,
      stdio: ["ignore", "ignore", errors],
    });
    fs.closeSync(errors);
    this.#child.on("exit", (code, signal) => {
      const lastWords = fs.readFileSync(log, "utf8").slice(-2000);
      fail(`${line}\n${lastWords}\nThe server ended (${code ?? signal}).`);
    });
    process.on("exit", this.#discard);
  }

  /** @returns {Usage} The sum over the server's processes. */
  usage() {
    const processes = this.#processes();
    /** @param {keyof Usage} field */
    const sum = (field) => processes.reduce((total, usage) => total + usage[field], 0);
    return { user: sum("user"), kernel: sum("kernel"), rssKiB: sum("rssKiB") };
  }

  async stop() {
    process.off("exit", this.#discard);
    const ended = once(this.#child.removeAllListeners("exit"), "exit");
    this.#discard();
    await ended;
  }

  #discard = () => {
    if (this.#processes().length > 0) process.kill(-Number(this.#child.pid), "SIGKILL");
    fs.rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  };

  /** @returns {Usage[]} */
  #processes() {
    const pids = fs.readdirSync("/proc").filter(Number);
    return pids.flatMap((pid) => {
      try {
        const afterName = fs.readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, "");
        const stat = afterName.split(" ").map(Number);
        const group = stat[2];
        if (group !== this.#child.pid) return [];
        const [user, kernel, childUser, childKernel] = stat
          .slice(11, 15)
          .map((ticks) => ticks / TICKS_PER_SECOND);
        const status = fs.readFileSync(`/proc/${pid}/status`, "utf8");
        const rssKiB = Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
        return [{ user: user + childUser, kernel: kernel + childKernel, rssKiB }];
      } catch {
        return []; // It has just ended.
      }
    });
  }
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/** @param {number} port */
function listens(port) {
  const socket = net.connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
