// What the page must see as the console does. PictureTest and StreakTest say what the files hold.
import assert from "node:assert/strict";
import test from "node:test";
import { Tab, game, sharedLines } from "./tab.js";

const timeless = (state) =>
  JSON.parse(
    JSON.stringify(state, (key, value) => {
      if (key === "id" || key === "type") return undefined;
      if (key === "placed") return value?.toSorted((a, b) => a.row - b.row || a.col - b.col);
      if (key === "result" && value) return { ...value, clocks: undefined, stats: undefined };
      return (key === "clocks" || key === "forfeit") && value ? "some" : value;
    }),
  );

for (const name of ["two-people", "one-screen", "three-trios"]) {
  test(`following the events of ${name} gives the server's own state`, () => {
    const events = sharedLines(`recorded/${name}.jsonl`).map((line) => JSON.parse(line));
    const tab = new Tab(`#${events[0].room}`).hear({ type: "joined", seat: 0, id: "enter" });
    for (const event of events) {
      if (event.id) assert.deepEqual(timeless(tab.state.visit.game), timeless(event));
      else tab.hear(event);
    }
    assert.ok(events.filter((event) => event.id).length > 2);
  });
}

for (const line of sharedLines("streaks.csv")) {
  const [level, winners, advice] = line.split("; ");
  test(`at level ${level}, the winners ${winners} bring the console's advice`, () => {
    const settings = { opponent: "computer", level: Number(level) };
    const tab = Tab.seated(settings);
    const heard = winners.split(" ").flatMap((winner, games) => {
      tab.hear(game({ ...settings, stats: { games } }));
      tab.hear({ type: "over", winner: Number(winner), stats: { games: games + 1 } });
      return tab.state.notice?.text.replace("You have ", "") ?? [];
    });
    assert.equal(heard.join(" ") || "none", advice);
  });
}
