// A tournament's two tables: its entrants, and the games of a round.
/** @import {Entrant, Pairing} from "../state/types.js" */
/** @import {Hall} from "./tournament.js" */
import { h } from "../../preact.js";
import { button, select } from "../../view/parts.js";
import { absence, score, stage, terms } from "../state/words.js";
import { club, fills, grid, panel, playerLink, quiet } from "./parts.js";

/** @param {string} short @param {string} title */
const abbreviation = (short, title) => h("abbr", { title }, short);

/** @param {Hall} hall */
export function Standings(hall) {
  const { table, organizes } = hall;
  const removes = organizes && table.status !== "over";
  const headers = [
    "#",
    "Name",
    "Points",
    abbreviation("Bu", "Buchholz: the opponents' points"),
    abbreviation(
      "SB",
      "Sonneborn-Berger: the beaten opponents' points, and half of those drawn with",
    ),
    ...(removes ? [h("span", { class: "unseen" }, "Remove")] : []),
  ];
  const rows = table.players.map((player, i) => row(player, hall, removes && removal(player, i)));
  return panel(
    "standings",
    stage(table),
    quiet(`${terms(table)}${table.chat ? "" : " · no chat"}`),
    rows.length ? grid(headers, rows) : h("p", null, "Nobody has entered yet."),
    h(
      "a",
      { id: "to-projector", href: `#${table.tournament}/projector`, target: "_blank" },
      "Open the projector view in a new tab",
    ),
  );
}

/** @param {Entrant} player @param {Hall} hall @param {import("../../preact.js").ComponentChild} last */
const row = (player, { entry }, last) =>
  h(
    "tr",
    { key: player.name, class: player.name === entry?.name ? "own" : undefined },
    h("td", null, player.rank),
    h(
      "th",
      { scope: "row" },
      player.registered
        ? [playerLink(player.name), h("em", null, "registered")]
        : h("bdi", null, player.name),
      absence(player) && h("em", null, absence(player)),
    ),
    h("td", null, h("b", null, player.points)),
    h("td", null, player.buchholz),
    h("td", null, player.sonneborn_berger),
    last,
  );

/** @param {Entrant} player @param {number} i */
const removal = ({ name, absent }, i) =>
  h(
    "td",
    null,
    absent !== "removed" &&
      button(`remove-${i}`, "×", club({ do: "ask", question: { about: "remove", name } }), {
        name: `Remove ${name}`,
      }),
  );

/** @param {Hall} hall */
export function Games({ page, table, organizes }) {
  const round = Number(page.fields.round) || table.round;
  const earlier = new Set(
    table.games.map((game) => game.round).filter((each) => each < table.round),
  );
  /** @type {[string, string][]} */
  const rounds = [...earlier].sort((a, b) => b - a).map((each) => [`${each}`, `${each}`]);
  return panel(
    "pairings",
    "Games",
    select(
      "round",
      "Round",
      page.fields.round,
      [["", `${table.round}, the latest`], ...rounds],
      fills("round"),
    ),
    h(
      "ul",
      { class: "list" },
      table.games
        .filter((game) => game.round === round)
        .map((game, i) => pairing(game, i, organizes)),
      table.byes
        .filter((bye) => bye.round === round)
        .map(({ name }) => h("li", null, h("bdi", null, name), " has a bye.")),
    ),
  );
}

/** @param {Pairing} game @param {number} i @param {boolean} organizes */
function pairing(game, i, organizes) {
  const { room, names, forfeit } = game;
  const result = score(game);
  const both = names.join(" and ");
  const verb = result ? "Replay" : "Watch";
  return h(
    "li",
    { key: both, class: "row" },
    h(
      "p",
      null,
      h("bdi", null, names[0]),
      h("b", null, ` ${result ?? "–"} `),
      h("bdi", null, names[1]),
      forfeit && h("em", null, "forfeit"),
    ),
    room &&
      !forfeit &&
      h("a", { href: `#${room}${result ? "/1" : ""}`, "aria-label": `${verb} ${both}` }, verb),
    organizes &&
      result &&
      button(`correct-${i}`, "Correct", club({ do: "ask", question: { about: "correct", game } }), {
        name: `Correct the result of ${both}`,
      }),
  );
}
