// What a person does at the board and beside it.
/** @import {Cell, Game, Play} from "./protocol.js" */
/** @import {State, TableAct, Visit} from "./types.js" */
import { hashOf } from "./address.js";
import { notify, send } from "./effects.js";
import { replayed } from "./picture.js";
import { isOwnTurn, isPlaying, mayMove } from "./visit.js";
import { position } from "./words.js";

/** The address by which others reach this room. @param {State} state */
export const linkOf = ({ surroundings, address }) =>
  new URL(hashOf(address), surroundings.origin).href;

/** @param {{cursor?: Cell}} visit @param {Game} game @returns {Cell} */
export const cursorOf = ({ cursor }, { rows, cols }) => cursor ?? [rows >> 1, cols >> 1];

/** @param {State} state @param {Visit} visit @param {Game} game @param {TableAct} act */
export function tableAct(state, visit, game, act) {
  switch (act.type) {
    case "cell":
      return chooseCell(state, visit, game, act.cell, act.unsure);
    case "cursor": {
      const [row, col] = cursorOf(visit, game);
      visit.cursor = [within(row + act.by[0], game.rows), within(col + act.by[1], game.cols)];
      return;
    }
    case "card":
      if (mayMove(state, visit)) visit.turn = { ...visit.turn, card: act.name };
      return;
    case "step": {
      const ply = within(act.ply, game.ply + 1);
      const { record, moves } = visit.course;
      visit.course.shown =
        record && ply < game.ply ? replayed(record, moves.slice(0, ply)) : undefined;
      state.notice = undefined;
      state.spoken = position(visit.course.shown ?? game);
      return;
    }
    case "ask":
      visit.dialog = undefined;
      visit.unheard = visit.inside;
      return visit.inside ? send(state, act.request, "deed") : tellOffline(state);
    case "draft":
      visit.draft = act.text;
      return;
    case "say":
      if (!visit.inside) tellOffline(state);
      else if (visit.draft.trim() && !visit.saying) {
        visit.saying = visit.draft;
        send(state, { type: "chat", text: visit.draft.trim() }, "chat");
      }
      return;
    case "invite":
      state.effects.push(act.by === "copy" ? { do: "copy" } : { do: "share", link: linkOf(state) });
  }
}

/** @param {number} index @param {number} length */
export const within = (index, length) => Math.max(0, Math.min(index, length - 1));

/** @param {State} state */
const tellOffline = (state) => notify(state, "There is no connection to the room just now.");

/**
 * @param {State} state @param {Visit} visit @param {Game} game @param {Cell} cell
 * @param {boolean} [unsure] for a finger on a small cell, which aims first
 */
function chooseCell(state, visit, game, cell, unsure) {
  const { card, aiming } = visit.turn;
  const confirms = aiming && `${cell}` === `${visit.cursor}`;
  const [row, col] = (visit.cursor = cell);
  if (isPlaying(visit) && visit.course.shown !== undefined) visit.course.shown = undefined;
  else if (!mayMove(state, visit)) return;
  else if (game.hands && !card) notify(state, "Pick a card from your hand first.");
  else if (unsure && !confirms) visit.turn = { ...visit.turn, aiming: true };
  else {
    state.notice = undefined;
    sendMove(state, visit, { row, col, card });
  }
}

/**
 * The move is kept until the server confirms it, and sent again if the connection breaks. Its
 * number keeps it from being made twice.
 * @param {State} state @param {Visit} visit @param {Play} move
 */
export function sendMove(state, visit, move) {
  visit.turn = { card: move.card, sent: move };
  if (visit.inside && visit.game && isOwnTurn(visit)) {
    send(state, { type: "move", ...move, ply: visit.game.ply + 1 }, "move");
  }
}
