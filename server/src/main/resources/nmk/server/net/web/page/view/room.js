// A room or a replay. Each part has a place of fixed size, so that news moves nothing.
/** @import {Game} from "../state/protocol.js" */
/** @import {State, Visit} from "../state/types.js" */
import { h } from "../preact.js";
import { hasStones, lookOf } from "../state/memory.js";
import { isPlaying, mayMove } from "../state/visit.js";
import { boardName, particulars } from "../state/words.js";
import { Board } from "./board.js";
import { Actions, Steps } from "./controls.js";
import { Dialogs, Invitation } from "./dialogs.js";
import { Message } from "./message.js";
import { Panel } from "./panel.js";
import { button, connection, later } from "./parts.js";
import { Players } from "./players.js";

/**
 * What each part of a room is drawn from.
 * @typedef {object} Scene
 * @property {State} state
 * @property {Visit} visit
 * @property {Game} game as it stands
 * @property {Game} shown as it is on the board, which may be at an earlier move
 * @property {boolean} stones whether X and O are drawn as black and white stones
 */

/** @param {{state: State, visit: Visit}} props */
export function Room({ state, visit }) {
  const { game } = visit;
  const layout = `${state.surroundings.wide ? "wide" : "tall"} ${state.address.game ? "replay" : "live"}`;
  if (!game || (game.hands && !later.cards)) {
    const waiting = h(
      "p",
      { id: "entering", key: "entering", tabIndex: -1, "data-first": true },
      `Opening room ${state.address.room}…`,
    );
    return h(
      "main",
      { id: "room", class: layout },
      head(state, visit),
      waiting,
      h(Dialogs, { state, visit }),
    );
  }
  const stones = hasStones(state, game);
  /** @type {Scene} */
  const scene = { state, visit, game, shown: visit.course.shown ?? game, stones };
  return h(
    "main",
    { id: "room", class: `${layout} ${game.hands ? "trios" : stones ? "stones" : "letters"}` },
    head(state, visit),
    h(Players, scene),
    h(Message, scene),
    table(scene),
    h(Steps, scene),
    h(Actions, scene),
    h(Panel, scene),
    h(Dialogs, scene),
    game.hands && later.cards?.cardStyles(),
  );
}

/** @param {State} state @param {Visit} visit */
function head(state, { game, seat, round }) {
  const { room, game: number } = state.address;
  const where = number ? `${room}, game ${number}` : `${seat ? "room" : "watching"} ${room}`;
  return h(
    "div",
    { id: "head", class: "row" },
    h("a", { href: "#", "aria-label": "Front page" }, h("img", { src: "icon.svg", alt: "" })),
    h(
      "div",
      null,
      h(
        "h1",
        { id: "title" },
        h("span", null, game ? boardName(game) : "tic-tac-toe++"),
        game && h("small", null, [round ?? where, ...particulars(game)].join(", ")),
      ),
      connection(state),
    ),
    button("look", "View", { type: "dialog", dialog: "look" }, { off: !game }),
    button("leave", "Leave", { type: "leave" }),
  );
}

/** @param {Scene} scene */
function table({ state, visit, game, shown, stones }) {
  if (game.status === "waiting" && visit.seat && !visit.closed) {
    return h("div", { id: "table", key: "invitation" }, h(Invitation, { state }));
  }
  const open = mayMove(state, visit);
  const near = visit.seat || 1;
  const turn = shown === game ? visit.turn : {};
  /** @param {number} seat */
  const hand = (seat) =>
    shown.hands &&
    later.cards &&
    h(later.cards.Hand, {
      game: shown,
      seat,
      near: seat === near,
      open: open && game.turn === seat,
      chosen: turn.card,
    });
  const { numbers, fromBottom } = lookOf(state);
  const moves = numbers && !game.hands ? visit.course.moves : undefined;
  return h(
    "div",
    { id: "table", key: "board", style: { "--rows": game.rows, "--cols": game.cols } },
    h(
      "div",
      null,
      hand(3 - near),
      h(Board, {
        game: shown,
        turn,
        cursor: visit.cursor,
        open,
        playing: isPlaying(visit),
        stones,
        moves,
        fromBottom: fromBottom && !game.hands,
      }),
      hand(near),
    ),
  );
}
