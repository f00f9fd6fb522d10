// What the club adds to the state and to the protocol. No browser loads this file.
/** @import {Game, Request, Summary} from "../../state/protocol.js" */

/**
 * @typedef {object} Club
 * @property {Page} page
 * @property {string} [loginKey] the key that this connection has logged in with
 * @property {string} [entryToken] the entrant's token that this connection has shown
 * @property {boolean} [playsOn] whether the person has asked to be paired again, with no answer yet
 * @property {number} retryAt before this, nothing that the server was too busy for is asked again
 * @property {{room: string, number?: number}} [ratedGame] the one whose new rating is awaited
 */

/**
 * One stay at one of the club's addresses. It is dropped whole when the address changes.
 * @typedef {object} Page
 * @property {string} [hash]
 * @property {"club" | "organize" | "player" | "claim" | "tournament" | "projector"} [kind]
 * @property {string} subject the code or the name in the address
 * @property {Fields} fields
 * @property {string} [asked] the request for the page's content that this connection has sent
 * @property {string} [missing] why there is no content
 * @property {Question} [question]
 * @property {string} [claim] the code that is claimed as soon as there is a connection
 * @property {{code: string, until: number}} [shared]
 * @property {Leaders} [leaders]
 * @property {Profile} [profile]
 * @property {Table} [table]
 * @property {Game[]} [boards]
 * @property {number} boardsDue
 * @property {{game: Game, seat: number}} [last] the entrant's game that has just ended
 * @property {boolean} [arriving] whether the opponent has yet to take their seat in this round
 * @property {Gathering} [gathering]
 */

/**
 * An export that is being fetched, one request at a time.
 * @typedef {object} Gathering
 * @property {"standings" | "results" | "games"} what
 * @property {Request[]} requests those that are not answered yet
 * @property {boolean} [sent] whether the first of them is on its way
 * @property {string} text the file so far
 */

/**
 * @typedef {{name: string, code: string, format: string, rounds: string, clock: string,
 *   rated: boolean, level: string, round: string, kind: string}} Fields
 * @typedef {{about: "retire" | "finish" | "forget" | "claim"}
 *   | {about: "remove", name: string}
 *   | {about: "correct", game: Pairing}} Question
 * @typedef {{server: string, name: string, key: string}} Account
 * @typedef {{server: string, tournament: string, token: string, name?: string, at: number}} Ticket
 *   an entrant's has a `name`, and an organizer's has none
 * @typedef {{accounts: Account[], tickets: Ticket[]}} Keys
 * @typedef {Ticket & {out?: boolean, absent?: Entrant["absent"]}} Entry
 *   one that is `out` does not come back by itself
 */

/**
 * @typedef {{rating: number, deviation: number, games: number}} Rating
 * @typedef {{kind: string, players: (Rating & {name: string})[], next?: number}} Leaders
 * @typedef {{room?: string, number: number, kind: string, points: number, rating?: number,
 *   ended: number}} Played
 * @typedef {{name: string, ratings: (Rating & {kind: string, level: number})[],
 *   games: Played[]}} Profile
 * @typedef {{rank: number, name: string, points: number, buchholz: number,
 *   sonneborn_berger: number, absent?: "away" | "withdrawn" | "removed",
 *   registered?: boolean, offline?: boolean}} Entrant
 * @typedef {{round: number, room?: string, names: string[], winner?: number,
 *   forfeit?: boolean}} Pairing
 * @typedef {{round: number, name: string}} Bye
 * @typedef {Omit<Summary, "room" | "players"> & {tournament: string, format: string,
 *   clock: {seconds: number, increment: number}, paused: boolean, chat: boolean,
 *   status: "open" | "playing" | "over", round: number, rounds: number, players: Entrant[],
 *   games: Pairing[], byes: Bye[]}} Table
 * @typedef {{type: "registered", name: string, key: string}
 *   | {type: "logged_in", name: string}
 *   | {type: "shared", code: string, seconds: number}
 *   | {type: "players"} & Leaders
 *   | {type: "profile"} & Profile
 *   | {type: "organized", tournament: string, token: string}
 *   | {type: "entered", tournament: string, name: string, token: string}
 *   | {type: "tournament"} & Table
 *   | {type: "exported", text: string, next?: number}
 *   | {type: "boards", boards: Game[]}} ClubEvent
 */

/**
 * @typedef {{do: "register" | "share" | "forget"} | {do: "claim", sure?: boolean}} AccountAct
 * @typedef {{do: "enter" | "retire"} | {do: "return", ticket: Ticket}} EntrantAct
 * @typedef {{do: "organize" | "start"}
 *   | {do: "direct", order: {action: string, [field: string]: unknown}}} OrganizerAct
 * @typedef {AccountAct | EntrantAct | OrganizerAct
 *   | {do: "fill", change: Partial<Fields>}
 *   | {do: "ask", question: Question}
 *   | {do: "more" | "copy"}
 *   | {do: "export", what: "standings" | "results" | "games"}} ClubAct
 */
export {};
