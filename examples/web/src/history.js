// The earlier and later versions of a text, for undo and redo.

const MOST_VERSIONS = 100;

export class History {
  #place = 0;
  /** @type {string | undefined} */
  #lastCause;

  /** @param {string} text */
  constructor(text) {
    this.versions = [text];
  }

  /**
   * @param {string} text
   * @param {string} [cause] Changes in a row that have one cause, such as a slider, are undone together.
   */
  record(text, cause) {
    if (text === this.versions[this.#place]) return;
    const isSameCause = cause !== undefined && cause === this.#lastCause;
    this.versions = [...this.versions.slice(0, this.#place + (isSameCause ? 0 : 1)), text].slice(-MOST_VERSIONS);
    [this.#place, this.#lastCause] = [this.versions.length - 1, cause];
  }

  get canUndo() {
    return this.#place > 0;
  }

  /**
   * @param {-1 | 1} step
   * @returns {string | undefined} None at either end.
   */
  move(step) {
    const text = this.versions[this.#place + step];
    if (text !== undefined) [this.#place, this.#lastCause] = [this.#place + step, undefined];
    return text;
  }
}
