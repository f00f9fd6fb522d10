// The buttons beside the board: which of them apply, and what they ask for.
/** @import {State} from "./protocol.js" */
import { send } from "./connection.js";
import { byId, field, show } from "./dom.js";
import { agree } from "./messages.js";
import { OFFERS, nameOf, sitting } from "./words.js";

/** @param {State} state @param {{seat: number, live: boolean, movable: boolean, deserted: boolean}} you */
export function drawControls(state, { seat, live, movable, deserted }) {
  const { status, opponent, offer, stats } = state;
  const playing = seat && status === "playing";
  const human = opponent === "human";
  const yours = offer?.seat === seat;
  show({
    invite: seat && status === "waiting",
    sit: live && !seat && status === "waiting",
    share: live && status !== "waiting" && (human || !seat),
    again: seat && status === "over" && !deserted && !offer,
    hint: playing && !human,
    undo: playing || (seat && !human),
    draw: playing && human,
    resign: playing,
    offer: seat && offer,
    accept: !yours,
    decline: !yours,
    chat: live && (human || !seat || byId("said").hasChildNodes()),
    score: stats?.games,
    help: state.hands && status !== "over",
  });
  field("hint").disabled = !movable;
  field("undo").disabled = state.ply < (seat === state.first || opponent === "self" ? 1 : 2);
  byId("score").textContent = stats ? sitting(state, stats) : "";
  if (offer) {
    const what = OFFERS[offer.offer];
    byId("offer-text").textContent = yours
      ? `You proposed ${what}. Waiting for an answer…`
      : `${nameOf(state, offer.seat)} proposes ${what}.`;
    byId("accept").onclick = () => send({ type: "accept", offer: offer.offer });
    byId("decline").onclick = () => send({ type: "decline", offer: offer.offer });
  }
}

for (const type of ["again", "hint", "undo", "draw"]) {
  byId(type).onclick = () => send({ type });
}

byId("resign").onclick = async () => {
  if (await agree("Resign this game?", { yes: "Resign", no: "Play on" })) send({ type: "resign" });
};
