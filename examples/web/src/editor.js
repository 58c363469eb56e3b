// The scene as text: typing restarts it, and a fault is marked where it lies.

import { find, make, setText } from "viewer/dom.js";
import { Refusal } from "./core.js";
import { History } from "./history.js";

/** How long after the last key the text is tried, in milliseconds. */
const PAUSE = 500;

export class Editor {
  /** Whether the text is that of the scene that is playing. */
  isInStep = true;
  /** Whether no version of this scene has played yet. */
  #isNew = true;
  #fileName = "scene.ron";
  #timer = 0;
  #history = new History("");
  #area = find("text", HTMLTextAreaElement);
  #gutter = find("gutter", HTMLElement);
  #underlay = find("underlay", HTMLElement);
  #verdict = find("verdict", HTMLElement);
  #fault = find("fault", HTMLElement);
  #undo = find("undo", HTMLButtonElement);

  /**
   * @param {(text: string, isNew: boolean) => void} start Plays a scene, or throws a refusal.
   * @param {(text: string) => void} onChange
   */
  constructor(start, onChange) {
    this.start = start;
    this.onChange = onChange;
    this.#area.oninput = () => {
      this.isInStep = false;
      this.#underlay.replaceChildren();
      this.#noteChange();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.replace(this.text), PAUSE);
    };
    this.#area.onscroll = () => this.#keepInLine();
    this.#verdict.onclick = () => this.#reveal();
    this.#undo.onclick = () => this.#move(-1);
    find("save", HTMLButtonElement).onclick = () => this.#save();
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const isInSearch = event.target instanceof Element && event.target.matches("[type=search]");
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInSearch) return;
      event.preventDefault();
      this.#move(key === "y" || event.shiftKey ? 1 : -1);
    });
  }

  get text() {
    return this.#area.value;
  }

  /**
   * @param {string} fileName
   * @param {string} text
   */
  load(fileName, text) {
    [this.#fileName, this.#history, this.#isNew] = [fileName, new History(text), true];
    this.replace(text);
    this.#reveal();
  }

  /**
   * Shows no scene, and says why.
   * @param {string} why
   */
  unload(why) {
    this.load("scene.ron", "");
    this.#fault.textContent = why;
    this.#tell(why, "trouble");
  }

  /**
   * Takes a text that the running scene already agrees with.
   * @param {string} text
   * @param {string} [cause] As for {@link History.record}.
   */
  update(text, cause) {
    if (text !== this.text) this.#area.value = text;
    this.#history.record(this.text, cause);
    this.#noteChange();
  }

  /**
   * Takes another version of the scene, and plays it.
   * @param {string} text
   * @param {boolean} [isNew] Whether it is to be shown as a new scene is.
   */
  replace(text, isNew = false) {
    this.#isNew ||= isNew;
    this.update(text);
    this.play();
  }

  play() {
    clearTimeout(this.#timer);
    this.#underlay.replaceChildren();
    this.isInStep = false;
    try {
      this.start(this.text, this.#isNew);
      [this.isInStep, this.#isNew, this.#fault.textContent] = [true, false, ""];
      this.#tell("This scene is playing. Typing restarts it.", "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#mark(error);
      // An earlier version of this scene may play on, but another scene must not play under its name.
      if (this.#isNew) this.start("()", true);
      const state = this.#isNew ? "cannot be played" : "plays as it was before its fault";
      this.#fault.textContent = `${this.#fileName} ${state}. ${this.#verdict.textContent}`;
    }
  }

  /** @param {-1 | 1} step */
  #move(step) {
    this.#history.record(this.text);
    const [text, caret] = [this.#history.move(step), this.#area.selectionStart];
    if (text === undefined) return;
    this.replace(text);
    this.#area.setSelectionRange(caret, caret);
  }

  #noteChange() {
    const numbers = this.text.split("\n").map((_, index) => index + 1);
    setText(this.#gutter, numbers.join("\n"));
    this.#undo.disabled = !this.#history.canUndo;
    this.onChange(this.text);
  }

  #keepInLine() {
    this.#underlay.scrollTo(this.#area.scrollLeft, this.#area.scrollTop);
    this.#gutter.scrollTo(0, this.#area.scrollTop);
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
    this.#keepInLine();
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
