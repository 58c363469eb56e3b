// The list of scenes. The browser's storage keeps the changes to each, and the user's own files.

import { find, make } from "viewer/dom.js";
import { tell } from "./notice.js";

/** @import { Editor } from "./editor.js" */
/** @typedef {{original: string, text: string}} Draft */

/** These begin the keys in the storage, and the values of the user's files in the list. */
const [KEY, OWN] = ["mingle-scene:", "file:"];

export class Shelf {
  /** @type {Map<string, Draft>} By the scene's value in the list. */
  #drafts = new Map();
  /** @type {string | undefined} The scene that is in the editor. */
  #open;
  #files = make("optgroup", { label: "Your files" });
  #reset = find("reset", HTMLButtonElement);

  /**
   * @param {HTMLSelectElement} list Each built-in scene's value is the stem of its file's name.
   * @param {Editor} editor
   */
  constructor(list, editor) {
    this.list = list;
    this.editor = editor;
    list.onchange = () => this.open(list.value);
    addEventListener("hashchange", () => this.openLinked());
    this.#reset.onclick = () => editor.replace(this.#drafts.get(this.#open ?? "")?.original ?? "");
    try {
      for (const [key, draft] of Object.entries(localStorage).filter(([key]) => key.startsWith(KEY))) {
        this.#shelve(key.slice(KEY.length), JSON.parse(draft));
      }
    } catch {
      // The storage is closed to this page. The first change says so.
    }
  }

  get isOwnFileOpen() {
    return this.#open?.startsWith(OWN) ?? false;
  }

  /** Opens the scene that the page's address names, or else the first. */
  openLinked() {
    const values = [...this.list.options].map(({ value }) => value);
    return this.open(values.find((value) => `#${encodeURI(value)}` === location.hash) ?? values[0]);
  }

  /**
   * Lists a file of the user's, and opens it. Undo brings back an earlier file of that name.
   * @param {string} fileName
   * @param {string} text
   */
  async add(fileName, text) {
    const earlier = this.#drafts.get(OWN + fileName)?.text ?? text;
    this.#shelve(OWN + fileName, { original: text, text: earlier });
    await this.open(OWN + fileName);
    if (earlier !== text) this.editor.replace(text, true);
  }

  /** @param {string} value */
  async open(value) {
    this.list.value = value;
    history.replaceState(null, "", `#${encodeURI(value)}`);
    const fileName = value.startsWith(OWN) ? value.slice(OWN.length) : `${value}.ron`;
    const draft = this.#drafts.get(value) ?? (await download(fileName));
    // Another may have been chosen while this one was on its way.
    if (this.list.value !== value) return;
    this.#open = draft && value;
    if (!draft) return this.editor.unload(`${fileName} could not be downloaded. Reload the page to try again.`);
    this.#drafts.set(value, draft);
    this.editor.load(fileName, draft.text);
  }

  /** @param {string} text The open scene's. */
  keep(text) {
    const draft = this.#drafts.get(this.#open ?? "");
    this.#reset.disabled = !draft || text === draft.original;
    if (!draft || (text === draft.text && !this.isOwnFileOpen)) return;
    draft.text = text;
    try {
      if (text === draft.original && !this.isOwnFileOpen) localStorage.removeItem(KEY + this.#open);
      else localStorage.setItem(KEY + this.#open, JSON.stringify(draft));
    } catch {
      tell("The browser will not store this scene, so save it before you leave the page.");
    }
  }

  /**
   * @param {string} value
   * @param {Draft} draft
   */
  #shelve(value, draft) {
    if (value.startsWith(OWN) && !this.#drafts.has(value)) {
      this.list.appendChild(this.#files).append(make("option", { text: value.slice(OWN.length), value }));
    }
    this.#drafts.set(value, draft);
  }
}

/**
 * @param {string} fileName
 * @returns {Promise<Draft | undefined>}
 */
async function download(fileName) {
  const text = await fetch(`scenes/${fileName}`)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  return text === undefined ? undefined : { original: text, text };
}
