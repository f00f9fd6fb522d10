// The page's loop: an event makes the next state, whose effects are carried out and which is drawn.
/** @import {Effect, Event} from "./state/types.js" */
import { WIDE, askServer, copyLink, go, saveFile, surroundings } from "./io/browser.js";
import { noteControls } from "./io/settling.js";
import { Socket } from "./io/socket.js";
import { sound } from "./io/sound.js";
import { recall, remember } from "./io/storage.js";
import { h, render } from "./preact.js";
import { firstState, next } from "./state/next.js";
import { App, tabTitle } from "./view/app.js";
import { onAct } from "./view/parts.js";

const TICK_MS = 250;

/** The studies put their own in place of these. */
let page = { next, App, tabTitle };
/** @type {typeof import("./club/page.js") | undefined} */
let club;
/** @type {import("./io/pacing.js").Pacing | undefined} */
let pacing;
let state = firstState(recall(), surroundings());
/** @param {import("./state/protocol.js").ServerEvent} message */
const hear = (message, at = Date.now()) => dispatch({ type: "heard", message, at });
const socket = new Socket({
  heard: (message) => (pacing ? pacing.add(message) : hear(message)),
  dropped: () => pacing?.clear(),
  lost: () => dispatch({ type: "lost" }),
});

/** What a plain game does not use. @type {{needed(): unknown, load(): Promise<unknown>, asked?: unknown}[]} */
const LATER = [
  { needed: () => state.address.study, load: async () => (page = await import("./study/page.js")) },
  {
    needed: () => state.address.club ?? state.memory.club,
    load: async () => (club = await import("./club/page.js")),
  },
  {
    needed: () => state.visit?.game?.hands,
    async load() {
      const [{ Pacing }] = await Promise.all([import("./io/pacing.js"), import("./view/cards.js")]);
      pacing ??= new Pacing(hear);
    },
  },
];

/** @param {Event} event */
function dispatch(event) {
  const before = { ...state, memory: recall() };
  state = club?.next(before, event, Date.now(), page.next) ?? page.next(before, event, Date.now());
  remember(state.memory);
  state.effects.forEach(carryOut);
  draw();
  for (const part of LATER) {
    if (!part.needed()) part.asked = undefined;
    else {
      part.asked ??= part.load().then(
        () => dispatch({ type: "tick", visible: false }),
        () => dispatch({ type: "unloaded" }),
      );
    }
  }
}

/** @param {Effect} effect */
function carryOut(effect) {
  switch (effect.do) {
    case "send":
      return socket.send(effect.request);
    case "dial":
    case "dialLater":
    case "hangUp":
      return socket[effect.do]();
    case "go":
      return go(effect.hash, effect.replace);
    case "copy":
      return dispatch({ type: "copied", done: copyLink() });
    case "share":
      // It fails when the person closes the sheet, which needs no answer.
      return void navigator.share({ url: effect.link }).catch(() => {});
    case "sound":
      return sound(effect.sound);
    case "save":
      return saveFile(effect.name, effect.text);
  }
}

function draw() {
  const focused = document.activeElement;
  render(h(page.App, { state, club: club?.view(state) }), document.body);
  const title = club?.tabTitle(state) ?? page.tabTitle(state);
  if (document.title !== title) document.title = title;
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-first]"))?.focus({
      preventScroll: true,
    });
  }
  noteControls();
}

onAct(dispatch);
addEventListener("hashchange", () => dispatch({ type: "address", hash: location.hash }));
WIDE.onchange = () => dispatch({ type: "surroundings", found: { wide: WIDE.matches } });
setInterval(() => dispatch({ type: "tick", visible: !document.hidden }), TICK_MS);
dispatch({ type: "address", hash: location.hash });
// A player logs in before entering a room.
await Promise.all(LATER.map(({ asked }) => asked));
socket.dial();
dispatch({ type: "surroundings", found: await askServer() });
