// Seats a table's two players in a Colyseus room. Speaks the wire directly, to keep the driver light.
import http from "node:http";
import { pack, unpackMultiple } from "msgpackr";
import WebSocket from "ws";

const JOIN_ROOM = 10;
const ERROR = 11;
const ROOM_DATA = 13;
const agent = new http.Agent({ keepAlive: true });

/** @type {(port: number, path: string) => Promise<Record<string, string>>} */
const matchmake = (port, path) =>
  new Promise((resolve, reject) => {
    const headers = { "content-type": "application/json" };
    http
      .request(
        { host: "127.0.0.1", port, path: `/matchmake/${path}`, method: "POST", headers, agent },
        async (response) => {
          const body = Buffer.concat(await response.toArray()).toString();
          if (response.statusCode === 200) resolve(JSON.parse(body));
          else reject(new Error(`refused: ${body}`));
        },
      )
      .on("error", reject)
      .end("{}");
  });

/**
 * @param {number} port
 * @param {import("../table.mjs").Table} table
 * @returns {import("../table.mjs").Link}
 */
export function open(port, table) {
  /** @type {{send(data: string | Buffer): void}[]} */
  const sockets = [];
  /** @type {(seat: number, type: string, body: object | null) => void} */
  const send = (seat, type, body) =>
    sockets[seat].send(Buffer.concat([Buffer.of(ROOM_DATA), pack(type), pack(body)]));

  /**
   * @param {number} seat
   * @param {[string, Record<string, any>]} message
   */
  function receive(seat, [type, event]) {
    if (type === "moved") table.moved(seat, event.ply, event.row, event.col);
    else if (type === "over") table.over(seat, event.winner);
    else if (type === "state") table.started(seat, event.turn);
    else if (type === "error") throw new Error(`refused: ${event.code}`);
  }

  /**
   * @param {number} seat
   * @param {string} path
   */
  async function connect(seat, path) {
    const { processId, roomId, sessionId } = await matchmake(port, path);
    const socket = (sockets[seat] = new WebSocket(
      `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`,
    ));
    socket.on("close", () => table.lost(seat));
    socket.on("message", (/** @type {Buffer} */ data) => {
      if (data[0] === ROOM_DATA) receive(seat, unpackMultiple(data.subarray(1)));
      else if (data[0] === ERROR) throw new Error(`refused: ${data}`);
      else if (data[0] === JOIN_ROOM) {
        socket.send(Buffer.of(JOIN_ROOM));
        if (seat === 1) connect(2, `joinById/${roomId}`);
      }
    });
  }

  connect(1, "create/five");
  return {
    move: (seat, row, col) => send(seat, "move", { row, col }),
    again: (seat) => send(seat, "again", null),
  };
}
