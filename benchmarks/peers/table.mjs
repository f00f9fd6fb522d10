// One pair of players. It judges the game itself, and throws when the server tells either player anything else.
import { CELLS, SIZE, wins } from "./rules.mjs";

/**
 * @typedef {object} Link How a table speaks to one kind of server.
 * @property {(seat: number, row: number, col: number) => void} move
 * @property {(seat: number) => void} again
 */

/** @typedef {{moves: number, games: number, latency: import("node:perf_hooks").RecordableHistogram}} Tally */

const BOTH = 0b110; // A bit for each seat.

export class Table {
  board = new Uint8Array(CELLS);
  free = Uint8Array.from({ length: CELLS }, (_, cell) => cell);
  ply = 0;
  turn = 0;
  row = 0;
  col = 0;
  winner = -1; // A seat, 0 for a draw, -1 while the game runs.
  sentAt = 0;
  credit = 0; // Moves that this table may still make.
  awaiting = { state: BOTH, moved: 0, over: 0 };

  onSeated = () => {};

  /**
   * @param {number} id
   * @param {number} seed
   * @param {Tally} tally Shared by all tables.
   * @param {(table: Table) => Link} open
   */
  constructor(id, seed, tally, open) {
    this.id = id;
    this.random = Math.imul(id + 1, 0x9e3779b1) ^ Math.imul(seed, 0x85ebca6b) || 1;
    this.tally = tally;
    /** @type {Promise<void>} Resolves when the first game has started. */
    this.seated = new Promise((resolve) => (this.onSeated = resolve));
    this.link = open(this);
  }

  get busy() {
    return (this.awaiting.state | this.awaiting.moved | this.awaiting.over) !== 0;
  }

  /** Makes the next move, if one is allowed and both players know all that has happened. */
  play() {
    if (this.busy || this.credit <= 0) return;
    this.credit--;
    const pick = this.ply + this.below(CELLS - this.ply);
    const cell = this.free[pick];
    this.free[pick] = this.free[this.ply];
    this.free[this.ply++] = cell;
    this.board[cell] = this.turn;
    this.row = Math.floor(cell / SIZE);
    this.col = cell % SIZE;
    this.winner = wins(this.board, this.row, this.col) ? this.turn : this.ply === CELLS ? 0 : -1;
    this.awaiting.moved = BOTH;
    if (this.winner >= 0) this.awaiting.over = BOTH;
    this.sentAt = performance.now();
    this.link.move(this.turn, this.row, this.col);
  }

  /**
   * @param {number} seat
   * @param {number} turn
   */
  started(seat, turn) {
    if (!this.heard("state", seat, turn === 1 || turn === 2)) return;
    this.board.fill(0);
    this.ply = 0;
    this.turn = turn;
    this.onSeated();
    this.play();
  }

  /**
   * @param {number} seat
   * @param {number} ply
   * @param {number} row
   * @param {number} col
   */
  moved(seat, ply, row, col) {
    if (seat !== this.turn)
      this.tally.latency.record(Math.ceil((performance.now() - this.sentAt) * 1000));
    if (!this.heard("moved", seat, ply === this.ply && row === this.row && col === this.col))
      return;
    this.tally.moves++;
    this.turn = 3 - this.turn;
    this.play();
  }

  /**
   * @param {number} seat
   * @param {number} winner
   */
  over(seat, winner) {
    if (!this.heard("over", seat, winner === this.winner && !(this.awaiting.moved & (1 << seat))))
      return;
    this.tally.games++;
    this.awaiting.state = BOTH;
    this.link.again(1);
    this.link.again(2);
  }

  /** @param {number} seat */
  lost(seat) {
    throw new Error(`table ${this.id}: the server closed seat ${seat}`);
  }

  /**
   * Ticks off an event, and says whether both players have it now.
   * @param {"state" | "moved" | "over"} event
   * @param {number} seat
   * @param {boolean} correct
   */
  heard(event, seat, correct) {
    if (!correct || !(this.awaiting[event] & (1 << seat))) {
      throw new Error(
        `table ${this.id}, ply ${this.ply}: seat ${seat} got a wrong or unexpected "${event}"`,
      );
    }
    return (this.awaiting[event] &= ~(1 << seat)) === 0;
  }

  /**
   * A seeded xorshift.
   * @param {number} limit
   */
  below(limit) {
    this.random ^= this.random << 13;
    this.random ^= this.random >>> 17;
    this.random ^= this.random << 5;
    return (this.random >>> 0) % limit;
  }
}
