// Applies what the server reports to a state. No rule of either game is here.
/** @import {GameRecord, Move, ServerEvent, State} from "./protocol.js" */

/** @param {State} state @param {ServerEvent} event @returns {State} */
export function after(state, event) {
  switch (event.type) {
    case "moved":
      return played(state, event);
    case "over": {
      const { stats, clocks } = event;
      return { ...state, status: "over", turn: 0, result: event, offer: undefined, stats, clocks };
    }
    case "offered":
      return { ...state, offer: event };
    case "declined":
      return { ...state, offer: undefined };
    case "presence":
      return withPresence(state, event.seat, event.connected);
    case "left":
      return { ...withPresence(state, event.seat, false), offer: undefined };
    default:
      return state;
  }
}

/** @param {State} state @param {number} seat @param {boolean} connected */
function withPresence(state, seat, connected) {
  return {
    ...state,
    players: state.players.map((p) => (p.seat === seat ? { ...p, connected } : p)),
  };
}

/** @param {State} state @param {Move} move @returns {State} */
function played(state, move) {
  const { row, col, ply, turn, clocks, score } = move;
  const board = [...state.board];
  for (const [r, c] of [[row, col], ...(move.flipped ?? [])]) {
    board[r] = board[r].slice(0, c) + move.symbol + board[r].slice(c + 1);
  }
  const card = state.hands?.flat().find(({ name }) => name === move.card);
  const hands = state.hands?.map((hand) => hand.filter((held) => held !== card));
  const placed = card && [...(state.placed ?? []), { row, col, card }];
  return { ...state, board, ply, turn, clocks, score, hands, placed, last: move };
}

/** A recorded game after `ply` moves. @param {GameRecord} record @param {number} ply @returns {State} */
export function replayed(record, ply) {
  const { grid, cards, players, moves, result, first } = record;
  const board =
    grid?.map((row) => row.replaceAll("C", ".")) ??
    Array(record.rows).fill(".".repeat(record.cols));
  const hands =
    cards &&
    players.map(({ symbol }) =>
      symbol === "R" ? cards.slice(0, cards.length / 2) : cards.slice(cards.length / 2),
    );
  /** @type {State} */
  const start = {
    ...record,
    status: "over",
    rows: board.length,
    cols: board[0].length,
    board,
    hands,
    score: hands?.map((hand) => hand.length),
    ply: 0,
    turn: first,
    result: ply === moves.length ? result : undefined,
  };
  return { ...moves.slice(0, ply).reduce(played, start), clocks: undefined };
}
