// The cards of Three Trios, the hands, and the rules in words. A plain game does not load this.
/** @import {Card, Game} from "../state/protocol.js" */
/** @import {Visit} from "../state/types.js" */
import { h } from "../preact.js";
import { you } from "../state/visit.js";
import { VARIANTS, counted, moved } from "../state/words.js";
import { act, later, sideName } from "./parts.js";

export const cardStyles = () =>
  h("link", {
    rel: "stylesheet",
    href: "view/cards.css",
    onError: ({ currentTarget: link }) =>
      setTimeout(() => link.setAttribute("href", `view/cards.css?${Date.now()}`), 2000),
  });

/** @param {Card} card */
const cardName = ({ name, north, south, east, west }) =>
  `${name}: north ${north}, south ${south}, east ${east}, west ${west}`;

/** @param {Card} card */
const face = ({ name, north, south, east, west }) =>
  h(
    "span",
    { class: "card", key: name, "aria-hidden": true },
    [north, south, east, west].map((value) =>
      h("span", { "data-value": value === 10 ? "A" : value }),
    ),
    h("small", null, name),
  );

/** @param {{game: Game, seat: number, near: boolean, open: boolean, chosen?: string}} props */
export function Hand({ game, seat, near, open, chosen }) {
  const cards = game.hands?.[seat - 1] ?? [];
  const [anyone] = game.players;
  const symbol = (anyone.seat === seat) === (anyone.symbol === "R") ? "R" : "B";
  const dealt = ((game.hands?.flat().length ?? 0) + (game.placed?.length ?? 0)) / 2;
  return h(
    "div",
    {
      id: near ? "near-hand" : "far-hand",
      class: "hand",
      role: "group",
      style: { "--dealt": dealt },
      "data-symbol": symbol,
      "aria-label": `${sideName(symbol, false)}'s hand of ${counted(cards.length, "card")}`,
    },
    cards.map((card) =>
      h(
        "button",
        {
          key: card.name,
          title: card.name,
          "data-symbol": symbol,
          "aria-label": cardName(card),
          "aria-disabled": !open,
          "aria-pressed": card.name === chosen,
          onClick: () => open && act({ type: "card", name: card.name }),
        },
        face(card),
      ),
    ),
    // The hand keeps its size as it empties, and so the board keeps its place.
    Array.from({ length: dealt - cards.length }, (_, i) => h("span", { key: i, class: "gap" })),
  );
}

/** @param {Game} game */
const cardRules = ({ rules = [] }) =>
  h(
    "ul",
    { class: "rules" },
    h(
      "li",
      null,
      "Pick a card, then an empty cell. Each side of a card has a value, and A is ten.",
    ),
    h(
      "li",
      null,
      `Where your card touches an opposing one, and your side is the ${rules.includes("reverse") ? "lower" : "higher"},`,
      " that card flips to your colour and attacks its own neighbours.",
    ),
    h(
      "li",
      null,
      "When the grid is full, whoever owns more cards wins. A card in hand counts too.",
    ),
    rules.flatMap((rule) =>
      VARIANTS[rule]
        ? [h("li", null, h("b", null, `${VARIANTS[rule][0]}. `), VARIANTS[rule][1])]
        : [],
    ),
  );

/** @param {Game} game @param {Visit} visit */
function latestMoves(game, visit) {
  const side = game.rules?.includes("reverse") ? "lower" : "higher";
  const latest = visit.course.moves.slice(-2).map((move) => moved(game, move, you(visit)));
  return latest.join(" ") || `Pick a card, then a cell. The ${side} side wins, and A is ten.`;
}

export const CARDS = { Hand, cardName, cardRules, cardStyles, face, latestMoves };
later.cards = CARDS;
