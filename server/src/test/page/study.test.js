import assert from "node:assert/strict";
import test from "node:test";
import {
  hashOf,
  parseAddress,
} from "../../main/resources/nmk/server/net/web/page/state/address.js";
import { next } from "../../main/resources/nmk/server/net/web/page/study/state/next.js";
import { ROOM, Tab, game } from "./tab.js";

/** A tab that has loaded the studies. */
class StudyTab extends Tab {
  step(state, event) {
    return next(state, event, this.now);
  }

  get study() {
    return this.state.study;
  }

  does(type, more) {
    return this.act({ type: "study", act: { type, ...more } });
  }

  plays(row, col) {
    return this.act({ type: "cell", cell: [row, col] });
  }

  /** As the server does, for the job that is running. */
  answers(...events) {
    const { id } = this.state.job;
    return this.hear(...events.map((event) => ({ ...event, id })));
  }

  /** Tells the position that was asked for, whose stones matter to no test. */
  draws() {
    const { ply } = this.study.line;
    const { rows, cols, board } = game();
    return this.answers({ type: "position", rows, cols, board, ply, turn: 1 + (ply % 2) });
  }

  asked() {
    const { id, ...request } = this.sent().at(-1);
    assert.match(id, /^study /);
    return request;
  }

  reloaded() {
    return new StudyTab(hashOf(this.state.address), JSON.parse(JSON.stringify(this.state.memory)));
  }
}

const DONE = { type: "done" };
const BOARD = { rows: 3, cols: 3, k: 3 };
const MOVES = [
  { ply: 1, seat: 1, row: 1, col: 1, symbol: "X", turn: 2 },
  { ply: 2, seat: 2, row: 0, col: 1, symbol: "O", turn: 1 },
];
const CELLS = MOVES.map(({ row, col }) => [row, col]);
const OVER = {
  status: "over",
  ply: 2,
  result: { winner: 1, reason: "resign" },
  stats: { games: 1 },
};
const BLUNDER = {
  type: "reviewed",
  ply: 2,
  line: [[0, 1]],
  chance: 1,
  mark: "blunder",
  reason: "It lets X win.",
  better: { line: [[0, 0]], chance: 0.5 },
};

/** Ann, in seat 1, has pressed Review. */
function reviewing(more, moves = MOVES) {
  const tab = StudyTab.seated({ ...OVER, ...more });
  tab.hear({ ...game(more), type: "recorded", number: 1, moves, id: tab.effects()[0].request.id });
  return tab.act({ type: "address", hash: `#${ROOM}/review`, how: "push" });
}

test("a study's address is read as it is written, and a room may be called as a study is", () => {
  for (const hash of ["#/puzzles", "#/review", "#K7/review", "#K7/2/review", "#OPEN"]) {
    assert.equal(hashOf(parseAddress(hash)), hash);
  }
});

test("a review keeps the seat, and stops when it is left", () => {
  const tab = reviewing();
  assert.deepEqual(tab.asked(), { type: "review", ...BOARD, moves: CELLS, opening: 0 });
  tab.act({ type: "address", hash: `#${ROOM}` });
  assert.deepEqual(tab.sentTypes(), ["stop"]);
  assert.deepEqual([tab.study, tab.state.visit.seat, tab.state.visit.inside], [undefined, 1, true]);
});

test("a rematch that begins brings its player back from the review", () => {
  const tab = reviewing().hear(game({ stats: { games: 1 } }));
  assert.deepEqual([tab.study, hashOf(tab.state.address)], [undefined, `#${ROOM}`]);
});

test("under swap2, seat 1 is X and the stones before a choice are the opening", () => {
  const players = game().players.map((player) => ({ ...player, symbol: "OX"[player.seat - 1] }));
  const third = { ply: 3, row: 2, col: 2, symbol: "X", turn: 2, choices: ["X", "O", "more"] };
  const moves = [...MOVES, third].map((move) => ({ ...move, seat: 1 }));
  const tab = reviewing({ rules: ["swap2"], players, ply: 3 }, moves);
  const { opening, rules } = tab.asked();
  assert.deepEqual([opening, rules], [3, undefined]);
  const { record } = tab.study;
  assert.deepEqual(
    record.players.map(({ name }) => name),
    ["Bo", "Ann"],
  );
  assert.match(tab.state.spoken, /Ann wins by resignation/);
});

test("a review is asked again after a reconnection, and the old one's events are dropped", () => {
  const tab = reviewing();
  const { id } = tab.state.job;
  tab.effects();
  tab.act({ type: "lost" }).welcome();
  assert.deepEqual(tab.sentTypes(), ["resume", "review"]);
  assert.deepEqual(tab.hear({ ...BLUNDER, id }).study.verdicts, {});
  assert.equal(tab.answers(BLUNDER).study.verdicts[2].mark, "blunder");
});

test("stepping leaves a review running, and a move of one's own only interrupts it", () => {
  const tab = reviewing().answers(BLUNDER);
  tab.effects();
  assert.deepEqual(tab.does("step", { ply: 1 }).sent(), []);
  assert.deepEqual(tab.plays(2, 2).asked().moves, [CELLS[0], [2, 2]]);
  assert.equal(tab.draws().asked().type, "review");
  assert.equal(tab.answers(DONE).asked().lines, 3);
});

