// The list of events round the present time.

import { clock, make } from "viewer/dom.js";
import { countUpTo } from "viewer/film.js";
import { COLOURS } from "viewer/palette.js";

/** @import { Caption } from "viewer/frame.js" */

/** How many events are listed on each side of the present. */
const REACH = 60;

/** @type {[RegExp, string][]} Kinds of event that share a colour and a lane of the timeline. */
const LANES = [
  [/^user_state/, COLOURS.user],
  [/^line|^dialogue|^preload/, "#b48cff"],
  [/stuck|failed|skipped|nobody|off_ground/, COLOURS.trouble],
  [/^joined|^left|^group|^spawned/, "#4fe0a0"],
  [/./, "#6ea8ff"],
];

/** @param {Caption} caption */
export function laneOf({ event }) {
  const lane = LANES.findIndex(([pattern]) => pattern.test(event));
  return { share: lane / LANES.length, colour: LANES[lane][1] };
}

export class EventList {
  /** @type {{events?: Caption[], count?: number, passed?: number}} */
  #shown = {};

  /**
   * @param {HTMLElement} list
   * @param {(caption: Caption) => void} onChoose
   */
  constructor(list, onChoose) {
    this.list = list;
    this.onChoose = onChoose;
  }

  /**
   * @param {Caption[]} events
   * @param {number} time
   */
  show(events, time) {
    const [shown, passed] = [this.#shown, countUpTo(events, time, ({ t }) => t)];
    if (shown.events === events && shown.count === events.length && shown.passed === passed) return;
    this.#shown = { events, count: events.length, passed };
    const first = Math.max(passed - REACH, 0);
    const items = events.slice(first, passed + REACH).map((it, at) => this.#item(it, first + at >= passed));
    this.list.replaceChildren(...(items.length > 0 ? items : [make("li", { className: "coming" }, "None")]));
    this.list.scrollTop = (items[passed - first - 1]?.offsetTop ?? 0) - this.list.clientHeight * 0.6;
  }

  /**
   * @param {Caption} caption
   * @param {boolean} isComing
   */
  #item(caption, isComing) {
    const button = make(
      "button",
      { type: "button" },
      make("time", {}, clock(caption.t)),
      make("span", {}, caption.text),
    );
    button.style.borderColor = laneOf(caption).colour;
    // The list may be rebuilt between a press and its release, so a click could be lost.
    button.onpointerdown = (event) => event.pointerType === "mouse" && this.onChoose(caption);
    button.onclick = () => this.onChoose(caption);
    return make("li", { className: isComing ? "coming" : "" }, button);
  }
}
