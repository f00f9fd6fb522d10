// Seats a table's two players over the line protocol.
import net from "node:net";
import { K, SIZE } from "../rules.mjs";

const buffer = Buffer.alloc(65536);

/**
 * @param {number} port
 * @param {import("../table.mjs").Table} table
 * @returns {import("../table.mjs").Link}
 */
export function open(port, table) {
  /** @type {net.Socket[]} */
  const sockets = [];
  /** @type {(seat: number, request: object) => unknown} */
  const send = (seat, request) => sockets[seat].write(JSON.stringify(request) + "\n");

  /**
   * @param {number} seat
   * @param {Record<string, any>} event
   */
  function receive(seat, event) {
    if (event.type === "moved") table.moved(seat, event.ply, event.row, event.col);
    else if (event.type === "over") table.over(seat, event.winner);
    else if (event.type === "state" && event.status === "playing") table.started(seat, event.turn);
    else if (event.type === "joined" && seat === 1) connect(2, { type: "join", room: event.room });
    else if (event.type === "error") throw new Error(`refused: ${JSON.stringify(event)}`);
  }

  /**
   * @param {number} seat
   * @param {object} request
   */
  function connect(seat, request) {
    let rest = "";
    /** @param {number} length */
    const callback = (length) => {
      const lines = (rest + buffer.toString("latin1", 0, length)).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) receive(seat, JSON.parse(line));
      return true; // Go on reading.
    };
    sockets[seat] = net.connect({
      host: "127.0.0.1",
      port,
      noDelay: true,
      onread: { buffer, callback },
    });
    sockets[seat].on("close", () => table.lost(seat));
    send(seat, request);
  }

  connect(1, { type: "create", opponent: "human", rows: SIZE, cols: SIZE, k: K });
  return {
    move: (seat, row, col) => send(seat, { type: "move", row, col }),
    again: (seat) => send(seat, { type: "again" }),
  };
}
