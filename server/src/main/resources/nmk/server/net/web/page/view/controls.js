// The two rows of buttons below the board.
/** @import {Cell} from "../state/protocol.js" */
/** @import {Scene} from "./room.js" */
import { h } from "../preact.js";
import { hashOf } from "../state/address.js";
import { ownSeat } from "../state/entering.js";
import { lookOf } from "../state/memory.js";
import { cursorOf } from "../state/table.js";
import { hasMoved, isPlaying, mayAct } from "../state/visit.js";
import { cellName } from "../state/words.js";
import { button, sideName, typed } from "./parts.js";

/** On a phone, a board with more cells to a side has cells too small for a finger. */
const LARGEST_TAPPED_SIDE = 7;

/** The arrows that move a finger's aim, or else those that step through the game. @param {Scene} scene */
export function Steps(scene) {
  const { state, visit, game } = scene;
  if (game.status === "waiting") return null;
  if (game.choices && mayAct(state, visit)) {
    return h("div", { id: "steps", class: "row sides" }, sideButtons(scene, game.choices));
  }
  const small = !game.hands && Math.max(game.rows, game.cols) > LARGEST_TAPPED_SIDE;
  const aims = visit.turn.aiming || (state.surroundings.coarse && small && isPlaying(visit));
  return h("div", { id: "steps", class: "row" }, aims ? aimArrows(scene) : replayArrows(scene));
}

/** @param {Scene} scene @param {string[]} choices */
const sideButtons = ({ visit, stones }, choices) =>
  choices.map((take) =>
    button(
      `take-${take}`,
      take === "more" ? "Add two" : `Take ${sideName(take, stones)}`,
      { type: "ask", request: { type: "choose", take } },
      { off: !visit.inside || visit.unheard, primary: take !== "more" },
    ),
  );

/** @param {Pick<Scene, "state" | "game"> & {visit: Pick<Scene["visit"], "turn" | "cursor">}} scene */
export function aimArrows({ state, visit, game }) {
  const off = !visit.turn.aiming;
  const up = lookOf(state).fromBottom ? 1 : -1;
  const cell = cursorOf(visit, game);
  /** @param {string} name @param {string} sign @param {Cell} by */
  const arrow = (name, sign, by) =>
    button(name.toLowerCase(), sign, { type: "cursor", by }, { off, name });
  return [
    arrow("Left", "←", [0, -1]),
    arrow("Up", "↑", [up, 0]),
    arrow("Down", "↓", [-up, 0]),
    arrow("Right", "→", [0, 1]),
    button(
      "place",
      off ? "Tap a cell" : `Play ${cellName(...cell)}`,
      { type: "cell", cell },
      { off, primary: !off },
    ),
  ];
}

/** @param {Scene} scene */
function replayArrows({ visit, game, shown }) {
  const { ply } = shown;
  const ready = visit.course.record !== undefined;
  return [
    button(
      "back",
      "←",
      { type: "step", ply: ply - 1 },
      { off: !ready || !ply, name: "Previous move" },
    ),
    h("input", {
      id: "ply",
      key: "ply",
      type: "range",
      min: 0,
      max: game.ply,
      value: ply,
      "aria-label": "Move",
      onInput: typed((value) => ({ type: "step", ply: Number(value) })),
    }),
    button(
      "forward",
      "→",
      { type: "step", ply: ply + 1 },
      { off: ply === game.ply, name: "Next move" },
    ),
  ];
}

/** @param {Scene} scene */
export function Actions(scene) {
  const { state, game } = scene;
  const rules = game.hands && button("rules", "Rules", { type: "dialog", dialog: "rules" });
  const buttons =
    state.link === "replaced"
      ? button("play-here", "Play here", { type: "takeBack" }, { primary: true })
      : scene.visit.seat && !scene.visit.closed
        ? forPlayer(scene)
        : forSpectator(scene);
  return h("div", { id: "actions", class: "row" }, buttons, review(scene) ?? rules);
}

/** @param {Scene} scene */
function review({ state, visit, game }) {
  if (game.status !== "over" || !game.ply) return null;
  const hash = hashOf({ ...state.address, study: "review" });
  const off = !visit.course.record;
  return button("review", "Review", { type: "address", hash, how: "push" }, { off });
}

/** @param {Scene} scene */
function download({ state, game }) {
  const number = state.address.game;
  const off = state.link !== "open" || game.status === "waiting";
  return button(
    "download",
    "Download",
    { type: "download", room: game.room, game: number },
    { off },
  );
}

/** @param {Scene} scene */
function forPlayer(scene) {
  const { state, visit, game } = scene;
  const human = game.opponent === "human";
  const own = game.offer?.seat === visit.seat ? game.offer.offer : "";
  /** @param {string} type @param {string} label @param {boolean} [off] */
  const ask = (type, label, off) =>
    button(
      type,
      label,
      { type: "ask", request: { type } },
      { off: off || own === type || !visit.inside, primary: type === "again" },
    );
  const strict = game.rated || !!state.address.club;
  const undo =
    !strict && ask("undo", "Undo", !hasMoved({ ...game, opening: 0 }, visit.seat, visit));
  if (game.status === "waiting") return [];
  if (game.status === "over") {
    return [
      ask(
        "again",
        "Play again",
        game.players.some(({ left }) => left),
      ),
      !human && undo,
      download(scene),
    ];
  }
  return [
    human ? ask("draw", "Draw") : !strict && ask("hint", "Hint", !mayAct(state, visit)),
    undo,
    button("resign", "Resign", { type: "dialog", dialog: "resign" }, { off: !visit.inside }),
  ];
}

/** @param {Scene} scene */
function forSpectator(scene) {
  const { state, visit, game } = scene;
  const how = { primary: true, off: !visit.inside };
  const seat = ownSeat(state, visit)
    ? button("sit", "Return to your seat", { type: "sit", how: "own" }, how)
    : game.status === "waiting" &&
      button("sit", "Take the seat", { type: "sit", how: "free" }, how);
  return [
    !state.address.game && !visit.closed && seat,
    !visit.closed && button("share", "Share", { type: "dialog", dialog: "share" }),
    download(scene),
  ];
}
