// All that a study knows, and what can change it. No browser loads this file.
/** @import {Cell, Game, GameRecord, Outlook, Play, Verdict} from "../../state/protocol.js" */
/** @import {Turn} from "../../state/types.js" */

/**
 * What outlives a reload.
 * @typedef {object} KeptStudy
 * @property {string} hash the address that it belongs to
 * @property {"review" | "analysis" | "puzzles" | "open"} kind
 * @property {string} preset the front page's name for the game, where there is no record
 * @property {Setup} setup
 * @property {Line} line what is to be on the board
 * @property {GameRecord} [record] the game under review, in a study's seats
 * @property {number} opening how many of its first moves are not to be marked
 * @property {Record<number, Verdict>} verdicts by the move's number
 * @property {boolean} reviewed whether all of them have come
 * @property {boolean} best whether the best moves are to be shown
 * @property {Retry} [retry]
 * @property {Puzzle} [puzzle]
 * @property {Placing} [placing]
 */

/**
 * What a reload may lose, because the server tells it again or it lasts only a moment.
 * @typedef {object} Passing
 * @property {{line: Line, game: Game}} [seen] what is on the board, which lags until the server answers
 * @property {Outlook[]} lines the best ones from that position
 * @property {boolean} [analysed] whether they are as deep as they get
 * @property {number} [preview] which of them is drawn on the board
 * @property {Play} [attempt] the answer that the server has yet to judge
 * @property {string} [feedback] what was said of the last one
 * @property {string} [said] what screen readers were last told of the position
 * @property {Turn} turn
 * @property {Cell} [cursor]
 * @property {string} draft the text in the field for a game
 * @property {{text: string}} [loading] the text that the server is reading
 * @property {Partial<Record<Job["kind"], string>>} refused why the server would not do a job
 * @property {"look" | "play"} [dialog]
 * @typedef {KeptStudy & Passing} Study
 */

/**
 * @typedef {Record<string, unknown>} Setup the game's fields of a request
 * @typedef {{moves: Play[], ply: number}} Line the first `ply` moves are on the board
 * @typedef {{ply: number, solved?: boolean}} Retry a marked move for which a better is sought
 * @typedef {{length: number, left: number, start?: number, winning?: Play[], answer?: Play[]}}
 *   Puzzle `start` is the ply at which it was set, once it has come
 * @typedef {{stones: [Play[], Play[]], side: number, sent?: boolean}} Placing
 *   stones that are being set up by hand, X's first
 * @typedef {{kind: "load" | "puzzle" | "try" | "position" | "review" | "analysis",
 *   about: unknown, id?: string}} Job it is replaced when its kind or what it is about changes
 */

/**
 * @typedef {{type: "step", ply: number}
 *   | {type: "gameMove", ply: number}
 *   | {type: "follow", rank: number}
 *   | {type: "preview", rank?: number}
 *   | {type: "better", ply: number}
 *   | {type: "retry", ply: number}
 *   | {type: "best" | "unaim" | "askAgain" | "playOn" | "answer" | "analysePuzzle"}
 *   | {type: "puzzle", length: number}
 *   | {type: "preset", preset: string}
 *   | {type: "dialog", dialog: Study["dialog"]}
 *   | PlacingAct
 *   | {type: "draft", text: string}
 *   | {type: "load", text: string}
 *   | {type: "unreadable", why: string}} StudyAct
 * @typedef {{type: "placing", how: "begin" | "clear" | "cancel" | "finish"}
 *   | {type: "side", side: number}} PlacingAct
 */
export {};
