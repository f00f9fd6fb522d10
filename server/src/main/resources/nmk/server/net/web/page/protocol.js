// The shapes of docs/protocol.md, for the type checker. No browser loads this file.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{name: string, north: number, south: number, east: number, west: number}} Card
 * @typedef {{seat: number, name: string, symbol: string, connected: boolean,
 *   left?: boolean}} Player
 * @typedef {{games: number, wins: number[], draws: number, best: number}} Stats
 * @typedef {{winner: number, reason: string, length?: number, line?: Cell[]}} Result
 * @typedef {{offer: "again" | "undo" | "draw", seat: number}} Offer
 * @typedef {{row: number, col: number, card?: string}} Play
 * @typedef {Play & {ply: number, seat: number, symbol: string, turn: number, clocks?: number[],
 *   flipped?: Cell[], score?: number[]}} Move
 * @typedef {{game: string, rows: number, cols: number, k?: number, exact?: boolean,
 *   rules?: string[], room: string, players: Player[]}} Summary
 * @typedef {Summary & {status: string, board: string[], ply: number, turn: number,
 *   opponent: string, level: number, first: number, stats?: Stats, clocks?: number[], last?: Move,
 *   offer?: Offer, result?: Result, placed?: {row: number, col: number, card: Card}[],
 *   hands?: Card[][], score?: number[], paused?: boolean}} State
 * @typedef {Summary & {opponent: string, level: number, first: number, grid?: string[],
 *   cards?: Card[], moves: Move[], result?: Result}} GameRecord
 * @typedef {{type: "joined", room: string, seat: number, token?: string, grace: number}} Joined
 * @typedef {{type: string, [field: string]: unknown}} Request
 * @typedef {Joined
 *   | {type: "welcome", server: string}
 *   | {type: "state"} & State
 *   | {type: "moved"} & Move
 *   | {type: "over", stats: Stats, clocks?: number[]} & Result
 *   | {type: "offered"} & Offer
 *   | {type: "declined"} & Offer
 *   | {type: "presence", seat: number, connected: boolean}
 *   | {type: "left", seat: number}
 *   | {type: "said", name: string, text: string, at: number, heard?: object}
 *   | {type: "hinted", reason?: string} & Play
 *   | {type: "recorded"} & GameRecord
 *   | {type: "rooms", rooms: (Summary & {status: string})[]}
 *   | {type: "games", games: (Summary & Result & {number: number})[]}
 *   | {type: "pong"}
 *   | {type: "closing", reason: string}
 *   | {type: "error", code: string, message: string, ending?: object}} ServerEvent
 */
export {};
