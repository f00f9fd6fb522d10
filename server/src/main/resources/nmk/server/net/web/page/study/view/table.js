// A study's board and hands, with what the computer has to say drawn on the cells.
/** @import {Cell, Game, Play} from "../../state/protocol.js" */
/** @import {Extra} from "../../view/board.js" */
/** @import {Scene} from "./study.js" */
import { Component, h } from "../../preact.js";
import { hasStones, lookOf } from "../../state/memory.js";
import { Board } from "../../view/board.js";
import { Hand } from "../../view/cards.js";
import { mayMove } from "../state/acts.js";
import { showsBest } from "../state/jobs.js";
import { MOVES_OF_A_LINE, madeIn, playOf, sharedWithGame, verdictShown } from "../state/line.js";
import { withStones } from "../state/placing.js";
import { MARKS, shortStanding, standing } from "../state/words.js";

/** @extends {Component<Scene>} */
export class Table extends Component {
  /** A study is copied at each tick, and a large board takes long to draw. @param {Scene} next */
  shouldComponentUpdate({ state, study }) {
    const before = this.props;
    const keys = /** @type {(keyof typeof study)[]} */ (Object.keys(study));
    return (
      state.memory.look !== before.state.memory.look ||
      keys.some((key) => study[key] !== before.study[key])
    );
  }

  render() {
    const { state, study } = this.props;
    const { seen, placing, turn, cursor } = study;
    if (!seen) {
      return h("p", { id: "entering", tabIndex: -1, "data-first": true }, "…");
    }
    const game = placing ? withStones(seen.game, placing) : seen.game;
    const open = mayMove(study) || !!placing;
    /** @param {number} seat */
    const hand = (seat) =>
      game.hands &&
      h(Hand, {
        game,
        seat,
        near: seat === 1,
        open: open && game.turn === seat,
        chosen: turn.card,
      });
    return h(
      "div",
      { id: "table", style: { "--rows": game.rows, "--cols": game.cols } },
      h(
        "div",
        null,
        hand(2),
        h(Board, {
          game,
          turn,
          cursor,
          open,
          playing: true,
          stones: hasStones(state, game),
          fromBottom: lookOf(state).fromBottom && !game.hands,
          more: placing
            ? []
            : (preview(this.props, game) ?? [...numbers(this.props), ...advice(this.props, game)]),
        }),
        hand(1),
      ),
    );
  }
}

/** @param {Play} play @param {Extra} extra @returns {[Cell, Extra]} */
const at = ({ row, col }, extra) => [[row, col], extra];

/** The line that is pointed at, as faint stones. @param {Scene} scene @param {Game} game */
function preview({ study }, game) {
  if (game.hands || !showsBest(study)) return undefined;
  return study.lines[study.preview ?? -1]?.line
    .slice(0, MOVES_OF_A_LINE)
    .map((move, i) => at(playOf(move), { ghost: "XO"[(game.ply + i) % 2], number: i + 1 }));
}

/** Moves that leave the game, or solve a puzzle, are numbered from there. @param {Scene} scene */
function numbers({ state, study }) {
  const line = study.seen?.line ?? study.line;
  const own = study.record ? sharedWithGame(study, line) : (study.puzzle?.start ?? line.ply);
  const from = lookOf(state).numbers ? 0 : own;
  return madeIn(line)
    .slice(from)
    .map((move, i) => at(move, { number: i + 1 }));
}

/** @param {Scene} scene @param {Game} game @returns {[Cell, Extra][]} */
function advice({ study, sides }, game) {
  const side = game.ply % 2;
  const lines = showsBest(study) ? study.lines : [];
  const { mark, better } = verdictShown(study) ?? {};
  const answers = study.puzzle?.answer ?? (better ? [playOf(better.line[0])] : []);
  // In Three Trios, several cards may be meant for one cell. The best is drawn last.
  const best = lines.toReversed().map((outlook) =>
    at(playOf(outlook.line[0]), {
      tag: shortStanding(outlook, side),
      note: standing(outlook, side, sides),
    }),
  );
  return [
    // The better move may be another card for the cell that was played.
    ...answers
      .filter(({ row, col }) => game.board[row][col] === ".")
      .map((move) => at(move, { stress: "hinted" })),
    ...best,
    ...(mark && game.last ? [at(game.last, { tag: MARKS[mark].sign, note: MARKS[mark].one })] : []),
  ];
}
