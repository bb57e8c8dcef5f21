// Showing an answer.

import { byId, element, prose, showParagraphs, showRows, showText } from "./dom.js";
import { characterStart } from "./editor.js";
import { addressSection } from "./parts.js";

const EXCERPT_EACH_SIDE = 24;

export function showAnswer(answer, text, takeApart) {
  byId("active").textContent = answer.choices;
  byId("result").textContent = answer.preview;
  byId("result").classList.toggle("shortened", answer.isShortened);
  byId("shortened").hidden = !answer.isShortened;
  byId("copied").textContent = "";
  for (const id of ["copy", "swap"]) byId(id).disabled = answer.preview === "";
  showError(answer.error, text);
  showParagraphs(byId("look-alikes"), answer.lookAlikes);
  showParagraphs(byId("warning"), answer.notes);
  byId("parts").replaceChildren(...answer.addresses.map((address) => addressSection(address, takeApart)));
  showText(byId("omitted-addresses"), answer.omittedAddresses);
  for (const id of ["characters", "escapes", "reserved"]) showTable(byId(id), answer[id]);
}

export function showFold(fold) {
  const count = (number) => number.toLocaleString("en");
  showText(byId("folded"), fold && `The text is long, so the box shows characters ${count(fold.start + 1)} to ` +
    `${count(fold.end)} of ${count(fold.total)}. All of it is converted.`);
  showText(byId("selected"), fold?.selected &&
    `The selection goes on past the box, and holds ${count(fold.selected)} characters.`);
}

/** The end of the bad escape or character that starts at `start`. */
export function errorEnd(text, start) {
  return start + (text.slice(start, start + 6).match(/^%u[0-9a-f]{1,4}|^%[^\s%]{0,2}|^./isu)?.[0].length ?? 0);
}

function showError(error, text) {
  byId("text").ariaInvalid = error !== null;
  for (const id of ["fault", "error"]) byId(id).hidden = error === null;
  if (error === null) return;

  const { cause, advice, start } = error;
  const lines = text.slice(0, start).split("\n");
  const before = lines.at(-1);
  const column = before.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length + 1;
  byId("error").replaceChildren(...prose(`Line ${lines.length}, column ${column}: ${cause}. ${advice ?? ""}`));

  const end = errorEnd(text, start);
  const [after] = text.slice(end).split("\n", 1);
  const left = before.slice(characterStart(before, Math.max(before.length - EXCERPT_EACH_SIDE, 0)));
  const right = after.slice(0, characterStart(after, EXCERPT_EACH_SIDE));
  const mark = element("mark", text.slice(start, end));
  byId("place").replaceChildren(left === before ? left : `…${left}`, mark, right === after ? right : `${right}…`);
}

function showTable(table, { rows, omission } = { rows: [] }) {
  showRows(table, rows.map((cells) => [...cells.slice(0, -1), prose(cells.at(-1))]));
  showText(table.nextElementSibling, omission);
  table.closest("section").hidden = rows.length === 0;
}
