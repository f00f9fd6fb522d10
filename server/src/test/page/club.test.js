import assert from "node:assert/strict";
import { test } from "node:test";
import { next } from "../../main/resources/nmk/server/net/web/page/club/state/next.js";
import { situation } from "../../main/resources/nmk/server/net/web/page/club/state/words.js";
import { ROOM, Tab, game } from "./tab.js";

const CODE = "TA2CF3H";
const TOKEN = `${CODE}-secret`;
const ANN = { club: { accounts: [{ server: "one", name: "Ann", key: "key" }], tickets: [] } };
const JOINED = { type: "joined", room: ROOM, seat: 1, token: TOKEN, grace: 300, tournament: CODE };
const ENTERED = { type: "entered", tournament: CODE, name: "Ann", token: TOKEN };
const BUSY = { type: "error", code: "unavailable", message: "Try again." };

const table = (more, ann) => ({
  type: "tournament",
  tournament: CODE,
  status: "playing",
  round: 1,
  rounds: 3,
  players: [{ rank: 1, name: "Ann", points: 0, ...ann }],
  games: [{ round: 1, room: ROOM, names: ["Ann", "Bo"] }],
  byes: [],
  ...more,
});
const WON = { games: [{ round: 1, room: ROOM, names: ["Ann", "Bo"], winner: 1 }] };

class ClubTab extends Tab {
  step(state, event) {
    return next(state, event, this.now, (before, inner) => super.step(before, inner));
  }

  static entered() {
    const tab = new this(`#${CODE}`).club({ do: "enter" }).hear(ENTERED, table());
    tab.effects();
    return tab;
  }

  club(act) {
    return this.act({ type: "club", act });
  }

  reconnect() {
    this.act({ type: "lost" }).effects();
    return this.welcome();
  }
}

test("each connection logs in before it enters a room", () => {
  const tab = new ClubTab(`#${ROOM}`, ANN);
  assert.deepEqual(tab.sentTypes(), ["login", "watch"]);
  assert.deepEqual(tab.reconnect().sentTypes(), ["login", "watch"]);
});

test("another server at the same address gets no key and no token", () => {
  const entry = { server: "one", tournament: CODE, name: "Ann", token: TOKEN };
  const tab = new ClubTab("", { ...ANN, entry });
  assert.deepEqual(tab.sentTypes(), ["login", "resume"]);
  tab.act({ type: "lost" }).hear({ type: "welcome", server: "two" });
  assert.deepEqual(tab.sent(), []);
  assert.equal(tab.state.player, undefined);
});

test("a key outlives a busy server, but not its refusal", () => {
  const tab = new ClubTab("", ANN);
  tab.effects();
  assert.deepEqual(tab.hear({ ...BUSY, id: "club login" }).sentTypes(), []);
  assert.deepEqual(tab.wait(2000).sentTypes(), ["login"]);
  tab.hear({ type: "error", code: "bad_token", id: "club login" });
  assert.equal(tab.state.memory.club, null);
});

test("a claim's code leaves the address, and replaces a name only after a question", () => {
  const guest = new ClubTab("#claim=A2CF3HJKLMQ");
  assert.deepEqual(guest.state.address, { club: "/club" });
  assert.equal(guest.sent()[0].code, "A2CF3HJKLMQ");

  const ann = new ClubTab("#claim=A2CF3HJKLMQ", ANN);
  assert.deepEqual(ann.sentTypes(), ["login", "ratings"]);
  assert.deepEqual(ann.club({ do: "claim", sure: true }).sentTypes(), ["claim"]);
});

test("only a registered player's game against another is rated", () => {
  const rated = (memory, opponent) =>
    new ClubTab("", memory)
      .act({ type: "form", change: { ticked: ["rated"], opponent } })
      .act({ type: "create" })
      .sent()
      .at(-1).rated;
  assert.equal(rated(ANN, "computer"), true);
  assert.equal(rated(ANN, "self"), undefined);
  assert.equal(rated({}, "computer"), undefined);
});

test("an entrant comes back by the token, and a move that was cut off is sent again", () => {
  const tab = ClubTab.entered()
    .hear(JOINED, game())
    .act({ type: "cell", cell: [1, 1] });
  assert.deepEqual(tab.reconnect().sentTypes(), ["resume", "standings"]);
  assert.deepEqual(tab.hear(ENTERED, table(), JOINED, game()).sentTypes(), ["move"]);
});

