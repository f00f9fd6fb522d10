import assert from "node:assert/strict";
import test from "node:test";
import { Pacing } from "../../main/resources/nmk/server/net/web/page/io/pacing.js";

test("a reply in Three Trios waits for the flips before it, and keeps its place and its time", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const seen = [];
  const pacing = new Pacing((event, at) => seen.push(`${event.type} at ${at}`));
  pacing.add({ type: "moved", flipped: [[0, 0]] });
  pacing.add({ type: "moved", flipped: [] });
  pacing.add({ type: "over" });
  t.mock.timers.tick(800);
  assert.deepEqual(seen, ["moved at 0"]);
  t.mock.timers.tick(100);
  assert.deepEqual(seen, ["moved at 0", "moved at 0", "over at 0"]);
});
