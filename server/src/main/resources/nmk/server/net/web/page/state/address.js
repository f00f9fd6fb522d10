// What follows the # in the page's address: ROOM, then /N for a recorded game, then /STUDY.
/** @import {Address} from "./types.js" */

const ADDRESS =
  /^\/(review|analysis|puzzles|open)|([a-zA-Z\d]{1,32})(?:\/(\d{1,9}))?(?:\/(review))?/;
const CLUB = /^(\/(club|organize|player\/\S+)|claim=\w+|t\w{6}\b(\/projector)?)/i;

/**
 * Whatever follows is left out, such as the full stop of a sentence.
 * @param {string} text a hash, a whole link, or a code
 * @returns {Address}
 */
export function parseAddress(text) {
  const hash = text.replace(/.*#/, "").trim();
  const [club] = CLUB.exec(hash) ?? [];
  if (club) return { club };
  const [, alone, room, game, study = alone] = ADDRESS.exec(hash) ?? [];
  return { room: room?.toUpperCase(), game: Number(game) || undefined, ...(study && { study }) };
}

/** @param {Address} address */
export const hashOf = ({ room = "", game, study, club }) =>
  club ? `#${club}` : room || study ? `#${[room, ...[game, study].filter(Boolean)].join("/")}` : "";
