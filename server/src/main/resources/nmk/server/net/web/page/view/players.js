// The two players' plates, with their clocks.
/** @import {Player} from "../state/protocol.js" */
/** @import {Scene} from "./room.js" */
import { h } from "../preact.js";
import { lookOf } from "../state/memory.js";
import { hasOpenSides } from "../state/swap2.js";
import { LOW_TIME_MS, graceLeft, timeLeft, you } from "../state/visit.js";
import { counted, minutes } from "../state/words.js";
import { sideName } from "./parts.js";

/** @param {Scene} scene */
export const Players = (scene) =>
  h(
    "div",
    { id: "players" },
    scene.game.players.map((player) => plate(scene, player)),
  );

/** @param {Scene} scene @param {Player} player */
function plate(scene, player) {
  const { state, visit, game, stones } = scene;
  const { seat, name } = player;
  const symbol = hasOpenSides(game) ? undefined : player.symbol;
  const ms = timeLeft(state, visit, seat);
  const low = ms !== undefined && ms < LOW_TIME_MS && lookOf(state).warning;
  const toMove = game.status === "playing" && game.turn === seat;
  return h(
    "div",
    { key: seat, class: toMove ? "player turn" : "player", "data-symbol": symbol },
    symbol
      ? h("i", { "data-symbol": symbol, role: "img", "aria-label": sideName(symbol, stones) })
      : h("span", { class: "unsided" }, "?"),
    h("b", { title: name }, h("bdi", null, name)),
    h("small", null, notes(scene, player)),
    ms !== undefined &&
      h("span", { class: low ? "clock low" : "clock", role: "timer" }, minutes(ms)),
  );
}

/** @param {Scene} scene @param {Player} player */
function notes({ state, visit, game, shown }, { seat, connected, left, registered }) {
  const grace = graceLeft(state, visit, seat);
  if (!state.address.game && left) return "has left";
  if (!state.address.game && !connected) return grace ? `away, ${minutes(grace)}` : "away";
  return [
    seat === you(visit) && "you",
    seat === 2 && game.opponent === "computer" && `level ${game.level}`,
    shown.score && counted(shown.score[seat - 1], "card"),
    registered && "registered",
  ]
    .filter(Boolean)
    .join(" · ");
}
