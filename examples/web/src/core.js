// The real core, compiled to WebAssembly. rust/web is the other end of these messages.

import { blend, readFrame } from "viewer/frame.js";

/** @import { Caption, Frame, Glossary, Legend, Spot } from "viewer/frame.js" */
/**
 * @typedef {Spot & {z: number, facing: number}} Pose
 * @typedef {{pose?: Pose, speaking?: boolean, scrolling?: boolean, markers: boolean,
 *   voice?: [speaker: string, seconds: number]}} Input
 * @typedef {Record<"visemes" | "arkit" | "vrm" | "open", Record<string, number>>} Lips
 * @typedef {{text: string, unsaved: string | null, lips: Lips, waypoints: [number, number, number][]}} Answer
 * @typedef {{legend: Legend, entrance: Pose, gathering: Spot[], scenery: [number, number][], names: string[], words: string[], tables: [number, number][],
 *   events: Caption[], you: string | null, isOver: boolean}} Report
 * @typedef {{memory: WebAssembly.Memory, mingle_request: (length: number) => number,
 *   mingle_answer: () => number, mingle_buffer: () => number}} Exports
 */

/** Older events are forgotten, so that the page can stay open for days. */
const MOST_EVENTS = 500;
/** A machine that cannot keep up plays more slowly, and stays responsive. */
const MOST_TICKS_A_PICTURE = 8;

/** The core's own words for why it will not do something. A scene's fault has a place too. */
export class Refusal extends Error {
  /** @param {{cause: string, line?: number, column?: number}} refusal */
  constructor({ cause, line, column }) {
    super(cause);
    this.line = line;
    this.column = column;
  }
}

export class Core {
  /** @param {string} url */
  static async load(url) {
    const { instance } = await WebAssembly.instantiate(await (await fetch(url)).arrayBuffer());
    return new Core(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
  }

  /** @param {Exports} exports */
  constructor(exports) {
    this.exports = exports;
  }

  /**
   * @param {object} request
   * @param {ArrayBufferLike} [attachment]
   * @returns {Report & Answer} Those of these fields that answer the request.
   * @throws {Refusal}
   */
  ask(request, attachment = new ArrayBuffer(0)) {
    const { memory, mingle_request, mingle_answer, mingle_buffer } = this.exports;
    const bytes = new TextEncoder().encode(`${JSON.stringify(request)}\n`);
    // Each call may grow the memory, and so replace its buffer.
    const room = mingle_request(bytes.length + attachment.byteLength) >>> 0;
    new Uint8Array(memory.buffer).set(bytes, room);
    new Uint8Array(memory.buffer).set(new Uint8Array(attachment), room + bytes.length);
    const [length, address] = [mingle_answer(), mingle_buffer() >>> 0];
    const answer = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, address, length)));
    if (answer.refusal) throw new Refusal(answer.refusal);
    return answer;
  }
}

/** One playing of a scene. Starting another ends it. */
export class Run {
  /** @type {Caption[]} */
  events = [];
  /** @type {string | null} The name of the user whom the person at the page plays. */
  you = null;
  isOver = false;
  time = 0;

  /**
   * @param {Core} core
   * @param {string} text
   * @throws {Refusal}
   */
  constructor(core, text) {
    const report = core.ask({ open: text });
    this.core = core;
    /** Where the player starts, if the scene has no user. */
    this.entrance = report.entrance;
    /** Two corners of the box round the spot where agents gather, if any do. */
    this.gathering = report.gathering;
    /** The corners of the triangles that each piece of ground was baked from. */
    this.scenery = report.scenery.map(([address, count]) =>
      Float32Array.from(new Float64Array(core.exports.memory.buffer, address, 9 * count)),
    );
    /** @type {Glossary} */
    this.glossary = { legend: report.legend, names: [], words: [] };
    this.latest = this.previous = this.#take(report);
  }

  /**
   * Lets time pass, and returns the scene between its last two ticks.
   * @param {number} seconds
   * @param {() => Input} input Asked before each tick.
   * @returns {Frame}
   */
  advance(seconds, input) {
    const { legend } = this.glossary;
    this.time = Math.min(this.time + seconds, this.latest.time + MOST_TICKS_A_PICTURE / legend.tickRate);
    while (this.latest.time < this.time) {
      [this.previous, this.latest] = [this.latest, this.#take(this.core.ask({ tick: input() }))];
    }
    return blend(this.previous, this.latest, this.time, legend);
  }

  /** @param {Report} report */
  #take({ names, words, tables, events, you, isOver }) {
    if (names.length > 0) this.glossary.names = this.glossary.names.concat(names);
    if (events.length > 0) this.events = this.events.concat(events).slice(-MOST_EVENTS);
    [this.glossary.words, this.you, this.isOver] = [words, you, isOver];
    const { buffer } = this.core.exports.memory;
    const copies = tables.map(([address, length]) => new Float64Array(buffer, address, length).slice());
    return readFrame(copies, this.glossary, false);
  }
}
