// The list of events round the present time.

import { clock, make } from "viewer/dom.js";
import { countUpTo } from "viewer/film.js";
import { COLOURS } from "viewer/palette.js";

/** @import { Caption } from "viewer/frame.js" */

/** How many events are listed on each side of the present, and how many more a button adds. */
const REACH = 60;

/** @type {[RegExp, string][]} Kinds of event that share a colour and a lane of the timeline. */
const LANES = [
  [/^user_state/, COLOURS.user],
  [/^line|^dialogue|^preload/, "#b48cff"],
  [/stuck|failed|skipped|nobody|off_ground/, COLOURS.trouble],
  [/^joined|^left|^group|^spawned/, "#4fe0a0"],
  [/^queued|^slot/, COLOURS.place],
  [/./, "#6ea8ff"],
];

/** @param {Caption} caption */
export function laneOf({ event }) {
  const lane = LANES.findIndex(([pattern]) => pattern.test(event));
  return { share: lane / LANES.length, colour: LANES[lane][1] };
}

export class EventList {
  /** @type {Caption[]} */
  #events = [];
  /** The events from `first` up to `end` are listed, and those before `passed` have happened. */
  #shown = { first: 0, end: 0, passed: -1 };
  /** @type {HTMLElement[]} */
  #items = [];
  #isPointedAt = false;
  /** @type {number | undefined} The time that a choice in the list has led to. */
  #chosenTime;

  /**
   * @param {HTMLElement} list
   * @param {(caption: Caption) => number | undefined} onChoose Returns the time that it goes to.
   */
  constructor(list, onChoose) {
    this.list = list;
    this.onChoose = onChoose;
    list.onpointerenter = list.onpointerleave = ({ type, pointerType }) => {
      this.#isPointedAt = type === "pointerenter" && pointerType === "mouse";
    };
  }

  /**
   * The list follows the present, but never moves under the pointer or the keyboard's focus.
   * @param {Caption[]} events
   * @param {number} time
   */
  show(events, time) {
    const [isSame, passed] = [events === this.#events, countUpTo(events, time, ({ t }) => t)];
    const isHeld = this.#isPointedAt || this.list.matches(":has(:focus-visible)");
    if (isSame ? passed === this.#shown.passed : isHeld) return;
    [this.#events, this.#shown.passed] = [events, passed];
    if (isSame && (isHeld || time === this.#chosenTime)) return this.#markComing();
    this.#list(passed - REACH, passed + REACH);
    this.list.scrollTop = (this.#items[passed - this.#shown.first - 1]?.offsetTop ?? 0) - this.list.clientHeight * 0.6;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #list(from, to) {
    const [first, end] = [Math.max(from, 0), Math.min(to, this.#events.length)];
    Object.assign(this.#shown, { first, end });
    this.#items = this.#events.slice(first, end).map((caption) => this.#item(caption));
    /** @type {(count: number, which: string, onclick: () => void) => HTMLElement[]} */
    const more = (count, which, onclick) =>
      count > 0 ? [make("li", { className: "more" }, make("button", { onclick }, `${count} ${which} events…`))] : [];
    this.list.replaceChildren(
      ...more(first, "earlier", () => this.#list(first - 4 * REACH, end)),
      ...(end > first ? this.#items : [make("li", { className: "coming" }, "None")]),
      ...more(this.#events.length - end, "later", () => this.#list(first, end + 4 * REACH)),
    );
    this.#markComing();
  }

  #markComing() {
    const { first, passed } = this.#shown;
    for (const [index, item] of this.#items.entries()) item.className = first + index < passed ? "" : "coming";
  }

  /** @param {Caption} caption */
  #item(caption) {
    const button = make("button", {}, make("time", {}, clock(caption.t)), make("span", {}, caption.text));
    button.style.borderColor = laneOf(caption).colour;
    // Choosing may fill the inspector, which moves the list, so a double click's second press is let go.
    button.onclick = ({ detail }) => {
      if (detail < 2) this.#chosenTime = this.onChoose(caption);
    };
    return make("li", {}, button);
  }
}
