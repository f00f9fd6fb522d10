// The rows of controls below a study's board.
/** @import {Scene} from "./study.js" */
import { h } from "../../preact.js";
import { aimArrows } from "../../view/controls.js";
import { PRESETS } from "../../view/new-game.js";
import { act, select, typed } from "../../view/parts.js";
import { mayMove } from "../state/acts.js";
import { suits } from "../state/lifetime.js";
import { marked, sharedWithGame, verdictShown } from "../state/line.js";
import { canAlternate } from "../state/placing.js";
import { control, inStudy } from "./parts.js";

const PUZZLE_LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @param {Scene} scene */
export const Steps = (scene) => h("div", { id: "steps", class: "row" }, steps(scene));

/** @param {Scene} scene */
function steps({ state, study, sides }) {
  const { line, seen, placing, puzzle } = study;
  if (seen && study.turn.aiming) {
    return [
      ...aimArrows({ state, visit: study, game: seen.game }),
      control("unaim", "×", { type: "unaim" }, { name: "Make no move" }),
    ];
  }
  if (placing) {
    return sides.map((name, side) =>
      h(
        "button",
        {
          id: `side-${side + 1}`,
          key: name,
          class: "side",
          "aria-pressed": side === placing.side,
          onClick: () => act(inStudy({ type: "side", side })),
        },
        `Place ${name}`,
      ),
    );
  }
  if (puzzle) {
    return select(
      "length",
      "Length",
      `${puzzle.length}`,
      PUZZLE_LENGTHS.map((length) => [`${length}`, `Win in ${length}`]),
      (length) => inStudy({ type: "puzzle", length: Number(length) }),
    );
  }
  const { ply, moves } = line;
  return [
    control("back", "←", { type: "step", ply: ply - 1 }, { off: !ply, name: "Previous move" }),
    h("input", {
      id: "ply",
      key: "ply",
      type: "range",
      min: 0,
      max: moves.length,
      value: ply,
      "aria-label": "Move",
      onInput: typed((value) => inStudy({ type: "step", ply: Number(value) })),
    }),
    control(
      "forward",
      "→",
      { type: "step", ply: ply + 1 },
      { off: ply === moves.length, name: "Next move" },
    ),
  ];
}

/** @param {Scene} scene */
export const Actions = (scene) => h("div", { id: "actions", class: "row" }, actions(scene));

/** @param {Scene} scene */
function actions({ study }) {
  const { placing, puzzle, retry, record, line, seen } = study;
  if (placing) {
    return [
      control("clear", "Clear", { type: "placing", how: "clear" }),
      control("cancel", "Cancel", { type: "placing", how: "cancel" }),
      control(
        "finish",
        "Done",
        { type: "placing", how: "finish" },
        { primary: true, off: !canAlternate(placing) },
      ),
    ];
  }
  if (puzzle) {
    return [
      control("answer", "Show the answer", { type: "answer" }, { off: !seen || !puzzle.left }),
      control("analyse", "Analyse", { type: "analysePuzzle" }, { off: !seen }),
      control("next", "Next", { type: "puzzle", length: puzzle.length }, { primary: !puzzle.left }),
    ];
  }
  if (retry) {
    const next = marked(study, retry.ply % 2 || 2).find(({ ply }) => ply > retry.ply);
    return [
      control("answer", "Show the answer", { type: "answer" }),
      next
        ? control(
            "next",
            "Next mistake",
            { type: "retry", ply: next.ply },
            { primary: retry.solved },
          )
        : control(
            "next",
            "Done",
            { type: "gameMove", ply: retry.ply - 1 },
            { primary: retry.solved },
          ),
    ];
  }
  const playOn = control(
    "play-on",
    "Play from here",
    { type: "dialog", dialog: "play" },
    { off: !mayMove(study) },
  );
  const setUp =
    !seen?.game.hands &&
    control("set-up", "Set up stones", { type: "placing", how: "begin" }, { off: !seen });
  if (!record) return [setUp, playOn];
  const shared = sharedWithGame(study, line);
  if (shared < line.moves.length || shared < record.moves.length) {
    const ply = Math.min(shared + 1, record.moves.length);
    return [
      control("to-game", "Back to the game", { type: "gameMove", ply }, { primary: true }),
      playOn,
    ];
  }
  const marks = marked(study);
  const next = marks.find(({ ply }) => ply > line.ply) ?? marks.at(0);
  return [
    control(
      "next",
      "Next mistake",
      { type: "gameMove", ply: next?.ply ?? 0 },
      { primary: true, off: !next },
    ),
    ...(verdictShown(study)?.better
      ? [
          control("better", "Better line", { type: "better", ply: line.ply }),
          control("retry", "Try again", { type: "retry", ply: line.ply }),
        ]
      : [playOn]),
  ];
}

/** The game, where no record decides it. @param {Scene} scene */
export function Choices({ study: { kind, preset } }) {
  if (kind === "review") return null;
  /** @type {[string, string][]} */
  const games = PRESETS.filter(
    ([each]) => suits(kind, each) && (each !== "custom" || each === preset),
  ).map(([each, name]) => [each, each === "swap2" ? "Gomoku, exactly five" : name]);
  return select("preset", "Game", preset, games, (chosen) =>
    inStudy({ type: "preset", preset: chosen }),
  );
}
