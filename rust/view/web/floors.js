// Showing one floor at a time: which floors the ground has, which is chosen, and what is on it.

import { make } from "viewer/dom.js";
import { runs } from "viewer/frame.js";

/** @import { Frame, Place } from "viewer/frame.js" */
/** @import { Band } from "viewer/ground.js" */
/**
 * @typedef {object} Floor Every height belongs to one floor, so a stair is shared by the two that it joins.
 * @property {number} height
 * @property {number} low
 * @property {number} high
 * @property {number} ceiling The height of the next floor up.
 */

/** Floors are further apart than this, in metres, and have at least this many square metres. */
const [LEAST_STOREY, LEAST_AREA] = [2.1, 4];
/** A floor reaches this many metres past half-way to the next, so that a landing there is not split. */
const LANDING = 0.375;

export class FloorPicker {
  /** @type {Floor[]} */
  #floors = [];

  /**
   * @param {HTMLSelectElement} list
   * @param {"all" | "follow"} initial
   */
  constructor(list, initial) {
    this.list = list;
    this.initial = initial;
  }

  /**
   * Lists the floors of this ground, if it has several. The choice is kept if it still exists.
   * @param {Band[]} bands
   */
  offer(bands) {
    const { list } = this;
    const before = list.value;
    this.#floors = floorsOf(bands);
    const floors = this.#floors.map(({ height }, index) => [String(index), `Floor at ${height} m`]);
    const choices = [["all", "All floors"], ["follow", "Follow"], ...floors.reverse()];
    list.replaceChildren(...choices.map(([value, text]) => make("option", { value, text })));
    list.value = choices.some(([value]) => value === before) ? before : this.initial;
    list.hidden = floors.length < 2;
  }

  /**
   * @param {Place | undefined} followed
   * @returns {Floor | undefined} None when all are shown.
   */
  chosen(followed) {
    const { hidden, value } = this.list;
    if (hidden || value === "all") return undefined;
    return value === "follow" ? followed && this.#floors.find((it) => isOn(it, followed)) : this.#floors[Number(value)];
  }
}

/**
 * The part of a frame that is on a floor.
 * @param {Frame} frame
 * @param {Floor | undefined} floor
 */
export function onFloor(frame, floor) {
  if (!floor) return frame;
  const isHere = (/** @type {Place} */ place) => isOn(floor, place);
  return partOf(frame, (places) => places.some(isHere));
}

/**
 * The frame with only those things whose places are wanted.
 * @param {Frame} frame
 * @param {(places: Place[]) => boolean} isWanted
 * @returns {Frame}
 */
export function partOf(frame, isWanted) {
  /** @type {(things: Place[][]) => PropertyDescriptor} */
  const kept = (things) => ({ value: things.filter(isWanted).flat() });
  const each = (/** @type {Place[]} */ rows) => kept(rows.map((row) => [row]));
  return Object.create(frame, {
    agents: each(frame.agents),
    users: each(frame.users),
    groups: each(frame.groups),
    places: each(frame.places),
    slots: each(frame.slots),
    queues: kept(runs(frame.queues, "place")),
    mouths: kept(runs(frame.mouths, "mouth")),
    walls: kept(runs(frame.walls, "wall")),
    links: kept(runs(frame.links, "name")),
    zones: kept(runs(frame.zones, "zone")),
  });
}

/**
 * @param {Floor} floor
 * @param {Place} place
 */
function isOn({ low, high }, { z }) {
  return z >= low && z < high;
}

/**
 * The heights that have the most ground become floors first.
 * @param {Band[]} bands
 * @returns {Floor[]} From the lowest up.
 */
function floorsOf(bands) {
  /** @type {number[]} */
  const heights = [];
  for (const { height, area } of bands.toSorted((a, b) => b.area - a.area)) {
    const isApart = heights.every((other) => Math.abs(other - height) > LEAST_STOREY);
    if (isApart && area >= LEAST_AREA) heights.push(Math.round(height * 10) / 10);
  }
  heights.sort((a, b) => a - b);
  return heights.map((height, index) => {
    const [below, ceiling] = [heights[index - 1] ?? -Infinity, heights[index + 1] ?? Infinity];
    return { height, ceiling, low: (below + height) / 2 + LANDING, high: (height + ceiling) / 2 + LANDING };
  });
}
