// Registering a name, and taking it to another device.
/** @import {Scene} from "./parts.js" */
import { h } from "../../preact.js";
import { minutes } from "../../state/words.js";
import { button, form, typed } from "../../view/parts.js";
import { linkTo } from "../state/route.js";
import { buttons, club, fills, handout, panel, playerLink, quiet } from "./parts.js";

/** @param {Scene} scene */
export function Account(scene) {
  const { state, page } = scene;
  if (!state.player) {
    return panel(
      "guest",
      "Your name",
      quiet(
        "A registered name is yours alone on this server, and gets ratings. There is no password: this browser keeps a key.",
      ),
      registration(scene),
    );
  }
  const shared = page.shared && page.shared.until > state.now ? page.shared : undefined;
  return panel(
    "account",
    ["You are ", playerLink(state.player)],
    buttons(
      button("share-name", "Add another device", club({ do: "share" })),
      button("forget", "Forget it here", club({ do: "ask", question: { about: "forget" } })),
    ),
    h(
      "p",
      { role: "status", class: shared ? undefined : "unseen" },
      shared &&
        "Scan this with the other device, or type the code under Club there. Whoever uses it gets your name.",
    ),
    shared && [
      handout(shared.code, linkTo(state, `claim=${shared.code}`)),
      quiet(`It works once, in the next ${minutes(shared.until - state.now)}.`),
    ],
  );
}

/** @param {Scene} scene */
export const registration = ({ page: { fields } }) => [
  form(
    "registration",
    club({ do: "register" }),
    "row ends",
    field("new-name", "A new name", {
      maxLength: 32,
      value: fields.name,
      onInput: typed(fills("name")),
    }),
    h("button", { id: "register", class: "primary" }, "Register"),
  ),
  form(
    "claiming",
    club({ do: "claim" }),
    "row ends",
    field("claim-code", "Or a code from your other device", {
      autocapitalize: "characters",
      value: fields.code,
      onInput: typed(fills("code")),
    }),
    h("button", { id: "claim" }, "Use it"),
  ),
];

/** @param {string} id @param {string} label @param {object} attributes */
const field = (id, label, attributes) =>
  h("label", { class: "field" }, label, h("input", { id, autocomplete: "off", ...attributes }));
