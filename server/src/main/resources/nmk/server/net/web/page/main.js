// The page's loop: an event makes the next state, whose effects are carried out and which is drawn.
/** @import {Effect, Event} from "./state/types.js" */
import { WIDE, askServer, copyLink, go, saveFile, surroundings } from "./io/browser.js";
import { Pacing } from "./io/pacing.js";
import { noteControls } from "./io/settling.js";
import { Socket } from "./io/socket.js";
import { sound } from "./io/sound.js";
import { recall, remember } from "./io/storage.js";
import { h, render } from "./preact.js";
import { firstState, next } from "./state/next.js";
import { App, tabTitle } from "./view/app.js";
import { onAct } from "./view/parts.js";

const TICK_MS = 250;

/** The studies put their own in place of these, once they are loaded. */
let page = { next, App, tabTitle };
/** @type {Promise<void> | undefined} */
let studies;
let state = firstState(recall(), surroundings());
const pacing = new Pacing((message, at) => dispatch({ type: "heard", message, at }));
const socket = new Socket({
  heard: (message) => pacing.add(message),
  dropped: () => pacing.clear(),
  lost: () => dispatch({ type: "lost" }),
});

/** @param {Event} event */
function dispatch(event) {
  state = page.next({ ...state, memory: recall() }, event, Date.now());
  remember(state.memory);
  state.effects.forEach(carryOut);
  draw();
  if (state.address.study) studies ??= loadStudies();
}

async function loadStudies() {
  const loaded = await import("./study/page.js").catch(() => (studies = undefined));
  page = loaded ?? page;
  dispatch(loaded ? { type: "tick", visible: false } : { type: "unloaded" });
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
  render(h(page.App, { state }), document.body);
  const title = page.tabTitle(state);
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
socket.dial();
dispatch({ type: "surroundings", found: await askServer() });
