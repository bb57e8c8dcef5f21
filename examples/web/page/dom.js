// Everything typed reaches the page through `textContent` or `append`, and so stays text.

export const byId = (id) => document.getElementById(id);

export function element(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

/** Hides `target` if there is no text. */
export function showText(target, text) {
  target.textContent = text ?? "";
  target.hidden = !text;
}

export function showParagraphs(target, texts) {
  target.replaceChildren(...texts.map((text) => element("p", text)));
  target.hidden = texts.length === 0;
}

export function showRows(table, rows) {
  table.tBodies[0].replaceChildren(...rows.map((cells) => element("tr", ...cells.map((cell) => element("td", cell)))));
  table.hidden = rows.length === 0;
}
