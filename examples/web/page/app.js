// Everything typed reaches the page through `textContent` or `append`, and so stays text.

const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const { direction, mode, space, charset, text } = controls.elements;

const MODES = {
  component: "Component: one value, as encodeURIComponent does it.",
  uri: "Full URI: a whole address, as encodeURI does it; delimiters stay.",
  strict: "Strict: RFC 3986, for signatures; only letters, digits and -._~ stay.",
  form: "Form: a name or value in a form or query string.",
};

// The module is in the page, percent-encoded, and `unescape` makes one character of each byte.
const moduleBytes = Uint8Array.from(unescape(byId("module").textContent), (byte) => byte.charCodeAt(0));
const wasm = (await WebAssembly.instantiate(moduleBytes)).instance.exports;

function ask(question) {
  const view = (length) => {
    const address = wasm.message(length); // This may grow the memory, so it comes first.
    return new Uint8Array(wasm.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(question.toString());
  view(bytes.length).set(bytes);
  return new URLSearchParams(new TextDecoder().decode(view(wasm.reply())));
}

function answerToControls() {
  const answer = ask(new URLSearchParams({
    direction: direction.value, mode: mode.value, space: space.value, charset: charset.value, text: text.value,
  }));
  // URLSearchParams has turned half a surrogate pair into U+FFFD, which would be a wrong result.
  const place = text.value.search(/\p{Surrogate}/u);
  if (place >= 0) {
    for (const name of ["result", "characters", "parts"]) answer.delete(name);
    answer.set("error", "half of a surrogate pair, which is no character");
    answer.set("place", place);
  }
  return answer;
}

function showText(id, value) {
  byId(id).textContent = value ?? "";
  byId(id).hidden = value === null;
}

function showTable(id, cells) {
  const table = byId(id);
  const columns = table.tHead.rows[0].cells.length;
  const body = document.createElement("tbody");
  for (let start = 0; start < cells.length; start += columns) {
    const row = body.insertRow();
    for (const cell of cells.slice(start, start + columns)) row.insertCell().textContent = cell;
  }
  table.tBodies[0].replaceWith(body);
  table.closest("section").hidden = cells.length === 0;
}

function showPlace(place) {
  byId("place").hidden = place === null;
  if (place === null) return;
  const rest = text.value.slice(place);
  const mark = document.createElement("mark");
  mark.textContent = rest.match(/^%u[0-9a-f]{1,4}|^%.{0,2}|^./isu)?.[0] ?? "";
  byId("place").replaceChildren(text.value.slice(0, place), mark, rest.slice(mark.textContent.length));
}

function describeChoice() {
  if (direction.value === "encode") {
    return `${MODES[mode.value]} A space is written ${space.value === "plus" ? "+" : "%20"}.`;
  }
  if (charset.value === "escape") return "escape(): %XX is Latin-1 and %uXXXX is UTF-16, in every mode. A + stays a plus.";
  return `${MODES[mode.value]} A + ${mode.value === "form" ? "is read as a space" : "stays a plus"}.`;
}

function render() {
  const answer = answerToControls();
  byId("active").textContent = describeChoice();
  byId("charsets").hidden = direction.value !== "decode";
  byId("result").textContent = answer.get("result") ?? "";
  byId("copy").disabled = !answer.get("result");
  byId("copied").textContent = "";
  text.ariaInvalid = answer.has("error");
  for (const id of ["error", "warning", "omitted"]) showText(id, answer.get(id));
  for (const id of ["parts", "characters", "reserved"]) showTable(id, answer.getAll(id));
  showPlace(answer.get("place"));
}

controls.addEventListener("input", ({ target }) => {
  // Only a form reads + as a space, so the two choices move together.
  if (target.name === "mode") space.value = mode.value === "form" ? "plus" : "percent20";
  if (target.name === "space" && space.value === "plus") mode.value = "form";
  render();
});
controls.addEventListener("submit", (event) => event.preventDefault());

byId("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(byId("result").textContent);
    byId("copied").textContent = "Copied.";
  } catch {
    getSelection().selectAllChildren(byId("result"));
    byId("copied").textContent = "Selected: copy it with the keyboard.";
  }
});

render();