test("a reload keeps the verdicts and the position, but not for the room's next game", () => {
  const tab = reviewing().answers(BLUNDER, DONE).does("step", { ply: 1 });
  const again = tab.reloaded();
  assert.deepEqual(again.sentTypes(), ["resume"]);
  assert.deepEqual([again.study.seen.game.ply, again.study.verdicts[2].mark], [1, "blunder"]);
  tab.act({ type: "address", hash: `#${ROOM}` }).effects();
  tab.hear(game({ ...OVER, stats: { games: 2 } }));
  tab.hear({
    ...game(),
    type: "recorded",
    number: 2,
    moves: MOVES,
    id: tab.effects()[0].request.id,
  });
  assert.deepEqual(tab.act({ type: "address", hash: `#${ROOM}/review` }).study.verdicts, {});
});

test("a refused review is asked again only when the person says so", () => {
  const tab = reviewing();
  tab.effects();
  tab.answers({ type: "error", code: "server_full", message: "Busy." }).wait(5000);
  assert.deepEqual([tab.sent(), tab.study.refused.review], [[], "Busy."]);
  assert.equal(tab.does("askAgain").asked().type, "review");
});

test("trying again asks for no analysis, and only a good move stays on the board", () => {
  const tab = reviewing().answers(BLUNDER, DONE).does("best").does("retry", { ply: 2 });
  assert.equal(tab.asked().type, "stop");
  tab.plays(1, 0).answers({ type: "tried", good: false, reason: "It loses." });
  assert.match(tab.state.spoken, /A2: It loses. Try another move./);
  assert.deepEqual(tab.plays(0, 0).asked(), { type: "try", ...BOARD, moves: [CELLS[0], [0, 0]] });
  tab.answers({ type: "tried", good: true, reason: "That holds." }).draws();
  assert.equal(tab.state.spoken, "Well done. That holds.");
});

test("an illegal move on the analysis board is explained and taken back", () => {
  const tab = new StudyTab("#/analysis").draws().plays(1, 1).draws().plays(1, 1);
  tab.answers({ type: "error", code: "illegal_move", message: "Move 2: That cell is taken." });
  assert.equal(tab.state.notice.text, "That cell is taken.");
  assert.deepEqual(tab.asked().moves, [[1, 1]]);
});

test("stones that are set up go to the server in turn, once their counts allow it", () => {
  const tab = new StudyTab("#/analysis").draws().does("placing", { how: "begin" });
  tab.plays(0, 0).plays(0, 1).effects();
  assert.deepEqual(tab.does("placing", { how: "finish" }).sent(), []);
  tab.does("side", { side: 1 }).plays(2, 2).does("placing", { how: "finish" });
  assert.equal(tab.asked().moves.join(" "), "0,0 2,2 0,1");
  tab.answers({ type: "error", code: "illegal_move", message: "Move 3: It is a foul." });
  assert.match(tab.state.spoken, /stop at B1. It is a foul./);
  assert.equal(tab.does("placing", { how: "finish" }).draws().study.placing, undefined);
});

test("playing on from a review gives up the seat, and takes the side that is to move", () => {
  const tab = reviewing().answers(DONE).does("step", { ply: 1 });
  tab.effects();
  const [leave, create] = tab.does("playOn").sent();
  assert.equal(leave.type, "leave");
  assert.deepEqual([create.moves, create.first, create.opponent], [[CELLS[0]], 2, "computer"]);
  tab.admit(1).act({ type: "address", hash: "#/review" });
  assert.equal(tab.study.seen.game.ply, 1);
});

test("a puzzle counts its moves down, and asks for an answer only after the first", () => {
  const tab = new StudyTab("#/puzzles");
  assert.deepEqual(tab.asked(), {
    type: "puzzle",
    rows: 15,
    cols: 15,
    k: 5,
    exact: false,
    length: 3,
  });
  tab
    .answers({ type: "puzzle", moves: CELLS, winning: [[0, 0]] })
    .draws()
    .effects();
  assert.deepEqual([tab.does("answer").sent(), tab.state.spoken], [[], "X wins in 3. Play A1."]);
  assert.equal(tab.plays(0, 0).asked().within, 3);
  tab.answers({ type: "tried", good: true, reason: "Right.", reply: [2, 2], next: [1, 0] }).draws();
  tab.does("answer");
  assert.equal(tab.state.spoken, "X wins in 2. Play A2.");
  assert.equal(tab.reloaded().draws().plays(1, 0).asked().within, 2);
});

test("a text too long for a request is refused, unless it is a sound game in JSON", () => {
  const opened = (text) => new StudyTab("#/open").does("load", { text });
  const small = JSON.stringify({ ...game(), moves: MOVES });
  assert.equal(opened(small + " ".repeat(140_000)).asked().text, small);
  assert.match(opened("é".repeat(70_000)).study.refused.load, /128 KiB/);
  const moves = Array.from({ length: 3000 }, (_, i) => ({
    ...MOVES[i % 2],
    ply: i + 1,
    row: Math.floor(i / 100),
    col: i % 100,
  }));
  const large = { ...game({ rows: 100, cols: 100 }), moves };
  assert.equal(opened(JSON.stringify(large)).study.seen.game.ply, 3000);
  assert.match(opened(JSON.stringify({ ...large, rows: 20 })).study.refused.load, /too large/);
});
