// What outlives a reload. A tab has its own place, so two tabs can play each other; the browser
// knows every seat, so a closed tab's game can be taken up again.

/** @typedef {{room: string, seat: number, server: string, token?: string, until?: number}} Place */

const FORGOTTEN_AFTER_MS = 7 * 24 * 3600 * 1000;

/** @param {"localStorage" | "sessionStorage"} kind @param {string} key */
function slot(kind, key) {
  /** Stands in where the browser forbids storage. @type {string | null} */
  let kept = null;
  return {
    read() {
      try {
        kept = window[kind].getItem(key) ?? kept;
      } catch {
        // `kept` serves until the page is closed.
      }
      return JSON.parse(kept ?? "null");
    },
    /** @param {unknown} value */
    write(value) {
      kept = JSON.stringify(value);
      try {
        window[kind].setItem(key, kept);
      } catch {
        // As above.
      }
    },
  };
}

/** Null until it has been asked for. @type {{read(): string | null, write(name: string): void}} */
export const name = slot("localStorage", "name");

/** @type {{read(): Place | null, write(place: Place | null): void}} */
export const tab = slot("sessionStorage", "place");

const seats = slot("localStorage", "seats");

/** @returns {Place[]} */
const allSeats = () => seats.read() ?? [];

/** @param {string} server */
export const seatsAt = (server) =>
  allSeats()
    .filter((place) => place.server === server)
    .sort((a, b) => a.seat - b.seat);

/** @param {Place} place */
const others = (place) =>
  allSeats().filter(
    ({ token, until = 0 }) => token !== place.token && until + FORGOTTEN_AFTER_MS > Date.now(),
  );

/** @param {Place} place */
export function keep(place) {
  tab.write(place);
  if (place.token) seats.write([...others(place), place]);
}

export function forgetPlace() {
  const place = tab.read();
  if (place?.token) seats.write(others(place));
  tab.write(null);
}

/** The name as a request carries it. */
export const ownName = () => name.read()?.trim() || undefined;
