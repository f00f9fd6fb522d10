import { isOnline, send } from "./connection.js";
import { byId, field, make, onSubmit } from "./dom.js";
import { notify } from "./messages.js";

const KEPT_LINES = 200;
const said = byId("said");
let shownUntil = 0;

/** @param {{name: string, text: string, at: number, heard?: object}} line */
export function addLine({ name, text, at, heard }) {
  // After a reconnection the recent lines are told again, without `heard`.
  if (!heard && at <= shownUntil) return;
  shownUntil = at;
  said.append(make("p", {}, make("b", {}, make("bdi", {}, name)), " ", make("bdi", {}, text)));
  if (said.children.length > KEPT_LINES) said.children[0].remove();
  said.scrollTop = said.scrollHeight;
  if (said.getBoundingClientRect().bottom > innerHeight) notify(`${name}: ${text}`);
}

export function clearChat() {
  said.replaceChildren();
  shownUntil = 0;
}

onSubmit("say", () => {
  const text = field("text").value.trim();
  if (text) send({ type: "chat", text });
  if (isOnline()) field("text").value = "";
});
