// The whole page, as a function of the state.
/** @import {ComponentChild} from "../preact.js" */
/** @import {State} from "../state/types.js" */
import { Fragment, h } from "../preact.js";
import { isOwnTurn, you } from "../state/visit.js";
import { status } from "../state/words.js";
import { Lobby } from "./lobby.js";
import { Room } from "./room.js";

const NAME = "tic-tac-toe++";

/** @param {{state: State, study?: ComponentChild, club?: Record<string, ComponentChild>}} props */
export const App = ({ state, study, club }) =>
  h(
    Fragment,
    null,
    study ??
      club?.page ??
      (state.visit
        ? h(Room, { key: state.address.room, state, visit: state.visit })
        : h(Lobby, { state, own: club?.own })),
    club?.question,
    h("aside", { id: "spoken", class: "unseen", "aria-live": "polite" }, state.spoken),
  );

/** @param {State} state */
export function tabTitle({ visit }) {
  if (!visit?.game) return NAME;
  return `${isOwnTurn(visit) ? "● " : ""}${status(visit.game, you(visit))} · ${NAME}`;
}
