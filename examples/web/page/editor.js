// The text box. A browser takes seconds per key to lay out megabytes, so a long text is folded: the
// box holds only the part around the caret, and the rest is kept here. A caret that reaches a fold
// moves that part along, and a selection that reaches one takes in all the text beyond it.

import { History } from "./history.js";

const LONGEST_UNFOLDED = 50_000;
const MOST_UNFOLDED_LINES = 1_000;
const KEPT_EACH_SIDE = 2_000;
/** The edits that join the one before them in a step of the history. */
const TYPING = /^(insertText|insertCompositionText|deleteContent)/;

const isLong = (text) => text.length > LONGEST_UNFOLDED || text.split("\n").length > MOST_UNFOLDED_LINES;

export class Editor {
  #box;
  #onChange;
  #onMove;
  #history = new History();
  #before = "";
  #after = "";
  #hasLostCarriageReturns = false;
  #caretAfterEdit;

  /** `onChange` is called when the text changes, and `onMove` when the fold or the selection does. */
  constructor(box, onChange, onMove) {
    [this.#box, this.#onChange, this.#onMove] = [box, onChange, onMove];
    box.addEventListener("paste", (event) => this.#beforeInsert(event, event.clipboardData.getData("text/plain")));
    box.addEventListener("beforeinput", (event) => this.#beforeEdit(event));
    box.addEventListener("input", () => this.#afterEdit());
    box.addEventListener("copy", (event) => this.#copy(event));
    box.addEventListener("cut", (event) => this.#copy(event) && this.#insert(""));
    // Only the part in the box would be dragged.
    box.addEventListener("dragstart", (event) => this.#selectsPastFold && event.preventDefault());
    document.addEventListener("selectionchange", () => this.#afterMove());
    document.addEventListener("keydown", (event) => this.#onShortcut(event));
  }

  get text() {
    return this.#before + this.#box.value + this.#after;
  }

  /** Where the box's part lies in the text and how much is selected, or null if the box holds it all. */
  get fold() {
    if (!this.#before && !this.#after) return null;
    const end = this.#before.length + this.#box.value.length;
    const [from, to] = this.#selection;
    const selected = this.#selectsPastFold ? to - from : null;
    return { start: this.#before.length, end, total: end + this.#after.length, selected };
  }

  /** Whether line ends in the text were CRLF or CR when they came in. A text box holds only LF. */
  get hasChangedLineEnds() {
    return this.#hasLostCarriageReturns;
  }

  replace(text) {
    this.#insert(text, [0, this.text.length]);
  }

  /** Selects a short range of the text, and brings it into the box. */
  select(start, end = start) {
    this.#show(this.text, start);
    this.#box.setSelectionRange(start - this.#before.length, end - this.#before.length);
    this.#onMove();
  }

  /** Whether the selection reaches the fold before the box, and the one after it. */
  get #foldsReached() {
    const { selectionStart, selectionEnd, value } = this.#box;
    return [selectionStart === 0 && this.#before !== "", selectionEnd === value.length && this.#after !== ""];
  }

  get #selectsPastFold() {
    return this.#box.selectionStart < this.#box.selectionEnd && this.#foldsReached.includes(true);
  }

  /** The start and the end of the selection in the whole text. */
  get #selection() {
    const [start, end] = [this.#box.selectionStart, this.#box.selectionEnd].map((at) => this.#before.length + at);
    const [isFromStart, isToEnd] = this.#selectsPastFold ? this.#foldsReached : [];
    return [isFromStart ? 0 : start, isToEnd ? end + this.#after.length : end];
  }

  /** The parts stay apart, so that the states of a long text share their memory. */
  get #state() {
    const { value, selectionStart, selectionEnd } = this.#box;
    return [this.#before, value, this.#after, this.#hasLostCarriageReturns, selectionStart, selectionEnd];
  }

  #restore(state) {
    if (!state) return;
    [this.#before, this.#box.value, this.#after, this.#hasLostCarriageReturns] = state;
    this.#focusOn(...state.slice(-2));
    this.#onChange();
  }

  #onShortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // On a layout with other letters, a shortcut goes by the place of its key.
    const key = /^[^\0-\x7f]$/.test(event.key) ? event.code.at(-1) : event.key;
    const isJump = event.target === this.#box && this.fold && !event.shiftKey;
    if (/^z$/i.test(key)) this.#restore(this.#history[event.shiftKey ? "redo" : "undo"](this.#state));
    else if (/^y$/i.test(key) && event.ctrlKey) this.#restore(this.#history.redo(this.#state));
    else if (isJump && (key === "Home" || (key === "ArrowUp" && event.metaKey))) this.select(0);
    else if (isJump && (key === "End" || (key === "ArrowDown" && event.metaKey))) this.select(this.text.length);
    else return;
    event.preventDefault();
  }

  #beforeEdit(event) {
    const travel = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
    if (travel) {
      event.preventDefault();
      return this.#restore(this.#history[travel](this.#state));
    }
    if (event.cancelable && this.#beforeInsert(event, event.data ?? "")) return;

    const [start, end] = this.#selection;
    if (start !== end || start !== this.#caretAfterEdit) this.#history.endStep();
    this.#history.record(this.#state, event.inputType.match(TYPING)?.[0]);
    if (start === end) return;
    if (end - start === this.text.length) this.#hasLostCarriageReturns = false;
    const [isFromStart, isToEnd] = this.#foldsReached;
    if (isFromStart) this.#before = "";
    if (isToEnd) this.#after = "";
  }

  /** Takes over an insertion that the browser would be slow at or change in silence, and says whether it did. */
  #beforeInsert(event, inserted) {
    if (!isLong(inserted) && !inserted.includes("\r")) return false;
    event.preventDefault();
    this.#insert(inserted);
    return true;
  }

  #insert(inserted, [start, end] = this.#selection) {
    const { text } = this;
    this.#history.record(this.#state);
    if (end - start === text.length) this.#hasLostCarriageReturns = false;
    this.#hasLostCarriageReturns ||= inserted.includes("\r");
    const upToCaret = text.slice(0, start) + inserted.replace(/\r\n?/g, "\n");
    this.#show(upToCaret + text.slice(end), upToCaret.length);
    this.#onChange();
  }

  #afterEdit() {
    const caret = this.#before.length + this.#box.selectionEnd;
    if (this.#foldsReached.includes(true) || isLong(this.#box.value)) this.#show(this.text, caret);
    this.#caretAfterEdit = caret;
    this.#hasLostCarriageReturns &&= this.text.includes("\n");
    this.#onChange();
  }

  #afterMove() {
    const isCaretAtFold = this.#foldsReached.includes(true) && !this.#selectsPastFold;
    if (isCaretAtFold && document.activeElement === this.#box) this.select(this.#selection[0]);
    else this.#onMove();
  }

  #show(text, caret) {
    const reach = isLong(text) ? KEPT_EACH_SIDE : Infinity;
    const start = characterStart(text, Math.max(caret - reach, 0));
    const end = characterStart(text, Math.min(caret + reach, text.length));
    [this.#before, this.#box.value, this.#after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
    this.#focusOn(caret - start, caret - start);
  }

  #focusOn(start, end) {
    this.#box.setSelectionRange(start, end);
    // Gaining the focus is what scrolls a text box to its caret.
    this.#box.blur();
    this.#box.focus();
  }

  /** Puts a selection that goes past a fold on the clipboard, and says whether it did. */
  #copy(event) {
    if (!this.#selectsPastFold) return false;
    event.preventDefault();
    event.clipboardData.setData("text/plain", this.text.slice(...this.#selection));
    return true;
  }
}

/** `index`, or the one before it if that would split a surrogate pair. */
export function characterStart(text, index) {
  return text.codePointAt(index - 1) > 0xffff ? index - 1 : index;
}
