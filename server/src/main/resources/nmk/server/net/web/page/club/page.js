// The club's part of the page. Nothing in this folder is loaded until an address names it, or the
// browser holds a key.
export { next } from "./state/next.js";
export { tabTitle, view } from "./view/club.js";

/** @param {string} href */
const styles = (href) =>
  new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });

// The import waits for the styles, so that nothing is drawn without them.
await Promise.all(["club/view/club.css", "club/view/projector.css"].map(styles));
