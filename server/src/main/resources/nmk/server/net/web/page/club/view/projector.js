// A tournament on a wall: how to enter it, and then its standings and its running games.
/** @import {Game} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Table} from "../state/types.js" */
import { h } from "../../preact.js";
import { counted, minutes } from "../../state/words.js";
import { connection, sideName } from "../../view/parts.js";
import { linkTo } from "../state/route.js";
import { absence, score, stage, terms } from "../state/words.js";
import { Diagram, styleOf } from "./diagram.js";
import { qrCode } from "./parts.js";

/** More lines could not be read from afar. */
const MOST_LINES = 32;
const LINES_A_COLUMN = 16;

/** The width of the boards' area over its height, on a 16:9 and on a 4:3 screen, and of one board with its names. */
const SHAPE = { wide: 1.45, narrow: 1.05, board: 0.8 };

/** @param {import("./parts.js").Scene & {table: Table}} scene */
export function Projector({ state, page, table }) {
  const code = table.tournament;
  const link = linkTo(state, code);
  return h(
    "main",
    { id: "projector", class: table.status },
    h(
      "div",
      { class: "banner" },
      h("h1", { tabIndex: -1, "data-first": true }, stage(table)),
      connection(state),
      h("p", null, terms(table)),
      table.status === "playing" && [h("small", { id: "late-link" }, link), h("b", null, code)],
    ),
    table.status === "open" &&
      h(
        "div",
        { class: "call" },
        qrCode(link),
        h("p", { id: "big-code" }, code),
        h("p", null, link),
      ),
    standings(table),
    table.status === "playing" && games(state, table, page.boards ?? []),
  );
}

/** @param {Table} table */
function standings({ players, status }) {
  const open = status === "open";
  // While people enter, each looks for their own name, so the latest must be in sight.
  const shown = open ? players.slice(-MOST_LINES) : players.slice(0, MOST_LINES);
  const columns = status !== "playing" && shown.length > LINES_A_COLUMN ? 2 : 1;
  const lines = Math.ceil(shown.length / columns) || 1;
  const cut = shown.length < players.length ? `, ${shown.length} of ${players.length}` : "";
  return h(
    "section",
    { class: "ranking", style: { "--lines": lines, "--columns": columns } },
    h("h2", null, status === "playing" ? `Standings${cut}` : counted(players.length, "entrant")),
    h(
      "ol",
      null,
      shown.map((player) =>
        h(
          "li",
          { key: player.name, class: absence(player) && "quiet-line" },
          !open && h("span", { class: "rank" }, player.rank),
          h("bdi", null, player.name),
          absence(player) && h("small", null, absence(player)),
          !open && h("b", null, player.points),
        ),
      ),
    ),
  );
}

/** The number of columns in which so many boards are largest. @param {number} count @param {number} shape */
function columnsFor(count, shape) {
  const width = (/** @type {number} */ columns) =>
    Math.min(shape / columns, SHAPE.board / Math.ceil(count / columns));
  const choices = Array.from({ length: count }, (_, i) => i + 1);
  return choices.reduce((best, each) => (width(each) > width(best) ? each : best));
}

/** @param {State} state @param {Table} table @param {Game[]} boards */
function games(state, table, boards) {
  if (!boards.length) return results(table);
  const style = {
    "--wide": columnsFor(boards.length, SHAPE.wide),
    "--narrow": columnsFor(boards.length, SHAPE.narrow),
  };
  return h(
    "section",
    { class: "boards", "aria-label": "Running games", style },
    boards.map((game) =>
      h(
        "div",
        { key: game.room },
        h(
          "div",
          { class: "tile" },
          game.players.map((player) => side(state, game, player)),
          h(Diagram, { state, game }),
        ),
      ),
    ),
  );
}

/** @param {State} state @param {Game} game @param {Game["players"][number]} player */
function side(state, game, { seat, name, symbol }) {
  const style = styleOf(state, game);
  return h(
    "p",
    { class: game.turn === seat ? "to-move" : undefined },
    h("span", {
      class: `side ${style}-${symbol}`,
      role: "img",
      "aria-label": sideName(symbol, style === "stones"),
    }),
    h("bdi", null, name),
    game.score && h("b", null, game.score[seat - 1]),
    game.clocks && h("small", null, minutes(game.clocks[seat - 1])),
  );
}

/** Between two rounds. @param {Table} table */
function results({ games, round }) {
  const played = games.filter((game) => game.round === round).slice(0, LINES_A_COLUMN);
  return h(
    "section",
    { class: "ranking results", style: { "--lines": played.length || 1, "--columns": 1 } },
    h("h2", null, "This round"),
    h(
      "ol",
      null,
      played.map((game) =>
        h(
          "li",
          null,
          h("bdi", null, game.names[0]),
          h("b", null, score(game) ?? "–"),
          h("bdi", null, game.names[1]),
        ),
      ),
    ),
  );
}
