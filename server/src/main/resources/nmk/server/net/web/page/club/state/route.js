// The club's addresses, and the page that each of them begins with.
/** @import {State} from "../../state/types.js" */
/** @import {Page} from "./types.js" */

const FIRST_FIELDS = {
  name: "",
  code: "",
  format: "swiss",
  rounds: "",
  clock: "180+2",
  rated: false,
  level: "3",
  round: "",
  kind: "",
};

/** @param {string} [hash] what follows the # @returns {Page} */
export const newPage = (hash) => ({ hash, ...routeOf(hash), fields: FIRST_FIELDS, boardsDue: 0 });

/** @param {string} [hash] @returns {Pick<Page, "kind" | "subject">} */
function routeOf(hash) {
  if (!hash) return { subject: "" };
  const [first, second = "", ...rest] = hash.split(/[/=]/);
  const word = second.toLowerCase();
  if (first.toLowerCase() === "claim") return { kind: "claim", subject: second };
  if (first) return { kind: word ? "projector" : "tournament", subject: first.toUpperCase() };
  if (word === "player") return { kind: "player", subject: decoded(rest.join("/")) };
  return { kind: word === "organize" ? "organize" : "club", subject: "" };
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} name */
export const playerHash = (name) => `#/player/${encodeURIComponent(name)}`;

/** The address by which other devices reach a page. @param {State} state @param {string} hash */
export const linkTo = ({ surroundings }, hash) => new URL(`#${hash}`, surroundings.origin).href;
