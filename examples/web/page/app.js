// Connects the controls, the text box and the view.

import { offerCopying } from "./clipboard.js";
import { ask, innerUrl, wholeResult } from "./codec.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { errorEnd, showAnswer, showFold } from "./view.js";

const SAMPLES = {
  encode: "https://münchen.de/straße?q=5 €",
  decode: "https://xn--mnchen-3ya.de/stra%C3%9Fe?q=5%20%E2%82%AC",
};
const LINE_ENDS_NOTE = "The line ends became LF, because a text box cannot hold CRLF or CR.";
/** A long text is converted when the typing has paused for this many milliseconds. */
const PAUSE = 200;

const controls = byId("controls");
const { direction, mode, charset } = controls.elements;
const editor = new Editor(byId("text"), afterEdit, () => showFold(editor.fold));
let isSampleShown = true;
let pendingRender;

const currentChoices = () => new FormData(controls);
const currentText = () => (isSampleShown ? SAMPLES[direction.value] : editor.text);
const currentResult = () => wholeResult(currentChoices(), currentText());

function render() {
  const isDecoding = direction.value === "decode";
  // A choice that is hidden must not come back to garble a later text.
  if (!isDecoding) charset.value = "utf-8";
  byId("charsets").hidden = !isDecoding;
  // A form may write a space either way, so decoding one leaves no choice.
  byId("spaces").disabled = isDecoding && mode.value === "form";
  byId("swap").textContent = isDecoding ? "Encode the result" : "Decode the result";

  const text = currentText();
  byId("sample").hidden = !isSampleShown;
  byId("text").placeholder = isSampleShown ? text : "";
  const answer = ask(currentChoices(), text);
  if (editor.hasChangedLineEnds) answer.notes.push(LINE_ENDS_NOTE);
  showAnswer(answer, text, (url) => innerUrl(currentChoices(), url));
}

function afterEdit() {
  isSampleShown = false;
  showFold(editor.fold);
  clearTimeout(pendingRender);
  if (editor.fold) pendingRender = setTimeout(render, PAUSE);
  else render();
}

controls.addEventListener("input", render);
controls.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => editor.replace(""));

byId("swap").addEventListener("click", () => {
  const result = currentResult();
  if (result === "") return; // The text has an error that is not shown yet.
  direction.value = direction.value === "encode" ? "decode" : "encode";
  editor.replace(result);
});

byId("reveal").addEventListener("click", () => {
  const { error } = ask(currentChoices(), editor.text);
  if (error) editor.select(error.start, errorEnd(editor.text, error.start));
});

offerCopying(currentResult);
render();
