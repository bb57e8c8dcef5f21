// The parts of an address, with buttons for its other readings and for the URLs inside it.

import { byId, element, prose, showParagraphs, showRows } from "./dom.js";

function button(label, onClick) {
  return Object.assign(element("button", label), { type: "button", onclick: onClick });
}

/** `takeApart` gives the address for the text of an inner URL. */
export function addressSection({ title, readings }, takeApart) {
  const section = byId("address").content.firstElementChild.cloneNode(true);
  const [heading, notes, offers, table] = section.children;
  heading.textContent = title;

  function show(reading) {
    showParagraphs(notes, reading.notes);
    showRows(table, reading.rows.map((row) => [row.label, valueCell(row, takeApart)]));
    const others = readings.filter((other) => other !== reading);
    offers.replaceChildren(...others.map((other) => button(other.offer, () => {
      show(other);
      offers.firstElementChild.focus();
    })));
  }
  show(readings[0]);
  return section;
}

function valueCell({ value, isProse, innerUrl }, takeApart) {
  if (isProse) return prose(value);
  if (innerUrl === null) return [value];
  // It is filled only when opened, since the URL may hold further ones.
  const inner = element("details", element("summary", "Take this URL apart"));
  inner.addEventListener("click", () => inner.append(addressSection(takeApart(innerUrl), takeApart)), { once: true });
  return [element("span", value), inner];
}
