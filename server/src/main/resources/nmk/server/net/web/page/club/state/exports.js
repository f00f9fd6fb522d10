// Gathers a tournament's files. The server writes the CSV, and the games are fetched round by round.
/** @import {ServerEvent} from "../../state/protocol.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Gathering, Page} from "./types.js" */
import { notify } from "../../state/effects.js";
import { ask } from "./requests.js";

const FILES = { standings: "standings.csv", results: "results.csv", games: "games.jsonl" };

/** @param {Page} page @param {Gathering["what"]} what */
export function beginExport(page, what) {
  const { table, subject: tournament } = page;
  if (!table) return;
  const requests =
    what === "games"
      ? Array.from({ length: table.round }, (_, i) => ({
          type: "standings",
          tournament,
          round: i + 1,
        }))
      : [{ type: "export", tournament, sheet: what === "standings" ? "table" : what }];
  page.gathering = { what, requests, text: "" };
}

/** @param {State} state @param {Page} page */
export function gather(state, page) {
  const { gathering } = page;
  if (!gathering || gathering.sent) return;
  const { what, requests, text } = gathering;
  const [request] = requests;
  page.gathering = request && { ...gathering, sent: true };
  if (request) ask(state, request, "export");
  else if (text)
    state.effects.push({ do: "save", name: `nmk-${page.subject}-${FILES[what]}`, text });
  else notify(state, `There is ${what === "games" ? "no finished game" : "nothing"} to download.`);
}

/** @param {Gathering} before @param {ServerEvent} answer */
export function gathered(before, answer) {
  const [asked, ...requests] = before.requests;
  let { text } = before;
  if (answer.type === "exported") {
    text += answer.text;
    if (answer.next) requests.push({ ...asked, after: answer.next });
  } else if (answer.type === "recorded") {
    text += `${JSON.stringify({ ...answer, type: undefined, id: undefined })}\n`;
  } else if (answer.type === "tournament") {
    for (const { room, winner } of answer.games) {
      if (room && winner !== undefined) requests.push({ type: "record", room });
    }
  } else if (asked.type === "export") {
    // A game that is no longer kept is left out, but half a sheet would pass for the whole.
    text = "";
  }
  return { ...before, requests, text, sent: false };
}
