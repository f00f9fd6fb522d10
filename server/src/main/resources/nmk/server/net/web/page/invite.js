// The link by which others reach a room.
import { byId, field, make } from "./dom.js";
import { notify } from "./messages.js";

let base = location.origin;

/** @param {string} room */
export function setLink(room) {
  field("link").value = new URL(`#${room}`, base).href;
}

/** A link to localhost is of no use on another machine. */
export async function findAddress() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return;
  const response = await fetch("lan").catch(() => undefined);
  base = (response?.ok && (await response.text()).trim()) || base;
}

/** Not `navigator.clipboard`: plain http on a LAN has none. @param {Event} click */
function copy(click) {
  const link = field("link").value;
  const source = /** @type {HTMLInputElement} */ (
    make("input", { class: "unseen", readonly: "", value: link })
  );
  document.body.append(source);
  source.select();
  notify(document.execCommand("copy") ? `Copied ${link}` : `The link is ${link}`);
  source.remove();
  /** @type {HTMLElement} */ (click.currentTarget).focus();
}

byId("copy").onclick = byId("share").onclick = copy;
byId("link").onfocus = () => field("link").select();
