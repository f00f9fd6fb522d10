// node servers/colyseus.mjs PORT
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { CELLS, SIZE, onBoard, wins } from "../rules.mjs";

/** @typedef {{userData: number, send(type: string, body: object): void}} Client */
/** @typedef {{row?: number, col?: number}} Move */

class FiveInARow extends Room {
  maxClients = 2;
  patchRate = 60_000; // Moves are broadcast at once, with no synchronised state. (null would start a faster clock timer.)
  board = new Uint8Array(CELLS);
  starter = 2;
  turn = 0;
  ply = 0;
  waitingFor = new Set();

  onCreate() {
    this.onMessage("move", (/** @type {Client} */ client, /** @type {Move} */ move) =>
      this.move(client, move),
    );
    this.onMessage("again", (/** @type {Client} */ client) => {
      if (this.waitingFor.delete(client.userData) && this.waitingFor.size === 0) this.start();
    });
  }

  /** @param {Client} client */
  onJoin(client) {
    client.userData = this.clients.length; // The seat.
    if (client.userData === 2) this.start();
  }

  start() {
    this.board.fill(0);
    this.ply = 0;
    this.turn = this.starter = 3 - this.starter;
    this.broadcast("state", { turn: this.turn });
  }

  /**
   * @param {Client} client
   * @param {Move} move
   */
  move(client, { row = -1, col = -1 } = {}) {
    const seat = client.userData;
    if (seat !== this.turn) return client.send("error", { code: "not_your_turn" });
    if (!onBoard(row) || !onBoard(col) || this.board[row * SIZE + col]) {
      return client.send("error", { code: "illegal_move" });
    }
    this.board[row * SIZE + col] = seat;
    const ply = ++this.ply;
    const won = wins(this.board, row, col);
    this.turn = won || ply === CELLS ? 0 : 3 - seat;
    this.broadcast("moved", { ply, seat, row, col, turn: this.turn });
    if (this.turn === 0) {
      this.waitingFor.add(1).add(2);
      this.broadcast("over", { winner: won ? seat : 0 });
    }
  }
}

// Pings are off, as nmk sends no heartbeats either.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("five", FiveInARow);
await server.listen(Number(process.argv[2]), "127.0.0.1");
