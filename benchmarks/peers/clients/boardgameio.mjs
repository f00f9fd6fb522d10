// Seats a table's two players in a boardgame.io match. Speaks Socket.IO's wire directly, to keep the driver light.
import WebSocket from "ws";

const EVENT = "42/five,";

/**
 * @param {number} port
 * @param {import("../table.mjs").Table} table
 * @returns {import("../table.mjs").Link}
 */
export function open(port, table) {
  /** @type {{send(data: string | Buffer): void}[]} */
  const sockets = [];
  const games = [0, 0, 0]; // By seat. Syncing to an unknown match creates it, the cheapest way to a new game.
  /** @param {number} seat */
  const match = (seat) => `${table.id}-${games[seat]}`;
  /** @param {number} seat */
  const player = (seat) => String(seat - 1);
  /** @type {(seat: number, ...event: unknown[]) => void} */
  const send = (seat, ...event) => sockets[seat].send(EVENT + JSON.stringify(event));
  /** @param {number} seat */
  const sync = (seat) => send(seat, "sync", match(seat), player(seat), null, 2);

  /**
   * @param {number} seat
   * @param {any[]} message
   */
  function receive(seat, [type, , state, log]) {
    if (type === "sync") table.started(seat, 1);
    if (type !== "update") return;
    const [row, col] = log[0].action.payload.args;
    table.moved(seat, state._stateID, row, col);
    if (state.ctx.gameover) table.over(seat, state.ctx.gameover.winner);
  }

  for (const seat of [1, 2]) {
    const socket = (sockets[seat] = new WebSocket(
      `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`,
    ));
    socket.on("close", () => table.lost(seat));
    socket.on("message", (/** @type {Buffer} */ data) => {
      const text = data.toString();
      if (text.startsWith(EVENT)) receive(seat, JSON.parse(text.slice(EVENT.length)));
      else if (text.startsWith("40/five"))
        sync(seat); // In the game's namespace.
      else if (text.startsWith("0"))
        socket.send("40/five,"); // Opened.
      else if (text === "2") socket.send("3"); // Ping, pong.
    });
  }

  return {
    move(seat, row, col) {
      const action = {
        type: "MAKE_MOVE",
        payload: { type: "place", args: [row, col], playerID: player(seat) },
      };
      send(seat, "update", action, table.ply - 1, match(seat), player(seat));
    },
    again(seat) {
      games[seat]++;
      sync(seat);
    },
  };
}
