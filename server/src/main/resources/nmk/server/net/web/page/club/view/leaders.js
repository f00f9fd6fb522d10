// The leader board of one kind of game.
/** @import {Scene} from "./parts.js" */
import { h } from "../../preact.js";
import { button } from "../../view/parts.js";
import { rating } from "../state/words.js";
import { club, gameChoice, grid, panel, playerLink, quiet } from "./parts.js";

/** @param {Scene} scene */
export function Leaders({ state, page: { leaders, missing } }) {
  const rows = leaders?.players.map((player, i) =>
    h(
      "tr",
      { key: player.name, class: player.name === state.player ? "own" : undefined },
      h("td", null, i + 1),
      h("th", { scope: "row" }, playerLink(player.name)),
      h("td", null, rating(player)),
      h("td", null, player.games),
    ),
  );
  return panel(
    "leaders",
    "Leader board",
    gameChoice(state),
    rows?.length && !missing
      ? grid(["#", "Name", "Rating", "Games"], rows)
      : quiet(missing ?? (rows ? "Nobody has played a rated game of this kind yet." : "…")),
    leaders?.next !== undefined && button("more", "Show more", club({ do: "more" })),
  );
}
