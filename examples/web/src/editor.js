// The scene as text: typing restarts it, and a fault is marked where it lies.

import { find, make } from "viewer/dom.js";
import { Refusal } from "./core.js";

/** @import { Core } from "./core.js" */

/** How long after the last key the text is tried, in milliseconds. */
const PAUSE = 500;
/** The largest file that the page opens, in bytes. The command takes far larger ones. */
const LARGEST_FILE = 8 << 20;

export class Editor {
  /** Whether the text is that of the scene that is playing. */
  isInStep = true;
  #fileName = "scene.ron";
  #timer = 0;
  #area = find("text", HTMLTextAreaElement);
  #underlay = find("underlay", HTMLElement);
  #verdict = find("verdict", HTMLElement);

  /**
   * @param {Core} core
   * @param {(text: string, isNew: boolean) => void} start Plays a scene, or throws a refusal.
   * @param {(fileName: string, text: string) => void} onFile Is given each file that the user opens.
   */
  constructor(core, start, onFile) {
    this.start = start;
    this.onFile = onFile;
    this.#area.oninput = () => {
      this.isInStep = false;
      this.#underlay.replaceChildren();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.play(false), PAUSE);
    };
    this.#area.onscroll = () => this.#underlay.scrollTo(this.#area.scrollLeft, this.#area.scrollTop);
    this.#verdict.onclick = () => this.#reveal();
    find("save", HTMLButtonElement).onclick = () => this.#save();
    const picker = find("open", HTMLInputElement);
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#open(core, file);
      picker.value = "";
    };
  }

  get text() {
    return this.#area.value;
  }

  /**
   * @param {string} fileName
   * @param {string} text
   */
  load(fileName, text) {
    [this.#fileName, this.#area.value] = [fileName, text];
    this.play(true);
    this.#reveal();
  }

  /** @param {string} text As a tool or slider has changed it. */
  update(text) {
    this.#area.value = text;
  }

  /** @param {boolean} isNew Whether it is another scene, and not the same one changed. */
  play(isNew) {
    clearTimeout(this.#timer);
    this.#underlay.replaceChildren();
    this.isInStep = false;
    try {
      this.start(this.#area.value, isNew);
      this.isInStep = true;
      this.#tell("This scene is playing. Typing restarts it.", "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#mark(error);
    }
  }

  /**
   * @param {Core} core
   * @param {File} file
   */
  async #open(core, file) {
    if (file.size > LARGEST_FILE) {
      return this.#tell(`${file.name} is larger than this page's limit of ${LARGEST_FILE >> 20} MiB.`, "trouble");
    }
    try {
      this.onFile(file.name, core.ask({ decode: [...new Uint8Array(await file.arrayBuffer())] }).text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#tell(`${file.name}:${error.line}:${error.column}: ${error.message}`, "trouble");
    }
  }

  #save() {
    const href = URL.createObjectURL(new Blob([this.#area.value], { type: "application/ron" }));
    make("a", { href, download: this.#fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {Refusal} refusal */
  #mark({ line = 1, column = 1, message }) {
    const lines = this.#area.value.split("\n");
    const start = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
    const [, word, rest] = /^("[^"\n]*"|[\w.-]+|[^\n]?)(.*)$/su.exec(this.#area.value.slice(start.length)) ?? [];
    this.#underlay.replaceChildren(start, make("mark", {}, word || " "), `${rest}\n`);
    this.#underlay.scrollTo(this.#area.scrollLeft, this.#area.scrollTop);
    this.#tell(`Line ${line}, column ${column}: ${message}`, "trouble");
  }

  /** Scrolls to the fault, if there is one. */
  #reveal() {
    const mark = this.#underlay.querySelector("mark");
    this.#area.scrollTo((mark?.offsetLeft ?? 0) - this.#area.clientWidth / 2, (mark?.offsetTop ?? 0) - 100);
  }

  /**
   * @param {string} textContent
   * @param {string} className
   */
  #tell(textContent, className) {
    Object.assign(this.#verdict, { textContent, className });
  }
}
