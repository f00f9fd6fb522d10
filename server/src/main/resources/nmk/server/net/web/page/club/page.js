// The club's part of the page. Nothing in this folder is loaded until an address names it, or the
// browser holds a key.
import { loadStyles } from "../io/styles.js";

export { next } from "./state/next.js";
export { tabTitle, view } from "./view/club.js";

await Promise.all(["club/view/club.css", "club/view/projector.css"].map(loadStyles));
