// All that the page knows, what can change it, and what it can ask of the browser.
// No browser loads this file.
/** @import {Cell, Game, GameRecord, ListedRoom, Move, Offer, PastGame} from "./protocol.js" */
/** @import {Play, Refusal, Request, Said, ServerEvent} from "./protocol.js" */
/** @import {Job, KeptStudy, Study, StudyAct} from "../study/state/types.js" */
/** @import {Club, ClubAct, Entry, Keys} from "../club/state/types.js" */

/**
 * @typedef {object} State
 * @property {number} now
 * @property {"dialling" | "open" | "lost" | "replaced"} link
 * @property {string} server the name in the server's welcome
 * @property {Surroundings} surroundings
 * @property {Address} address
 * @property {Memory} memory
 * @property {Form} form
 * @property {Lobby} lobby
 * @property {Visit} [visit] there is one whenever the address names a room
 * @property {Study} [study] there is one whenever the address names one, and its code is loaded
 * @property {Club} [club] there is one once the club's code is loaded
 * @property {string} [player] the registered name that this browser has on this server
 * @property {Job} [job] what the server is doing for the study
 * @property {number} [jobs] how many have been asked for, which gives each its own id
 * @property {Request} [entering] the request for a room or a replay that awaits its answer
 * @property {{text: string, until: number}} [notice]
 * @property {string} spoken the latest news, for screen readers
 * @property {Effect[]} effects what the last event asks of the browser
 */

/**
 * One stay at one address. It is dropped whole when the address changes.
 * @typedef {object} Visit
 * @property {number} seat 0 for a spectator, and in a replay
 * @property {boolean} inside whether this connection is in the room
 * @property {boolean} [closed] whether the room is no more
 * @property {boolean} [seeksSeat] whether to look for a seat when the room's state comes
 * @property {number} graceMs
 * @property {string} [round] in a tournament, such as "round 2 of 5"
 * @property {Place} [takenOver] the seat that another window has taken from this one
 * @property {Refusal["ending"]} [ending] how the game ended for a seat that turned out to be gone
 * @property {Game} [game]
 * @property {Course} course
 * @property {Turn} turn
 * @property {Cell} [cursor] where the keyboard or a finger is on the board
 * @property {{clocks: number, presence: number[], stopped?: number}} times
 *   when the clocks and each seat's presence were told, and when the server was lost
 * @property {Said[]} chat
 * @property {string} draft the chat line that is being typed
 * @property {string} [saying] the part of it that is on its way
 * @property {number[]} winners by the game's number, of those that were seen to end
 * @property {boolean} [unheard] whether the last request of the player has had no answer
 * @property {boolean} [warned] whether the clock's warning has sounded
 * @property {"join" | "elsewhere" | "resign" | "leave" | "share" | "look" | "rules"} [dialog]
 */

/**
 * What ends with its game.
 * @typedef {object} Course
 * @property {number} serial tells the answer about this course from one about an earlier
 * @property {GameRecord} [record] how the game began
 * @property {Move[]} moves with gaps until the record has come
 * @property {Game} [shown] the earlier position that is on the board
 */

/**
 * What ends with its move.
 * @typedef {object} Turn
 * @property {boolean} [aiming] whether the cursor marks a move that a second tap will make
 * @property {string} [card]
 * @property {Play & {reason?: string}} [hint]
 * @property {{take: string, reason?: string}} [side] the hint for a choice of swap2
 * @property {Play} [sent] the move that the server has yet to confirm
 */

/**
 * @typedef {{room?: string, game?: number, study?: string, club?: string}} Address
 * @typedef {{origin: string, grids: Record<string, string[]>, coarse: boolean, wide: boolean,
 *   canShare: boolean}} Surroundings
 * @typedef {{room: string, seat: number, server: string, token?: string, until?: number,
 *   over?: boolean, leaving?: boolean}} Place
 * @typedef {PastGame & {server: string, seat: number}} OwnGame
 * @typedef {{marks: string, numbers: boolean, fromBottom: boolean, sound: boolean,
 *   warning: boolean}} Look
 * @typedef {{name: string | null, look: Partial<Look> | null, seats: Place[] | null,
 *   games: OwnGame[] | null, place: Place | null, study: KeptStudy | null, club: Keys | null,
 *   entry: Entry | null, muted: string[] | null}} Memory
 *   `place`, `study`, `entry` and `muted` are this tab's own
 * @typedef {{preset: string, rows: string, cols: string, k: string, opponent: string,
 *   level: string, clock: string, grid: string, ticked: string[], code: string}} Form
 * @typedef {{rooms?: ListedRoom[], games?: PastGame[], older?: number, page: number,
 *   askedAt: number}} Lobby
 */

/**
 * @typedef {{type: "heard", message: ServerEvent, at: number}
 *   | {type: "lost"}
 *   | {type: "tick", visible: boolean}
 *   | {type: "address", hash: string, how?: "push"}
 *   | {type: "unloaded"}
 *   | {type: "surroundings", found: Partial<Surroundings>}
 *   | {type: "copied", done: boolean}
 *   | {type: "name", name: string}
 *   | {type: "look", look: Partial<Look>}
 *   | {type: "download", room: string, game?: number}
 *   | {type: "study", act: StudyAct}
 *   | {type: "club", act: ClubAct}
 *   | {type: "mute", names: string[]}
 *   | LobbyAct
 *   | SeatAct
 *   | TableAct} Event
 * @typedef {{type: "form", change: Partial<Form>}
 *   | {type: "create"}
 *   | {type: "code"}
 *   | {type: "open", address: Address, place?: Place}
 *   | {type: "page", page: number}} LobbyAct
 * @typedef {{type: "sit", how: "own" | "free" | "none"}
 *   | {type: "takeBack"}
 *   | {type: "dialog", dialog?: Visit["dialog"]}
 *   | {type: "leave", sure?: boolean}} SeatAct
 * @typedef {{type: "cell", cell: Cell, unsure?: boolean}
 *   | {type: "cursor", by: Cell}
 *   | {type: "card", name: string}
 *   | {type: "step", ply: number}
 *   | {type: "ask", request: {type: string, offer?: Offer["offer"], take?: string}}
 *   | {type: "draft", text: string}
 *   | {type: "say"}
 *   | {type: "invite", by: "copy" | "share"}} TableAct
 * @typedef {{do: "send", request: Request}
 *   | {do: "dial" | "dialLater" | "hangUp" | "copy"}
 *   | {do: "go", hash: string, replace: boolean}
 *   | {do: "share", link: string}
 *   | {do: "sound", sound: "move" | "warning"}
 *   | {do: "save", name: string, text: string}} Effect
 */
export {};
