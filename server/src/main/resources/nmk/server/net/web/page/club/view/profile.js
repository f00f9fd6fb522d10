// A player's page: the ratings, a chart of one of them, and the latest games.
/** @import {Played, Profile as Player} from "../state/types.js" */
/** @import {Scene} from "./parts.js" */
import { h } from "../../preact.js";
import { counted } from "../../state/words.js";
import { select } from "../../view/parts.js";
import { rating } from "../state/words.js";
import { fills, panel, quiet } from "./parts.js";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const FIRST_RATING = 1500;
const CHART = { left: 40, right: 330, top: 12, bottom: 148, step: 100 };

/** @param {Scene & {profile: Player}} scene */
export function Profile({ page, profile: { ratings, games } }) {
  const shown = ratings.find(({ kind }) => kind === page.fields.kind) ?? ratings.at(0);
  /** @type {[string, string][]} */
  const kinds = ratings.map((each) => [each.kind, `${each.kind}: ${rating(each)}`]);
  return [
    panel(
      "rating",
      shown ? `Rating ${rating(shown)}` : "Rating",
      shown
        ? [
            select("kind", "Kind of game", shown.kind, kinds, fills("kind")),
            chart(course(games, shown)),
            quiet(
              `That is after ${counted(shown.games, "rated game")}. Level ${shown.level} of the computer is about as strong.`,
            ),
          ]
        : quiet("There is no rated game yet."),
    ),
    panel(
      "played",
      "Games",
      games.length ? h("ul", { class: "list" }, games.map(played)) : quiet("None so far."),
    ),
  ];
}

/** The ratings in the order of time, from the very first if no game is missing. @param {Played[]} games @param {Player["ratings"][number]} shown */
function course(games, shown) {
  const values = games.flatMap((game) =>
    game.kind === shown.kind && game.rating ? [game.rating] : [],
  );
  // The list's times are too coarse to order quick games, but the latest rating is known.
  const earlier = values.filter(
    (_, i) => i !== values.findIndex((v) => Math.abs(v - shown.rating) < 0.01),
  );
  return [
    ...(values.length === shown.games ? [FIRST_RATING] : []),
    ...earlier.toReversed(),
    shown.rating,
  ];
}

/** @param {number[]} values */
function chart(values) {
  const { left, right, top, bottom, step } = CHART;
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.floor(Math.max(...values) / step) * step + step;
  const y = (/** @type {number} */ value) =>
    bottom - ((value - low) / (high - low)) * (bottom - top);
  const x = (/** @type {number} */ i) =>
    right - ((values.length - 1 - i) / (values.length - 1 || 1)) * (right - left);
  const last = values[values.length - 1];
  const label = `The rating went from ${Math.round(values[0])} to ${Math.round(last)}.`;
  return h(
    "svg",
    { id: "rating-chart", viewBox: "0 0 340 160", role: "img", "aria-label": label },
    [low, (low + high) / 2, high].map((value) => [
      h("path", { d: `M${left} ${y(value)}H${right}` }),
      h("text", { x: left - 5, y: y(value) + 4 }, value),
    ]),
    h("polyline", { points: values.map((value, i) => `${x(i)},${y(value)}`).join(" ") }),
    h("circle", { cx: right, cy: y(last), r: 4 }),
  );
}

/** @param {Played} game */
function played({ room, number, kind, points, rating, ended }) {
  const result = points === 1 ? "Won" : points ? "Drew" : "Lost";
  const note = `${DATES.format(ended * 1000)} · ${rating ? `rating ${Math.round(rating)}` : "not rated"}`;
  return h(
    "li",
    { class: "row" },
    h("p", null, `${result} at ${kind}`, h("small", null, note)),
    room &&
      h(
        "a",
        { href: `#${room}/${number}`, "aria-label": `Replay game ${number} of room ${room}` },
        "Replay",
      ),
  );
}
