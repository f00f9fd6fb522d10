// Which of the club's pages the address names, and what the club adds to the others.
/** @import {ComponentChild} from "../../preact.js" */
/** @import {State} from "../../state/types.js" */
/** @import {Page} from "../state/types.js" */
import { Fragment, h } from "../../preact.js";
import { button, connection } from "../../view/parts.js";
import { ticketsHere } from "../state/keys.js";
import { Account } from "./account.js";
import { Leaders } from "./leaders.js";
import { Organize } from "./organize.js";
import { club, panel } from "./parts.js";
import { Profile } from "./profile.js";
import { Projector } from "./projector.js";
import { Question } from "./questions.js";
import { Tournament } from "./tournament.js";

/** An organizer's token is kept for the exports, but the front page offers it only for so long. */
const OFFERED_MS = 24 * 3600 * 1000;

/** @param {Page} page */
function titleOf({ kind, subject }) {
  if (kind === "tournament" || kind === "projector") return `Tournament ${subject}`;
  return kind === "player" ? subject : kind === "organize" ? "New tournament" : "Club";
}

/** @param {State} state */
export const tabTitle = ({ club, visit }) =>
  club?.page.kind && !visit ? `${titleOf(club.page)} · tic-tac-toe++` : undefined;

/** @param {State} state @returns {Record<string, ComponentChild>} */
export function view(state) {
  const page = state.club?.page;
  if (!page) return {};
  return {
    page: page.kind && !state.visit ? h(ClubPage, { key: page.hash, state, page }) : undefined,
    own: ownTournaments(state),
    question: page.question && h(Question, { state, question: page.question }),
  };
}

/** @param {import("./parts.js").Scene} scene */
function ClubPage(scene) {
  const { state, page } = scene;
  if (page.kind === "projector" && page.table) return h(Projector, { ...scene, table: page.table });
  return h(
    Fragment,
    null,
    h(
      "header",
      { class: "front" },
      h(
        "h1",
        { tabIndex: -1, "data-first": true },
        h("img", { src: "icon.svg", alt: "" }),
        h("bdi", null, titleOf(page)),
      ),
      connection(state),
      h("p", { id: "notice", role: "alert" }, state.notice?.text),
    ),
    h(
      "main",
      { id: "club" },
      content(scene),
      h(
        "nav",
        { class: "row quiet" },
        h("a", { href: "#" }, "Front page"),
        page.kind !== "club" && h("a", { href: "#/club" }, "Club"),
      ),
    ),
  );
}

/** @param {import("./parts.js").Scene} scene */
function content(scene) {
  const { kind, table, profile, missing } = scene.page;
  if (kind === "organize") return h(Organize, scene);
  if (kind === "club") {
    const organizing = panel(
      "organizing",
      "Tournaments",
      h("p", null, "To take part in one, open its link, or type its code on the front page."),
      h("a", { href: "#/organize" }, "Organize a tournament"),
    );
    return [h("div", { class: "stack" }, h(Account, scene), organizing), h(Leaders, scene)];
  }
  if (table && !missing) return h(Tournament, { ...scene, table });
  if (profile) return h(Profile, { ...scene, profile });
  return h("p", { id: "missing", class: "panel", role: "status" }, missing ?? "Loading…");
}

/** @param {State} state */
function ownTournaments(state) {
  const tickets = ticketsHere(state).filter(({ name, at }) => name || at + OFFERED_MS > state.now);
  const items = tickets.map((ticket, i) => {
    const { tournament, name } = ticket;
    const role = name ? ["You have entered as ", h("bdi", null, name)] : "You are its organizer";
    const { entry } = state.memory;
    const back = button(
      `tournament-${i}`,
      "Return",
      name && entry?.token !== ticket.token
        ? club({ do: "return", ticket })
        : { type: "address", hash: tournament, how: "push" },
      { name: `Return to tournament ${tournament} as ${name ?? "its organizer"}` },
    );
    return h("li", { class: "row" }, h("p", null, tournament, h("small", null, role)), back);
  });
  return (
    items.length > 0 &&
    panel("own-tournaments", "Your tournaments", h("ul", { class: "list" }, items))
  );
}
