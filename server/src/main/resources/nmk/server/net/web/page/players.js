// The two players' plates, with their clocks.
/** @import {State} from "./protocol.js" */
import { byId, make } from "./dom.js";
import { SYMBOLS } from "./words.js";

const LOW_MS = 10000;
const TICK_MS = 200;
const clocks = [1, 2].map(() => make("span", { class: "clock", role: "timer" }));
/** @type {number[] | undefined} */
let told;
let toldAt = 0;
let running = 0;
let paused = false;

/** @param {State} state @param {number} you */
export function drawPlayers(state, you) {
  if (state.clocks !== told) [told, toldAt] = [state.clocks, Date.now()];
  running = state.status === "playing" ? state.turn : 0;
  paused = state.paused ?? false;
  tick();
  byId("players").replaceChildren(
    ...state.players.map(({ seat, name, symbol, connected }) => {
      const notes = [
        state.score && `${state.score[seat - 1]} cards`,
        seat === you && state.opponent !== "self" && "you",
        seat === 2 && state.opponent === "computer" && `level ${state.level}`,
        !connected && state.stats && "away",
      ];
      return make(
        "div",
        { class: seat === running ? "player turn" : "player", "data-symbol": symbol },
        make("i", { "data-symbol": symbol, role: "img", "aria-label": SYMBOLS[symbol] }),
        make("b", { title: name }, name),
        make("small", {}, told ? clocks[seat - 1] : "", notes.filter(Boolean).join(" · ")),
      );
    }),
  );
}

function tick() {
  told?.forEach((ms, index) => {
    const left = Math.max(0, index + 1 === running && !paused ? ms - (Date.now() - toldAt) : ms);
    const seconds = Math.ceil(left / 1000);
    const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    if (clocks[index].textContent !== text) clocks[index].textContent = text;
    clocks[index].classList.toggle("low", left < LOW_MS);
  });
}

setInterval(tick, TICK_MS);
