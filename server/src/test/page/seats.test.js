import assert from "node:assert/strict";
import test from "node:test";
import { keptSeats } from "../../main/resources/nmk/server/net/web/page/state/lobby.js";
import { ROOM, Tab, game } from "./tab.js";

const SEAT = { room: ROOM, seat: 1, server: "one", token: "secret", until: 900_000 };
const [ANN, BO] = game().players;
const AFTER_A_MOVE = { board: ["X..", "...", "..."], ply: 1, turn: 2 };

for (const hash of ["#k7qm2x", "#K7QM2X.", "#K7QM2X)", "#K7QM2X/abc", "#K7QM2X/0"]) {
  test(`${hash} opens the room`, () => {
    assert.deepEqual(new Tab(hash).sent(), [
      { type: "watch", room: ROOM, name: "Ann", id: "enter" },
    ]);
  });
}

test("a game's number is read through the punctuation after it", () => {
  assert.deepEqual(new Tab("#K7QM2X/2).").state.address, { room: ROOM, game: 2 });
});

test("a link takes the free seat", () => {
  const tab = new Tab(`#${ROOM}`).admit(0, { status: "waiting", players: [BO] });
  assert.deepEqual(tab.sentTypes(), ["leave", "join"]);
});

test("a link returns to an empty seat of this browser, however long it was away", () => {
  const tab = new Tab(`#${ROOM}`, { seats: [SEAT] });
  tab.admit(0, { players: [{ ...ANN, connected: false }, BO] });
  assert.equal(tab.sent().at(-1).token, "secret");
});

test("one's own link in a second tab asks before it takes any seat", () => {
  const tab = new Tab(`#${ROOM}`, { seats: [SEAT] }).admit(0, {
    status: "waiting",
    players: [ANN],
  });
  assert.deepEqual(tab.sent(), []);
  assert.equal(tab.state.visit.dialog, "elsewhere");
});

test("whoever only watches does so under the name just typed", () => {
  const tab = new Tab(`#${ROOM}`, { name: null }).admit(0, { status: "waiting", players: [BO] });
  tab.act({ type: "name", name: "Cy" }).act({ type: "sit", how: "none" });
  assert.deepEqual(tab.sent().at(-1), { type: "watch", room: ROOM, name: "Cy", id: "enter" });
  assert.deepEqual(tab.admit(0, { status: "waiting", players: [BO] }).sent(), []);
});

test("a seat in a running game is offered after its grace, and one in a finished game is not", () => {
  const seats = [SEAT, { ...SEAT, token: "other", over: true }];
  assert.deepEqual(keptSeats(new Tab("", { seats }).state), [SEAT]);
});

test("leaving without a connection asks, and resigns when there is one again", () => {
  const tab = Tab.seated(AFTER_A_MOVE).act({ type: "lost" }).act({ type: "leave" });
  assert.equal(tab.state.visit.dialog, "leave");
  tab.act({ type: "leave", sure: true });
  assert.deepEqual(keptSeats(tab.state), []);

  const reloaded = new Tab("", tab.state.memory);
  const [resume, leave] = reloaded.sent();
  assert.deepEqual([resume.type, resume.token, leave.type], ["resume", "secret", "leave"]);
  reloaded.hear({ type: "joined", room: ROOM, seat: 1, id: resume.id });
  assert.equal(reloaded.state.visit, undefined);
  reloaded.hear({ type: "error", code: "unavailable", id: leave.id });
  assert.deepEqual(reloaded.effects(), [{ do: "dialLater" }]);
  assert.deepEqual(reloaded.welcome().sentTypes(), ["resume", "leave"]);
  reloaded.hear({ type: "left", seat: 1, id: leave.id });
  assert.deepEqual(reloaded.state.memory.seats, []);
});

test("leaving a tab that was taken over keeps the seat, and connects the lobby", () => {
  const tab = Tab.seated(AFTER_A_MOVE).hear({ type: "closing", reason: "replaced" });
  tab.effects();
  assert.ok(
    tab
      .act({ type: "leave" })
      .effects()
      .some((effect) => effect.do === "dial"),
  );
  assert.deepEqual(tab.welcome().sent(), []);
  assert.equal(keptSeats(tab.state).length, 1);
});

test("a room that is unavailable is asked for again with the same seat", () => {
  const tab = new Tab(`#${ROOM}`, { place: SEAT, seats: [SEAT] });
  tab.effects();
  tab.hear({ type: "error", code: "unavailable", id: "enter" });
  assert.deepEqual(tab.effects(), [{ do: "dialLater" }]);
  assert.equal(tab.welcome().sent()[0].token, "secret");
});

test("whoever comes back too late is told how the game ended", () => {
  const tab = new Tab(`#${ROOM}`, { place: SEAT, seats: [SEAT] });
  const ending = { seat: 1, result: { winner: 2, reason: "abandoned" } };
  tab.hear({ type: "error", code: "no_such_room", ending, id: "enter" });
  tab.hear({ ...game(), type: "recorded", number: 1, moves: [], ...ending, id: "enter" });
  assert.equal(tab.wait(60_000).state.notice.text, "While you were away, you lost by forfeit.");
  assert.deepEqual(tab.state.address, { room: ROOM, game: 1 });
  assert.deepEqual([tab.state.memory.seats.length, tab.state.memory.games.length], [0, 1]);
});

test("leaving asks even before the room has been seen", () => {
  const tab = new Tab(`#${ROOM}`, { place: SEAT, seats: [SEAT] }).act({ type: "lost" });
  assert.equal(tab.act({ type: "leave" }).state.visit.dialog, "leave");
});

test("a spectator is not seated by a later connection, nor asked about a seat that is gone", () => {
  const tab = new Tab(`#${ROOM}`).admit(0).act({ type: "lost" }).welcome();
  assert.deepEqual(tab.admit(0, { status: "waiting", players: [BO] }).sent(), []);
  const asked = new Tab(`#${ROOM}`, { name: null }).admit(0, { status: "waiting", players: [BO] });
  assert.equal(asked.hear(game()).state.visit.dialog, undefined);
});

test("a seat that was taken over comes back by Play here, and not by a reload", () => {
  const tab = Tab.seated(AFTER_A_MOVE).hear({ type: "closing", reason: "replaced" });
  assert.deepEqual(new Tab(`#${ROOM}`, tab.state.memory).sentTypes(), ["watch"]);
  assert.equal(tab.act({ type: "takeBack" }).welcome().sent()[0].token, "secret");
});

test("an answer that is still due cannot reach the next address", () => {
  const closed = new Tab("#GONE").hear({ type: "error", code: "no_such_room", id: "enter" });
  for (const tab of [new Tab(`#${ROOM}/1`), new Tab("#OTHER"), closed]) {
    tab.effects();
    assert.deepEqual(
      tab
        .act({ type: "address", hash: `#${ROOM}` })
        .effects()
        .at(-1),
      { do: "dial" },
    );
  }
});

test("of two seats that other tabs hold, a third tab takes the one that is to move", () => {
  const other = { ...SEAT, seat: 2, token: "other" };
  for (const seats of [
    [SEAT, other],
    [other, SEAT],
  ]) {
    const tab = new Tab(`#${ROOM}`, { seats }).admit(0, AFTER_A_MOVE);
    assert.equal(tab.act({ type: "sit", how: "own" }).sent().at(-1).token, "other");
  }
});
