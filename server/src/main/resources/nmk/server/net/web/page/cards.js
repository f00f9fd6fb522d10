// The cards of Three Trios, and the two hands.
/** @import {Card, State} from "./protocol.js" */
import { byId, make } from "./dom.js";
import { SYMBOLS, cardName, cardValue } from "./words.js";

/** @param {Card} card */
export function face({ name, north, south, east, west }) {
  const values = [north, south, east, west].map((value) =>
    make("span", { "data-value": cardValue(value) }),
  );
  return make("span", { class: "card", "aria-hidden": "true" }, ...values, make("small", {}, name));
}

/**
 * @param {State} state
 * @param {{near: number, movable: boolean, chosen?: string, choose(name: string): void}} how
 */
export function drawHands(state, { near, movable, chosen, choose }) {
  for (const seat of [1, 2]) {
    const hand = byId(seat === near ? "near-hand" : "far-hand");
    const cards = state.hands?.[seat - 1];
    hand.hidden = !cards;
    if (!cards) continue;
    const symbol =
      state.players.find((p) => p.seat === seat)?.symbol ??
      (state.players[0].symbol === "R" ? "B" : "R");
    const open = movable && state.turn === seat;
    const focused = [...hand.children].findIndex((child) => child === document.activeElement);
    const buttons = cards.map((card) => {
      const button = make(
        "button",
        {
          "data-symbol": symbol,
          title: card.name,
          "aria-label": cardName(card),
          "aria-disabled": `${!open}`,
          "aria-pressed": `${open && card.name === chosen}`,
        },
        face(card),
      );
      if (open) button.onclick = () => choose(card.name);
      return button;
    });
    hand.ariaLabel = `${SYMBOLS[symbol]}'s hand`;
    hand.replaceChildren(...buttons);
    buttons[focused]?.focus();
  }
}
