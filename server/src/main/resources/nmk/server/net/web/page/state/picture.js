// Applies what the server reports to a game, as the console's Picture does. No rule is here.
/** @import {Game, GameRecord, Move, Player, ServerEvent} from "./protocol.js" */

/** @param {Game} game @param {ServerEvent} event @returns {Game} */
export function after(game, event) {
  switch (event.type) {
    case "state":
      return event;
    case "moved":
      return played(game, event);
    case "over": {
      const { stats, clocks } = event;
      const ended = { status: "over", turn: 0, offer: undefined, paused: undefined };
      return { ...game, ...ended, result: event, stats, clocks };
    }
    case "offered":
      return { ...game, offer: event };
    case "declined":
    case "withdrawn":
      return { ...game, offer: undefined };
    case "presence":
      return withPresence(game, event.seat, { connected: event.connected, forfeit: event.forfeit });
    case "left": {
      const gone = { connected: false, left: true, forfeit: undefined };
      return event.seat ? { ...withPresence(game, event.seat, gone), offer: undefined } : game;
    }
    default:
      return game;
  }
}

/** @param {Game} game @param {number} seat @param {Partial<Player>} presence */
function withPresence(game, seat, presence) {
  const both = game.opponent === "self";
  const players = game.players.map((p) => (both || p.seat === seat ? { ...p, ...presence } : p));
  return { ...game, players };
}

/** @param {Game} game @param {Move} move @returns {Game} */
function played(game, move) {
  const { row, col, ply, turn, clocks, score, forbidden, choices } = move;
  const board = [...game.board];
  for (const [r, c] of [[row, col], ...(move.flipped ?? [])]) {
    board[r] = board[r].slice(0, c) + move.symbol + board[r].slice(c + 1);
  }
  const card = game.hands?.flat().find(({ name }) => name === move.card);
  const hands = game.hands?.map((hand) => hand.filter((held) => held !== card));
  const placed = card && [...(game.placed ?? []), { row, col, card }];
  return {
    ...game,
    board,
    ply,
    turn,
    clocks,
    score,
    forbidden,
    choices,
    hands,
    placed,
    last: move,
  };
}

/** A recorded game after these of its moves. @param {GameRecord} record @param {Move[]} moves */
export function replayed(record, moves) {
  const { grid, cards, players, first } = record;
  const board =
    grid?.map((row) => row.replaceAll("C", ".")) ??
    Array(record.rows).fill(".".repeat(record.cols));
  const hands =
    cards &&
    players.map(({ symbol }) =>
      symbol === "R" ? cards.slice(0, cards.length / 2) : cards.slice(cards.length / 2),
    );
  /** @type {Game} */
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
    result: undefined,
  };
  return { ...moves.reduce(played, start), clocks: undefined };
}
