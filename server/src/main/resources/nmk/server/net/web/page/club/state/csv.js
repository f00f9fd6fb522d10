// A tournament's standings and results for a spreadsheet.
/** @import {Bye, Pairing, Table} from "./types.js" */
import { pointsOf } from "./words.js";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet would take for a formula, a number, a truth value or a date. */
const NOT_TEXT =
  /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ ./-]*\d)/iu;

/** Quotes alone do not keep it text, but an apostrophe does. @param {string} name */
function text(name) {
  // Where a semicolon is the separator, it begins a new cell even within these quotes.
  const safe = name.replace(/;(?=[\s"]*[=+@-])/g, ";'").replaceAll('"', '""');
  return `"${NOT_TEXT.test(name) ? "'" : ""}${safe}"`;
}

/** @param {string} header @param {unknown[][]} rows */
const file = (header, rows) =>
  BYTE_ORDER_MARK + [header, ...rows.map((row) => row.join(",")), ""].join("\r\n");

/** @param {Table} table */
export const standingsCsv = ({ players }) =>
  file(
    "rank,name,points,buchholz,sonneborn_berger,absent",
    players.map((p) => [p.rank, text(p.name), p.points, p.buchholz, p.sonneborn_berger, p.absent]),
  );

/** Each side has a column for its points, since "1-0" would become a date. @param {Pairing[]} games @param {Bye[]} byes */
export function resultsCsv(games, byes) {
  const rows = [
    ...games.map((game) => [
      game.round,
      ...game.names.map(text),
      ...(pointsOf(game) ?? ["", ""]),
      game.forfeit ? "forfeit" : "",
      game.room,
    ]),
    ...byes.map(({ round, name }) => [round, text(name), "", 1, "", "bye", ""]),
  ];
  const inOrder = rows.toSorted((a, b) => Number(a[0]) - Number(b[0]));
  return file("round,first,second,first_points,second_points,note,room", inOrder);
}
