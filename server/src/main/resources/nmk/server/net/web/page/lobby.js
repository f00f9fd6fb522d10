// The lists of the front page: your seats, the public rooms and the finished games.
/** @import {Summary} from "./protocol.js" */
/** @import {Place} from "./memory.js" */
import { ask, isOnline } from "./connection.js";
import { byId, field, make, onSubmit, show } from "./dom.js";
import { name, seatsAt, tab } from "./memory.js";
import { outcome, title } from "./words.js";

/** @typedef {{head: string, note: string, action: string, path: string, place?: Place}} Entry */

const REFRESH_MS = 3000;
const LATEST_GAMES = 10;
/** @type {Map<string, string>} */
const listed = new Map();
let server = "";

/** @param {string} at the server's name */
export function showLobby(at) {
  server = at;
  document.title = "tic-tac-toe++";
  field("name").value = name.read() ?? "";
  show({ lobby: true });
  refresh();
}

/** @param {Summary} game */
const names = (game) => game.players.map((player) => player.name).join(" and ");

async function refresh() {
  if (byId("lobby").hidden || !isOnline()) return;
  const seats = seatsAt(server).filter(({ until = 0 }) => until > Date.now());
  show({ yours: seats.length });
  list(
    "seats",
    "",
    seats.map((place) => ({
      head: `Room ${place.room}`,
      note: `Seat ${place.seat} is kept for you`,
      action: "Return",
      path: place.room,
      place,
    })),
  );
  const [open, past] = await Promise.all([ask({ type: "list" }), ask({ type: "history" })]);
  if (open.type === "rooms") {
    list(
      "rooms",
      "Nobody has opened a room yet.",
      open.rooms.map((game) => ({
        head: names(game),
        note: `${title(game)} · ${game.room}`,
        path: game.room,
        ...(game.status === "waiting"
          ? { action: "Join" }
          : { action: "Watch", place: { room: game.room, seat: 0, server } }),
      })),
    );
  }
  if (past.type === "games") {
    list(
      "games",
      "None so far.",
      past.games.slice(0, LATEST_GAMES).map((game) => ({
        head: names(game),
        note: `${title(game)} · ${outcome(game, game)}`,
        action: "Replay",
        path: `${game.room}/${game.number}`,
      })),
    );
  }
}

/** An unchanged list is left alone, and keeps the focus. @param {string} id @param {string} none @param {Entry[]} entries */
function list(id, none, entries) {
  const text = JSON.stringify(entries);
  if (listed.get(id) === text) return;
  listed.set(id, text);
  byId(id).replaceChildren(
    ...(entries.length ? entries.map(item) : [make("li", { class: "quiet" }, none)]),
  );
}

/** @param {Entry} entry */
function item({ head, note, action, path, place }) {
  const button = make("button", { "aria-label": `${action}: ${head}, ${note}` }, action);
  button.classList.toggle("primary", action === "Join" || action === "Return");
  button.onclick = () => go(path, place);
  return make("li", { class: "row" }, make("p", {}, head, make("small", {}, note)), button);
}

/** @param {string} path @param {Place} [place] */
function go(path, place) {
  tab.write(place ?? null);
  location.hash = path;
}

onSubmit("by-code", () => go(field("code").value.replace(/.*#/, "").trim()));
setInterval(() => document.hidden || refresh(), REFRESH_MS);
