import assert from "node:assert/strict";
import test from "node:test";
import { finishedGames } from "../../main/resources/nmk/server/net/web/page/state/lobby.js";
import { timeLeft } from "../../main/resources/nmk/server/net/web/page/state/visit.js";
import { ROOM, Tab, game } from "./tab.js";

const CORNER = { type: "cell", cell: [0, 0] };
const MOVED = { type: "moved", ply: 1, seat: 1, row: 0, col: 0, symbol: "X", turn: 2 };
const AFTER_IT = { board: ["X..", "...", "..."], ply: 1, turn: 2, last: MOVED };
const OVER = { type: "over", winner: 1, reason: "resign", stats: { games: 1 } };

test("a move is sent once, however often its cell is chosen", () => {
  assert.deepEqual(Tab.seated().act(CORNER).act(CORNER).sent(), [
    { type: "move", row: 0, col: 0, ply: 1, id: "move" },
  ]);
});

test("a move that was cut off is sent again, but only into the same position", () => {
  const again = (more) => Tab.seated().act(CORNER).act({ type: "lost" }).welcome().admit(1, more);
  assert.deepEqual(again({}).sentTypes(), ["move"]);
  assert.deepEqual(again(AFTER_IT).sentTypes(), []);
  assert.deepEqual(again({ stats: { games: 2 } }).sentTypes(), []);
});

test("any other request that was cut off is mentioned", () => {
  const tab = Tab.seated().act({ type: "ask", request: { type: "draw" } });
  assert.match(tab.act({ type: "lost" }).welcome().admit(1).state.notice.text, /repeat it/);
});

test("a hint and an aim end with the move, and a question with the game or the address", () => {
  const tab = Tab.seated()
    .hear({ type: "hinted", row: 1, col: 1 })
    .act({ ...CORNER, unsure: true });
  assert.deepEqual(Object.keys(tab.state.visit.turn).sort(), ["aiming", "card", "hint"]);
  assert.deepEqual(tab.hear(MOVED).state.visit.turn, {});
  const ask = { type: "dialog", dialog: "resign" };
  assert.equal(tab.act(ask).hear(OVER).state.visit.dialog, undefined);
  assert.equal(tab.act(ask).act({ type: "address", hash: "" }).state.visit, undefined);
});

test("a finished game stays at the move that is shown when the connection returns", () => {
  const over = { ...AFTER_IT, status: "over", result: OVER, stats: OVER.stats };
  const tab = Tab.seated(over);
  tab.hear({ ...game(), type: "recorded", moves: [MOVED], id: tab.effects()[0].request.id });
  tab.act({ type: "step", ply: 0 }).act({ type: "lost" }).welcome().admit(1, over);
  assert.equal(tab.state.visit.course.shown.ply, 0);
});

test("moves that overtake the record are kept, and the record of an undone course is not", () => {
  const tab = Tab.seated(AFTER_IT);
  const record = { ...game(), type: "recorded", moves: [MOVED], id: tab.effects()[0].request.id };
  tab.hear({ ...MOVED, ply: 2, seat: 2, col: 1, symbol: "O", turn: 1 }, record);
  assert.deepEqual(
    tab.state.visit.course.moves.map(({ ply }) => ply),
    [1, 2],
  );
  tab.hear(game(), record);
  assert.deepEqual(tab.state.visit.course.moves, []);
  assert.equal(tab.state.notice.text, "The last 2 moves were taken back.");
});

test("a player who looks at an earlier move is brought back by the next", () => {
  const tab = Tab.seated(AFTER_IT);
  tab.hear({ ...game(), type: "recorded", moves: [MOVED], id: tab.effects()[0].request.id });
  assert.equal(tab.act({ type: "step", ply: 0 }).state.visit.course.shown.ply, 0);
  tab.hear({ ...MOVED, ply: 2, seat: 2, col: 1, symbol: "O", turn: 1 });
  assert.equal(tab.state.visit.course.shown, undefined);
});

test("a clock warns once, and stands while the server is away", () => {
  const tab = Tab.seated({ clocks: [12_000, 60_000] })
    .wait(3000)
    .wait(1000);
  assert.equal(tab.effects().filter(({ sound }) => sound === "warning").length, 1);
  tab.act({ type: "lost" }).wait(5000).act({ type: "lost" }).wait(5000);
  assert.equal(timeLeft(tab.state, tab.state.visit, 1), 8000);
});

test("a chat line leaves its field only when the server has taken it", () => {
  const tab = Tab.seated().act({ type: "draft", text: "hello" }).act({ type: "say" });
  assert.deepEqual(tab.act({ type: "say" }).sentTypes(), ["chat"]);
  assert.equal(
    tab.hear({ type: "error", code: "rate_limited", id: "chat" }).state.visit.draft,
    "hello",
  );
  tab.act({ type: "say" }).act({ type: "draft", text: "hello!" });
  const said = { type: "said", seat: 1, name: "Ann", text: "hello", at: 5 };
  tab.hear({ ...said, heard: { seats: [2], spectators: 0 }, id: "chat" }, said);
  assert.deepEqual([tab.state.visit.draft, tab.state.visit.chat.length], ["!", 1]);
});

test("one's own games come first and once, and leave the list if their end is undone", () => {
  const tab = Tab.seated({ opponent: "computer" });
  // The score does not tell the number: it starts anew when a seat is filled again.
  const record = () => ({
    type: "recorded",
    number: 4,
    moves: [],
    id: tab.effects().at(-1).request.id,
  });
  tab.hear(record(), OVER);
  tab.hear({
    type: "games",
    games: [
      { room: "OTHER", number: 1 },
      { room: ROOM, number: 4 },
    ],
  });
  assert.deepEqual(
    finishedGames(tab.state).map(({ room }) => room),
    [ROOM, "OTHER"],
  );
  tab.hear(game({ opponent: "computer" })).hear(record());
  assert.deepEqual(tab.state.memory.games, []);
});

test("the download of a private game leaves its room's code out", () => {
  const record = { type: "recorded", id: "download", room: ROOM, number: 2, private: true };
  const { name, text } = new Tab().hear(record).effects().at(-1);
  assert.deepEqual([name, JSON.parse(text)], ["nmk-game-2.json", { number: 2, private: true }]);
});
