// The strip above the board: how the game stands, an open offer, and the latest news.
/** @import {Offer} from "../state/protocol.js" */
/** @import {Scene} from "./room.js" */
import { h } from "../preact.js";
import { freshChoice, hasOpenSides, nextStep } from "../state/swap2.js";
import { graceLeft, hasMoved, isOwnTurn, isPlaying, you } from "../state/visit.js";
import * as words from "../state/words.js";
import { button, later, sideName } from "./parts.js";

/** @param {Scene} scene */
export function Message(scene) {
  const { state, visit, game } = scene;
  const offer = visit.closed ? undefined : game.offer;
  return h(
    "div",
    { id: "message", class: offer ? "row offered" : "row" },
    h(
      "div",
      { tabIndex: 0, role: "group", "aria-label": "News" },
      h("p", { id: "status" }, words.status(game, you(visit))),
      offer && h("p", { id: "offer" }, words.offer(game, offer, visit.seat)),
      h("p", { id: "notice", role: "alert" }, state.notice?.text),
      !state.notice && !offer && h("p", { id: "remark" }, remark(scene)),
    ),
    offer && visit.seat > 0 && answers(offer, scene),
  );
}

/** Each offer has buttons of its own, so that a tap meant for one cannot accept the next. @param {Offer} open @param {Scene} scene */
function answers({ offer, seat }, { visit }) {
  /** @param {string} type @param {string} label */
  const answer = (type, label) =>
    button(
      type,
      label,
      { type: "ask", request: { type, offer } },
      { off: !visit.inside, primary: type === "accept" },
    );
  return h(
    "div",
    { key: offer, class: "row answers" },
    seat === visit.seat
      ? answer("withdraw", "Withdraw")
      : [answer("accept", "Accept"), answer("decline", "Decline")],
  );
}

/** What is most worth knowing while there is no news. @param {Scene} scene */
function remark({ state, visit, game, shown, stones }) {
  const sides = ["X", "O"].map((side) => sideName(side, stones));
  const { turn } = visit;
  if (shown !== game) {
    const back = isPlaying(visit) && "Tap the board to return.";
    return [words.position(shown), freshChoice(shown, 0, sides), back].filter(Boolean).join(" ");
  }
  if (visit.seat && game.players.some(({ left }) => left)) {
    return "For another game, leave and open a new room.";
  }
  if (turn.sent && !visit.inside) return "Your move will be sent when the connection is back.";
  if (turn.hint) return words.hint(turn.hint);
  if (turn.side) return `Take ${sideName(turn.side.take, stones)}: it ${turn.side.reason}.`;
  if (game.status !== "playing") return game.stats?.games ? words.sitting(game, game.stats) : "";
  if (hasOpenSides(game) && isOwnTurn(visit)) return nextStep(game, sides);
  for (const { seat, name } of game.players) {
    const grace = graceLeft(state, visit, seat);
    const fate =
      game.opponent === "human" && !hasMoved(game, seat, visit) ? "loses the seat" : "forfeits";
    if (grace) return `${name} is away, and ${fate} in ${words.minutes(grace)}.`;
  }
  if (game.paused && game.clocks) return "The clocks start when both players are here.";
  const rule = words.LINE_RULES[game.rules?.[0] ?? ""];
  const choice = freshChoice(game, you(visit), sides);
  if (choice || (rule && game.ply < 2)) return choice || rule;
  if (game.opening && game.ply === game.opening) {
    return `The room's creator has set the first ${words.counted(game.opening, "move")}.`;
  }
  return game.hands && later.cards?.latestMoves(game, visit);
}