test("a game that has ended during a broken connection gives way to the table", () => {
  const tab = ClubTab.entered().hear(JOINED, game()).reconnect().hear(ENTERED, table(WON));
  assert.equal(tab.state.visit, undefined);
  assert.match(
    situation(tab.state.club.page.table, tab.state.memory.entry),
    /^You won in round 1\./,
  );
});

test("a new connection does not undo a retirement", () => {
  const tab = ClubTab.entered().hear(table({}, { absent: "withdrawn" }));
  assert.deepEqual(tab.reconnect().sentTypes(), ["standings"]);
  assert.deepEqual(tab.club({ do: "return", ticket: tab.state.memory.entry }).sentTypes(), [
    "enter",
  ]);
});

test("a retirement whose answer was cut off is not undone, even after playing on once", () => {
  const tab = ClubTab.entered();
  tab.club({ do: "return", ticket: tab.state.memory.entry }).hear(ENTERED).club({ do: "retire" });
  assert.deepEqual(tab.reconnect().sentTypes(), ["resume", "standings"]);
});

test("an opponent who is seated a moment later is not back, but one who was cut off is", () => {
  const [ann, bo] = game().players;
  const presence = (connected) => ({ type: "presence", seat: 2, connected });
  const tab = ClubTab.entered().hear(JOINED, game({ players: [ann, { ...bo, connected: false }] }));
  assert.doesNotMatch(tab.hear(presence(true)).state.spoken, /back/);
  assert.equal(tab.hear(presence(false), presence(true)).state.spoken, "Bo is back.");
});

test("who retires before the first round is in no table, and stays out", () => {
  const tab = ClubTab.entered().hear(table({ status: "open", players: [], games: [] }));
  assert.match(situation(tab.state.club.page.table, tab.state.memory.entry), /^You are out/);
  assert.deepEqual(tab.reconnect().sentTypes(), ["standings"]);
});

test("who counts as away is told how to come back", () => {
  const tab = ClubTab.entered().hear(table({}, { absent: "away" }));
  const { entry } = tab.state.memory;
  assert.match(situation(tab.state.club.page.table, entry), /I am back/);
  assert.equal(tab.club({ do: "return", ticket: entry }).sent()[0].token, TOKEN);
});

test("the next game fetches an entrant from elsewhere on the page, but Back leaves it", () => {
  const tab = ClubTab.entered().act({ type: "address", hash: "#/club" }).hear(JOINED, game());
  assert.deepEqual(tab.state.address, { club: CODE, room: ROOM });
  tab.act({ type: "address", hash: "" }).effects();
  assert.deepEqual(tab.welcome().sentTypes(), []);
  assert.equal(tab.state.memory.club.tickets[0].token, TOKEN);
});

test("a tab whose entry is taken by another only looks on", () => {
  const tab = ClubTab.entered().hear(JOINED, game(), { type: "closing", reason: "replaced" });
  assert.equal(tab.effects().at(-1).do, "dial");
  assert.deepEqual(tab.welcome().sentTypes(), ["standings"]);
});

test("the projector asks for the boards again only after it has had them", () => {
  const tab = new ClubTab(`#${CODE.toLowerCase()}/projector`).hear(table());
  assert.deepEqual(tab.wait(5000).sentTypes(), ["standings", "boards"]);
  tab.hear({ type: "boards", boards: [], id: "club boards" });
  assert.deepEqual(tab.wait(500).sentTypes(), ["boards"]);
});

test("an export joins the server's parts, and goes on after a broken connection", () => {
  const part = (text, next) => ({ type: "exported", text, next, id: "club export" });
  const tab = ClubTab.entered().club({ do: "export", what: "results" }).hear(part("one", 1));
  const { type, sheet, after } = tab.reconnect().sent().at(-1);
  assert.deepEqual([type, sheet, after], ["export", "results", 1]);
  assert.equal(tab.hear(part("two")).effects()[0].text, "onetwo");
});

test("half a sheet is not saved", () => {
  const tab = ClubTab.entered().club({ do: "export", what: "results" });
  tab.hear({ type: "exported", text: "one", next: 1, id: "club export" }).effects();
  assert.deepEqual(
    tab.hear({ type: "error", code: "no_such_room", id: "club export" }).effects(),
    [],
  );
});

test("a muted person's line is no news", () => {
  const line = { type: "said", seat: 2, name: "Bo", text: "boo", at: 1, heard: { seats: [1] } };
  const tab = Tab.seated().hear(line);
  assert.match(tab.state.notice.text, /boo/);
  tab.act({ type: "mute", names: ["Bo"] }).hear({ ...line, at: 2 });
  assert.equal(tab.state.notice, undefined);
});
