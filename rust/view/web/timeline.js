// The replay's clock, with its controls: play, speed, and a slider over a mark for each event.

import { clock, find, isForControl, penFor } from "viewer/dom.js";
import { laneOf } from "viewer/events.js";
import { clamp } from "viewer/frame.js";

/** @import { Caption } from "viewer/frame.js" */

export class Timeline {
  time = 0;
  #isPlaying = false;
  /** @type {Caption[]} */
  #events = [];
  #play = find("play", HTMLButtonElement);
  #speed = find("speed", HTMLSelectElement);
  #slider = find("time", HTMLInputElement);
  #marks = find("marks", HTMLCanvasElement);
  #clock = find("clock", HTMLElement);

  /**
   * @param {number} duration
   * @param {number} tickRate
   */
  constructor(duration, tickRate) {
    this.duration = duration;
    this.#slider.max = String(Math.round(duration * tickRate));
    this.#slider.oninput = () => this.seek(this.#slider.valueAsNumber / tickRate);
    this.tickRate = tickRate;
    this.#play.onclick = () => this.#setPlaying(!this.#isPlaying);
    addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.mark(this.#events)).observe(this.#marks);
    this.#setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  /**
   * Pauses at a time.
   * @param {number} time
   */
  seek(time) {
    this.#setPlaying(false);
    this.time = clamp(time, 0, this.duration);
  }

  /** @param {number} seconds Of the real world. */
  advance(seconds) {
    if (this.#isPlaying) this.time += seconds * Number(this.#speed.value);
    if (this.#isPlaying && this.time >= this.duration) this.seek(this.duration);
    this.#slider.valueAsNumber = this.time * this.tickRate;
    this.#slider.ariaValueText = this.#clock.textContent = `${clock(this.time)} / ${clock(this.duration)}`;
  }

  /** @param {Caption[]} events */
  mark(events) {
    this.#events = events;
    const pen = penFor(this.#marks);
    const { clientWidth: width, clientHeight: height } = this.#marks;
    pen.clearRect(0, 0, width, height);
    for (const event of events) {
      const { share, colour } = laneOf(event);
      pen.fillStyle = colour;
      pen.fillRect((event.t / (this.duration || 1)) * (width - 2), share * height, 2, height / 7);
    }
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    if (isPlaying && this.time >= this.duration) this.time = 0;
    this.#isPlaying = isPlaying;
    this.#play.textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isForControl(event)) return;
    const step = event.shiftKey ? 5 : 1 / this.tickRate;
    if (event.key === " ") this.#setPlaying(!this.#isPlaying);
    else if (event.key === "ArrowLeft") this.seek(this.time - step);
    else if (event.key === "ArrowRight") this.seek(this.time + step);
    else return;
    event.preventDefault();
  }
}
