// What follows the # in the page's address: nothing, ROOM, or ROOM/N for a recorded game.
/** @import {Address} from "./types.js" */

/**
 * Whatever follows the code and the number is left out, such as the full stop of a sentence.
 * @param {string} text a hash, a whole link, or a code
 * @returns {Address}
 */
export function parseAddress(text) {
  const [, room, game] = /([a-z\d]{1,32})(?:\/(\d{1,9}))?/i.exec(text.replace(/.*#/, "")) ?? [];
  return { room: room?.toUpperCase(), game: Number(game) || undefined };
}

/** @param {Address} address */
export const hashOf = ({ room, game }) => (room ? `#${room}${game ? `/${game}` : ""}` : "");
