// The shapes of docs/protocol.md, for the type checker. No browser loads this file.
/** @import {ClubEvent} from "../club/state/types.js" */

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{name: string, north: number, south: number, east: number, west: number}} Card
 * @typedef {{seat: number, name: string, symbol: string, connected: boolean, left?: boolean,
 *   forfeit?: number, registered?: boolean}} Player
 * @typedef {{games: number, wins: number[], draws: number, best: number}} Stats
 * @typedef {{winner: number, reason: string, length?: number, line?: Cell[]}} Result
 * @typedef {{offer: "again" | "undo" | "draw", seat: number}} Offer
 * @typedef {{row: number, col: number, card?: string}} Play
 * @typedef {Play & {ply: number, seat: number, symbol: string, turn: number, clocks?: number[],
 *   flipped?: Cell[], score?: number[], forbidden?: Cell[], choices?: string[]}} Move
 * @typedef {{game: string, rows: number, cols: number, k?: number, exact?: boolean,
 *   rules?: string[], opening?: number, rated?: boolean, room: string, players: Player[]}} Summary
 * @typedef {{opponent: string, level: number, first: number, private?: boolean}} Settings
 * @typedef {Summary & Settings & {status: string, board: string[], ply: number, turn: number,
 *   stats?: Stats, clocks?: number[], last?: Move, offer?: Offer, result?: Result,
 *   placed?: {row: number, col: number, card: Card}[], hands?: Card[][], score?: number[],
 *   paused?: boolean, forbidden?: Cell[], choices?: string[], taken?: string[]}} Game
 * @typedef {Summary & Settings & {number: number, grid?: string[], cards?: Card[], moves: Move[],
 *   taken?: string[], result?: Result}} GameRecord
 * @typedef {Summary & {status: string}} ListedRoom
 * @typedef {Summary & Result & {number: number, ended: number}} PastGame
 * @typedef {{seat: number, name: string, text: string, at: number, id?: string,
 *   heard?: {seats: number[], spectators: number}}} Said
 * @typedef {{type: "joined", room: string, seat: number, token?: string, grace: number,
 *   tournament?: string, round?: number, rounds?: number}} Joined
 * @typedef {{type: "error", code: string, message: string,
 *   ending?: {seat: number, result?: Result}}} Refusal
 * @typedef {{line: (Cell | Play)[], chance: number, wins_in?: number, margin?: number}} Outlook
 * @typedef {Outlook & {ply: number, mark?: "inaccuracy" | "mistake" | "blunder", reason?: string,
 *   better?: Outlook}} Verdict
 * @typedef {{good: boolean, reason: string, reply?: Cell | Play, next?: Cell | Play}} Tried
 * @typedef {{type: string, room?: string, token?: string, [field: string]: unknown}} Request
 * @typedef {{id?: string} & (Joined
 *   | Refusal
 *   | ClubEvent
 *   | {type: "welcome", server: string}
 *   | {type: "state"} & Game
 *   | {type: "moved"} & Move
 *   | {type: "over", stats: Stats, clocks?: number[]} & Result
 *   | {type: "offered"} & Offer
 *   | {type: "declined"} & Offer
 *   | {type: "withdrawn"} & Offer
 *   | {type: "presence", seat: number, connected: boolean, forfeit?: number}
 *   | {type: "left", seat: number}
 *   | {type: "said"} & Said
 *   | {type: "hinted", reason?: string} & Play
 *   | {type: "hinted", reason?: string, take: string}
 *   | {type: "recorded"} & GameRecord
 *   | {type: "rooms", rooms: ListedRoom[]}
 *   | {type: "games", games: PastGame[], next?: number}
 *   | {type: "position"} & Pick<Game, "game" | "rows" | "cols" | "board" | "ply" | "turn" | "hands">
 *   | {type: "analysis", lines: Outlook[]}
 *   | {type: "reviewed"} & Verdict
 *   | {type: "tried"} & Tried
 *   | {type: "puzzle", moves: Cell[], winning: Cell[]}
 *   | {type: "done"}
 *   | {type: "pong"}
 *   | {type: "closing", reason: string})} ServerEvent
 */
export {};
