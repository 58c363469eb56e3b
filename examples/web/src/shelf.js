// The list of scenes. Each keeps its changes while another plays, until the page is closed.

import { make } from "viewer/dom.js";

/** @import { Editor } from "./editor.js" */

export class Shelf {
  /** @type {Map<HTMLOptionElement, string>} The text of each scene, as it was left. */
  #drafts = new Map();
  /** @type {HTMLOptionElement | undefined} The scene that is in the editor. */
  #open;
  #files = make("optgroup", { label: "Your files" });

  /**
   * @param {HTMLSelectElement} list Each built-in scene's value is the stem of its file's name.
   * @param {Editor} editor
   */
  constructor(list, editor) {
    this.list = list;
    this.editor = editor;
    list.onchange = () => {
      list.blur();
      this.#openChosen();
    };
  }

  /** Opens the scene that the page's address names, or else the first. */
  openLinked() {
    this.list.value = location.hash.slice(1);
    this.list.selectedIndex = Math.max(this.list.selectedIndex, 0);
    return this.#openChosen();
  }

  /**
   * Lists a file of the user's, and opens it.
   * @param {string} fileName
   * @param {string} text
   */
  add(fileName, text) {
    const option = this.list.appendChild(this.#files).appendChild(make("option", { text: fileName, value: fileName }));
    this.#drafts.set(option, text);
    option.selected = true;
    return this.#openChosen();
  }

  async #openChosen() {
    const [option] = this.list.selectedOptions;
    const isBuiltIn = option.parentNode !== this.#files;
    const fileName = isBuiltIn ? `${option.value}.ron` : option.value;
    const text = this.#drafts.get(option) ?? (await (await fetch(`scenes/${fileName}`)).text());
    // Another may have been chosen while this one was on its way.
    if (!option.selected || option === this.#open) return;
    if (this.#open) this.#drafts.set(this.#open, this.editor.text);
    this.#open = option;
    if (isBuiltIn) history.replaceState(null, "", `#${option.value}`);
    this.editor.load(fileName, text);
  }
}
