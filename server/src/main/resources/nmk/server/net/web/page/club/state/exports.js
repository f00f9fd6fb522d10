// Gathers a tournament's files. Its table has only the latest games, so each round is asked for.
/** @import {ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Gathering, Page} from "./types.js" */
import { notify } from "../../state/effects.js";
import { resultsCsv, standingsCsv } from "./csv.js";
import { ask } from "./requests.js";

/** @param {State} state @param {Page} page @param {"standings" | "results" | "games"} what */
export function beginExport(state, page, what) {
  const { table, subject: tournament } = page;
  if (!table) return;
  if (what === "standings") return save(state, page, "standings.csv", standingsCsv(table));
  const requests = Array.from({ length: table.round }, (_, i) => ({
    type: "standings",
    tournament,
    round: i + 1,
  }));
  page.gathering = { what, requests, pairings: [], byes: [], records: [] };
}

/** @param {State} state @param {Page} page */
export function gather(state, page) {
  const { gathering } = page;
  if (!gathering || gathering.sent) return;
  const [request] = gathering.requests;
  page.gathering = request && { ...gathering, sent: true };
  if (request) ask(state, request, "export");
  else if (gathering.what === "results") {
    save(state, page, "results.csv", resultsCsv(gathering.pairings, gathering.byes));
  } else if (gathering.records.length) save(state, page, "games.jsonl", gathering.records.join(""));
  else notify(state, "There is no finished game to download.");
}

/** A refusal is for a game that is no longer kept, which is left out. @param {Gathering} before @param {ServerEvent} answer */
export function gathered(before, answer) {
  const gathering = { ...before, requests: before.requests.slice(1), sent: false };
  if (answer.type === "recorded") {
    const line = `${JSON.stringify({ ...answer, type: undefined, id: undefined })}\n`;
    gathering.records = [...before.records, line];
  } else if (answer.type === "tournament") {
    const round = before.requests[0].round;
    gathering.pairings = [...before.pairings, ...answer.games];
    gathering.byes = [...before.byes, ...answer.byes.filter((bye) => bye.round === round)];
    for (const { room, winner } of before.what === "games" ? answer.games : []) {
      if (room && winner !== undefined) gathering.requests.push({ type: "record", room });
    }
  }
  return gathering;
}

/** @param {State} state @param {Page} page @param {string} name @param {string} text */
function save(state, { subject }, name, text) {
  state.effects.push({ do: "save", name: `nmk-${subject}-${name}`, text });
}
