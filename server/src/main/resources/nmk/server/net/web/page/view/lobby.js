// The front page: the form, your seats, the public rooms and the finished games.
/** @import {ComponentChildren} from "../preact.js" */
/** @import {ListedRoom, Summary} from "../state/protocol.js" */
/** @import {State} from "../state/types.js" */
import { Fragment, h } from "../preact.js";
import { GAMES_A_PAGE, finishedGames, keptSeats } from "../state/lobby.js";
import { seatsIn } from "../state/memory.js";
import { outcome, title } from "../state/words.js";
import { NewGame } from "./new-game.js";
import { button, connection, form, typed } from "./parts.js";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{state: State, own?: ComponentChildren}} props */
export const Lobby = ({ state, own }) =>
  h(
    Fragment,
    null,
    h(
      "header",
      { class: "front" },
      h("h1", null, h("img", { src: "icon.svg", alt: "" }), "tic-tac-toe++"),
      connection(state),
      h("p", { id: "notice", role: "alert" }, state.notice?.text),
    ),
    h(
      "main",
      { id: "lobby" },
      own,
      seats(state),
      h(NewGame, { state }),
      h("div", { class: "stack" }, learning(), rooms(state), games(state)),
    ),
  );

const learning = () =>
  h(
    "nav",
    { class: "row quiet" },
    h("a", { href: "#/puzzles" }, "Puzzles"),
    h("a", { href: "#/analysis" }, "Analysis board"),
    h("a", { href: "#/open" }, "Open a game"),
    h("a", { href: "#/club" }, "Club"),
  );

/** @param {Summary} game */
const names = (game) =>
  game.players.map((p, i) => [
    i ? " and " : "",
    h("bdi", null, p.name),
    p.registered && h("em", null, "registered"),
  ]);

/** @param {string} key @param {ComponentChildren} head @param {string} note @param {...ComponentChildren} buttons */
const item = (key, head, note, ...buttons) =>
  h("li", { key, class: "row" }, h("p", null, head, h("small", null, note)), ...buttons);

/** @param {string} id @param {ComponentChildren[] | undefined} items @param {string} none */
const list = (id, items, none) =>
  h(
    "ul",
    { id, class: "list" },
    items?.length ? items : h("li", { class: "quiet" }, items ? none : "…"),
  );

/** @param {State} state */
function seats(state) {
  const items = keptSeats(state).map((place) => {
    const { room, seat, until = 0 } = place;
    const note =
      until > state.now
        ? `Seat ${seat} is kept for you`
        : "You have been away for long. See how it stands";
    const name = `Return to room ${room}, seat ${seat}`;
    const back = button(
      `return-${room}-${seat}`,
      "Return",
      { type: "open", address: { room }, place },
      { primary: true, name },
    );
    return item(`${room}-${seat}`, `Room ${room}`, note, back);
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { id: "yours", class: "panel" },
      h("h2", null, "Your seats"),
      list("seats", items, ""),
    )
  );
}

/** @param {State} state @param {ListedRoom} game */
function wayInto(state, { room, status }) {
  const [own] = seatsIn(state, room);
  const label = own ? "Return" : status === "waiting" ? "Join" : "Watch";
  const place = label === "Watch" ? { room, seat: 0, server: state.server } : own;
  const how = { primary: label !== "Watch", name: `${label}: room ${room}` };
  return button(`${label}-${room}`, label, { type: "open", address: { room }, place }, how);
}

/** @param {State} state */
const rooms = (state) =>
  h(
    "section",
    { class: "panel" },
    h("h2", null, "Rooms"),
    form(
      "by-code",
      { type: "code" },
      "row",
      h("input", {
        id: "code",
        "aria-label": "Room code",
        placeholder: "Room code",
        autocomplete: "off",
        autocapitalize: "characters",
        value: state.form.code,
        onInput: typed((code) => ({ type: "form", change: { code } })),
      }),
      h("button", null, "Enter"),
    ),
    list(
      "rooms",
      state.lobby.rooms?.map((game) =>
        item(game.room, names(game), `${title(game)} · ${game.room}`, wayInto(state, game)),
      ),
      "Nobody has opened a room yet.",
    ),
  );

/** @param {State} state */
function games(state) {
  const all = finishedGames(state);
  const { page, older } = state.lobby;
  const end = (page + 1) * GAMES_A_PAGE;
  const items = all.slice(page * GAMES_A_PAGE, end).map((game) => {
    const { room, number, seat, ended } = game;
    const which = `game ${number} of room ${room}`;
    return item(
      `${room}-${number}`,
      [names(game), seat && h("em", null, "yours")],
      `${title(game)} · ${outcome(game, game)} ${DATES.format(ended * 1000)}`,
      button(
        `replay-${room}-${number}`,
        "Replay",
        { type: "open", address: { room, game: number } },
        { name: `Replay ${which}` },
      ),
      button(
        `save-${room}-${number}`,
        "↓",
        { type: "download", room, game: number },
        { name: `Download ${which}` },
      ),
    );
  });
  const more = all.length > end || older !== undefined;
  return h(
    "section",
    { class: "panel" },
    h(
      "div",
      { class: "row" },
      h("h2", null, "Finished games"),
      (page > 0 || more) && [
        button(
          "newer",
          "‹",
          { type: "page", page: page - 1 },
          { off: page === 0, name: "Newer games" },
        ),
        button("older", "›", { type: "page", page: page + 1 }, { off: !more, name: "Older games" }),
      ],
    ),
    list("games", state.lobby.games && items, "None so far."),
  );
}
