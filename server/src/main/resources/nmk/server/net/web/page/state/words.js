// The game in sentences, for the eye and for screen readers.
/** @import {Game, Move, Offer, Play, Player, Refusal} from "./protocol.js" */
/** @import {Result, Said, Stats, Summary} from "./protocol.js" */

export const OFFERS = { again: "a rematch", undo: "taking a move back", draw: "a draw" };

/** @type {Record<string, [name: string, rule: string]>} */
export const VARIANTS = {
  reverse: ["Reverse", "The lower side wins, and not the higher."],
  fallen_ace: ["Fallen ace", "When 1 and A meet, the one that would lose wins."],
  same: ["Same", "If two sides of your card equal the sides that they touch, those cards flip."],
  plus: [
    "Plus",
    "If two sides of your card make equal sums with the sides that they touch, those cards flip.",
  ],
};

/** Those of K in a row. @type {Record<string, string>} */
export const LINE_RULES = {
  renju:
    "The starter may not make six, two fours or two open threes at once. Such points are crossed out.",
  caro: "A line does not win if it is too long, or if the other side holds both its ends.",
  swap2: "The starter places three stones, and the other player picks a side.",
};

/** The server's own sentences for these speak of tokens, plies and requests. @type {Record<string, string>} */
const REFUSALS = {
  not_playing: "That cannot be done at this point of the game.",
  not_your_turn: "It is not your turn.",
  not_allowed: "That is no longer on offer.",
  not_in_room: "You are no longer in this room.",
  no_such_room: "That game is no longer kept.",
  rate_limited: "That was too much at once. Wait a moment, and try again.",
};

/** @param {Refusal} error */
export const refusal = ({ code, message }) => REFUSALS[code] ?? message;

/** A to Z, then AA. @param {number} col @returns {string} */
export const letters = (col) =>
  (col < 26 ? "" : letters(Math.floor(col / 26) - 1)) + String.fromCharCode(65 + (col % 26));

/** @param {number} row @param {number} col */
export const cellName = (row, col) => letters(col) + (row + 1);

/** @param {Play} play */
export const playName = ({ card, row, col }) => (card ? `${card} on ` : "") + cellName(row, col);

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} ms */
export function minutes(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** As it begins a sentence. @param {{players: Player[]}} game @param {number} seat */
export function nameOf(game, seat) {
  const name = game.players.find((p) => p.seat === seat)?.name ?? "";
  // The server lets no person have this name.
  return name === "computer" ? "The computer" : name;
}

/** @param {Summary} game */
export const boardName = ({ game, rows, cols, k, exact }) =>
  game === "trios"
    ? `Three Trios ${rows}×${cols}`
    : `${rows}×${cols}, ${exact ? "exactly " : ""}${k} in a row`;

/** @param {Summary} game */
export const particulars = ({ rules = [], opening, rated }) => [
  ...(rated ? ["rated"] : []),
  ...rules.map((rule) => VARIANTS[rule]?.[0] ?? rule),
  ...(opening ? [`${counted(opening, "move")} preset`] : []),
];

/** @param {Summary} game */
export const title = (game) => [boardName(game), ...particulars(game)].join(", ");

/** @param {Game} game @param {Move} move @param {number} [you] */
export function moved(game, move, you) {
  const s = move.seat === you ? "" : "s";
  const flipped = move.flipped?.map((cell) => cellName(...cell)).join(", ");
  const who = s ? nameOf(game, move.seat) : "You";
  return `${who} play${s} ${playName(move)}${flipped ? ` and flip${s} ${flipped}` : ""}.`;
}

/** @param {Play & {reason?: string}} play */
export const hint = (play) => `Try ${playName(play)}${play.reason ? `: it ${play.reason}` : ""}.`;

/** @param {number} moves */
export const undone = (moves) =>
  `The last ${moves === 1 ? "move was" : `${moves} moves were`} taken back.`;

/** @param {Game} game @param {Offer} open @param {number} you */
export function offer(game, open, you) {
  // An undo takes back the asker's last move, and with it the reply, if there is one.
  const both = open.offer === "undo" && game.turn === open.seat && game.last?.seat !== open.seat;
  const choice = open.offer === "undo" && game.taken?.[(game.ply - 3) / 2];
  const what = choice
    ? "going back to before the choice"
    : both
      ? "taking two moves back"
      : OFFERS[open.offer];
  return open.seat === you
    ? `You proposed ${what}.`
    : `${nameOf(game, open.seat)} proposes ${what}.`;
}

/** @type {Record<string, string>} */
const DRAWS = {
  abandoned: "The game was abandoned.",
  time: "A draw: time ran out, but the other player could make no line.",
  agreed: "A draw by agreement.",
  dead: "A draw: neither side can make a line any more.",
};

/** @type {Record<string, string>} */
const WINS = { resign: " by resignation", time: " on time", abandoned: " by forfeit" };

/** @param {{players: Player[], score?: number[]}} game @param {Result} result @param {number} [you] */
export function outcome(game, { winner, reason, length }, you) {
  if (!winner) return DRAWS[reason] ?? "A draw.";
  const { score } = game;
  const cards =
    reason === "cards" && score && `, ${score[winner - 1]} cards to ${score[2 - winner]}`;
  const how = cards || (length ? ` with ${length} in a row` : (WINS[reason] ?? ""));
  return `${winner === you ? "You win" : `${nameOf(game, winner)} wins`}${how}.`;
}

/** How a game ended for a player who has come back too late. @param {{seat: number, result?: Result}} ending */
export function ending({ seat, result }) {
  if (!result) return "You were away for too long, and lost the seat. The game has no result.";
  const { winner, reason } = result;
  if (!winner) return "The game ended with no winner while you were away.";
  return `While you were away, you ${winner === seat ? "won" : "lost"}${WINS[reason] ?? ""}.`;
}

/** @param {Game} game @param {number} you */
export function status(game, you) {
  if (game.result) return outcome(game, game.result, you);
  if (game.status === "waiting") return "Waiting for a second player…";
  if (game.status === "over") return "This game is not finished.";
  if (!game.turn) return "";
  if (game.turn === you) return game.choices ? "Your choice." : "Your move.";
  if (game.opponent === "computer" && game.turn === 2) return "The computer is thinking…";
  return `${nameOf(game, game.turn)} to ${game.choices ? "pick a side" : "move"}.`;
}

/** @param {Game} game */
export const position = (game) =>
  game.last ? `Move ${game.ply}: ${moved(game, game.last)}` : "The start.";

/** @param {Game} game @param {Stats} stats */
export function sitting(game, { wins, draws, best }) {
  const parts = game.players.map(({ name, seat }) => `${wins[seat - 1]} for ${name}`);
  return `Wins: ${parts.join(", ")}. Draws: ${draws}.${best ? ` Longest line: ${best}.` : ""}`;
}

/** The two marks keep a name in another script from reordering the sentence. @param {Said} line */
export const chatLine = ({ seat, name, text }) =>
  `\u2068${name}\u2069${seat ? "" : " (watching)"}: ${text}`;

/** Who got a line, where that is not everybody. @param {Said} line */
export function audience({ heard }) {
  if (!heard || heard.seats.length) return "";
  return heard.spectators ? "heard only by spectators" : "heard by nobody else";
}
