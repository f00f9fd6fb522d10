// Stones that are set up by hand. For the server, a position is always moves made in turn.
/** @import {Game, Play} from "../../state/protocol.js" */
/** @import {Placing, PlacingAct, Study} from "./types.js" */
import { isPending, madeIn, samePlay, show } from "./line.js";

/** @param {Placing} placing */
export const canAlternate = ({ stones: [xs, os] }) => [0, 1].includes(xs.length - os.length);

/** @param {Study} study @param {PlacingAct} act */
export function placingAct(study, act) {
  const { placing } = study;
  if (isPending(study)) return;
  Object.assign(study, { feedback: undefined, turn: {} });
  if (!placing) {
    /** @param {number} side */
    const stonesOf = (side) => madeIn(study.line).filter((_, i) => i % 2 === side);
    Object.assign(study, {
      placing: { stones: [stonesOf(0), stonesOf(1)], side: 0 },
      retry: undefined,
    });
  } else if (act.type === "side") study.placing = { ...placing, side: act.side };
  else if (act.how === "clear") study.placing = { ...placing, stones: [[], []] };
  else if (act.how === "cancel") study.placing = undefined;
  else if (act.how === "finish" && canAlternate(placing)) {
    const [xs, os] = placing.stones;
    show(
      study,
      xs.flatMap((x, i) => (os[i] ? [x, os[i]] : [x])),
    );
    study.placing = isPending(study) ? { ...placing, sent: true } : undefined;
  }
}

/** Takes away the stone that is there, or else puts one. @param {Study} study @param {Placing} placing @param {Play} cell */
export function toggleStone(study, { stones, side }, cell) {
  const taken = stones.flat().some((stone) => samePlay(stone, cell));
  const [xs, os] = stones.map((own, i) =>
    taken ? own.filter((stone) => !samePlay(stone, cell)) : i === side ? [...own, cell] : own,
  );
  Object.assign(study, { placing: { stones: [xs, os], side }, feedback: undefined });
}

/** @param {Game} game @param {Placing} placing @returns {Game} */
export function withStones(game, { stones }) {
  const cells = game.board.map((row) => Array(row.length).fill("."));
  stones.forEach((own, side) => own.forEach(({ row, col }) => (cells[row][col] = "XO"[side])));
  const board = cells.map((row) => row.join(""));
  return { ...game, board, last: undefined, result: undefined, forbidden: undefined };
}
