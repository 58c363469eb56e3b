// Unpacks a replay, as src/replay/film.rs packed it, and gives the frame for any time.

import { blend, readFrame } from "viewer/frame.js";

/** @import { Caption, Frame, Glossary, Table } from "viewer/frame.js" */
/** @typedef {Glossary & {title: string, events: Caption[], eventsLeftOut: number}} Header */

export class Film {
  /** @type {Map<number, Frame>} The frames that were last shown. */
  #recent = new Map();

  /** @param {string} base64 */
  static async load(base64) {
    const text = atob(base64.trim());
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const end = bytes.indexOf(10);
    return new Film(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), bytes.subarray(end + 1));
  }

  /**
   * @param {Header} header
   * @param {Uint8Array} bytes
   */
  constructor(header, bytes) {
    this.header = header;
    this.stills = unpack(bytes, header.legend.tables);
    this.times = this.stills.map(([view]) => view[0] / header.legend.tickRate);
    this.duration = this.times.at(-1) ?? 0;
  }

  /** @param {number} time */
  frameAt(time) {
    const index = Math.max(countUpTo(this.times, time, (each) => each) - 1, 0);
    const next = Math.min(index + 1, this.stills.length - 1);
    this.#recent = new Map([index, next].map((each) => [each, this.#frame(each)]));
    return blend(this.#frame(index), this.#frame(next), time, this.header.legend);
  }

  /**
   * The time of the first frame that was kept at or after a time.
   * @param {number} time
   */
  keptFrom(time) {
    return this.times[countUpTo(this.times, time - 1e-5, (each) => each)] ?? this.duration;
  }

  /** The ticks from one kept frame to the next. */
  get stride() {
    return this.stills[1]?.[0][0] ?? 1;
  }

  /**
   * Frames from all through the film.
   * @param {number} count
   */
  samples(count) {
    const last = this.stills.length - 1;
    return Array.from({ length: count }, (_, each) => this.#frame(Math.round((last * each) / (count - 1))));
  }

  /** @param {number} index */
  #frame(index) {
    return this.#recent.get(index) ?? readFrame(this.stills[index], this.header, true);
  }
}

/**
 * How many of these items, which are in order of time, are at or before `time`.
 * @template Item
 * @param {Item[]} items
 * @param {number} time
 * @param {(item: Item) => number} timeOf
 */
export function countUpTo(items, time, timeOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    // Times are rounded to microseconds on their way through files and sliders.
    if (timeOf(items[middle]) <= time + 1e-6) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Uint8Array} bytes
 * @param {Table[]} tables
 */
function unpack(bytes, tables) {
  let cursor = 0;
  function next() {
    let bits = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = bytes[cursor++];
      bits |= (byte & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  const stills = [];
  let still = tables.map(() => new Int32Array());
  while (cursor < bytes.length) {
    still = still.map((before, table) => {
      const [rows, width] = [next() - 1, tables[table].columns.length];
      if (rows < 0) return before;
      const numbers = new Int32Array(rows * width);
      numbers.set(before.subarray(0, numbers.length));
      for (let column = 0; column < width; column++) {
        for (let at = column; at < numbers.length; at += width) numbers[at] += next();
      }
      return numbers;
    });
    stills.push(still);
  }
  return stills;
}
