// node servers/boardgameio.mjs PORT
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { CELLS, SIZE, onBoard, wins } from "../rules.mjs";

/** @typedef {{board: string, winner: number | null}} State */

const five = {
  name: "five",
  disableUndo: true,
  // The board is one string, to keep the state small. `deltaState` stays off: computing patches costs more CPU.
  setup: () => ({ board: ".".repeat(CELLS), winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /**
     * @param {{G: State, playerID: string}} context
     * @param {number} row
     * @param {number} col
     */
    place({ G, playerID }, row, col) {
      const cell = row * SIZE + col;
      if (!onBoard(row) || !onBoard(col) || G.board[cell] !== ".") return INVALID_MOVE;
      const board = G.board.slice(0, cell) + playerID + G.board.slice(cell + 1);
      const winner = wins(board, row, col) ? Number(playerID) + 1 : board.includes(".") ? null : 0;
      return { board, winner };
    },
  },
  /** @param {{G: State}} context */
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
};

// `port` is handed to listen() as it is, which is the only way to name the address.
await Server({ games: [five], origins: [] }).run({
  port: { port: Number(process.argv[2]), host: "127.0.0.1" },
});
