// The text box. A browser takes seconds per key to lay out megabytes, so a long text is folded: the
// box holds only the part around the caret, and the rest is kept here.

const LONGEST_UNFOLDED = 50_000;
const MOST_UNFOLDED_LINES = 1_000;
const KEPT_EACH_SIDE = 2_000;

const isLong = (text) => text.length > LONGEST_UNFOLDED || text.split("\n").length > MOST_UNFOLDED_LINES;

export class Editor {
  #box;
  #onChange;
  #before = "";
  #after = "";
  #hasLostCarriageReturns = false;

  constructor(box, onChange) {
    this.#box = box;
    this.#onChange = onChange;
    box.addEventListener("paste", (event) => this.#beforeInsert(event, event.clipboardData.getData("text/plain")));
    box.addEventListener("beforeinput", (event) => this.#beforeEdit(event));
    box.addEventListener("input", () => this.#afterEdit());
    box.addEventListener("copy", (event) => this.#copyAll(event));
    box.addEventListener("cut", (event) => this.#copyAll(event) && this.replace(""));
  }

  get text() {
    return this.#before + this.#box.value + this.#after;
  }

  /** Where the box's part lies in the text, or null if the box holds it all. */
  get fold() {
    if (!this.#before && !this.#after) return null;
    const end = this.#before.length + this.#box.value.length;
    return { start: this.#before.length, end, total: end + this.#after.length };
  }

  /** Whether line ends in the text were CRLF or CR when they came in. A text box holds only LF. */
  get hasChangedLineEnds() {
    return this.#hasLostCarriageReturns;
  }

  replace(text) {
    this.#hasLostCarriageReturns = false;
    this.#insert("", text, "");
  }

  /** Selects a range of the text, and brings it into the box. */
  select(start, end) {
    this.#show(this.text, start);
    this.#box.setSelectionRange(start - this.#before.length, end - this.#before.length);
  }

  /** Selecting all that is in the box stands for selecting the whole text. */
  get #isAllSelected() {
    const { selectionStart, selectionEnd, value } = this.#box;
    return value !== "" && selectionEnd - selectionStart === value.length;
  }

  #beforeEdit(event) {
    if (event.inputType.startsWith("history")) return;
    if (this.#isAllSelected) {
      [this.#before, this.#after] = ["", ""];
      this.#hasLostCarriageReturns = false;
    }
    if (event.cancelable) this.#beforeInsert(event, event.data ?? "");
  }

  /** Takes over an insertion that the browser would be slow at, or would change in silence. */
  #beforeInsert(event, inserted) {
    if (!isLong(inserted) && !inserted.includes("\r")) return;
    event.preventDefault();
    if (this.#isAllSelected) return this.replace(inserted);
    const { selectionStart, selectionEnd, value } = this.#box;
    this.#insert(this.#before + value.slice(0, selectionStart), inserted, value.slice(selectionEnd) + this.#after);
  }

  #insert(head, inserted, tail) {
    this.#hasLostCarriageReturns ||= inserted.includes("\r");
    const upToCaret = head + inserted.replace(/\r\n?/g, "\n");
    this.#show(upToCaret + tail, upToCaret.length);
    this.#onChange();
  }

  #afterEdit() {
    const { value, selectionEnd } = this.#box;
    const isAtFold = (selectionEnd === 0 && this.#before) || (selectionEnd === value.length && this.#after);
    if (isAtFold || isLong(value)) this.#show(this.text, this.#before.length + selectionEnd);
    this.#hasLostCarriageReturns &&= this.text.includes("\n");
    this.#onChange();
  }

  #show(text, caret) {
    const reach = isLong(text) ? KEPT_EACH_SIDE : Infinity;
    const start = characterStart(text, Math.max(caret - reach, 0));
    const end = characterStart(text, Math.min(caret + reach, text.length));
    [this.#before, this.#box.value, this.#after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
    this.#box.setSelectionRange(caret - start, caret - start);
    // Gaining the focus is what scrolls a text box to its caret.
    this.#box.blur();
    this.#box.focus();
  }

  /** Puts the whole of a folded text on the clipboard if it is selected, and says whether it did. */
  #copyAll(event) {
    if (!this.fold || !this.#isAllSelected) return false;
    event.preventDefault();
    event.clipboardData.setData("text/plain", this.text);
    return true;
  }
}

/** `index`, or the one before it if that would split a surrogate pair. */
export function characterStart(text, index) {
  return text.codePointAt(index - 1) > 0xffff ? index - 1 : index;
}
