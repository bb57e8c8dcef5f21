// Undo and redo. The browser's own history knows only the part of the text that is in the box, and
// forgets even that when a script changes it.

const MOST_STEPS = 200;

export class History {
  #past = [];
  #future = [];
  #lastEdit;

  /** Remembers the state before an edit. Edits of the same kind in a row, as in typing, are one step. */
  record(state, kind) {
    if (kind === undefined || kind !== this.#lastEdit) this.#past = [...this.#past.slice(1 - MOST_STEPS), state];
    this.#future = [];
    this.#lastEdit = kind;
  }

  /** Makes the next edit a step of its own. */
  endStep() {
    this.#lastEdit = undefined;
  }

  /** The state before `current`, if there is one. */
  undo(current) {
    return this.#move(this.#past, current, this.#future);
  }

  redo(current) {
    return this.#move(this.#future, current, this.#past);
  }

  #move(from, current, to) {
    this.endStep();
    if (from.length > 0) to.push(current);
    return from.pop();
  }
}
