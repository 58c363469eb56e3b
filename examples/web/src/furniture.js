// Furniture, worked out from the places. A seat gets a chair, and unwalkable ground that somebody sits or
// leans at is a table or a counter. A game has its own models here.

import { radians } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { middleOf } from "viewer/ground.js";
import { beside } from "./builder.js";

/** @import { Frame, Place, Slot, Spot } from "viewer/frame.js" */
/** @import { Builder } from "./builder.js" */

export const [WOOD, DARK_WOOD] = ["#b9814a", "#5c3a24"];
const PIT = "#1b1d26";
const [CUSHION, STONE, WATER, ALE, FOAM] = ["#a83c3c", "#8f8b8c", "#2f6690", "#d99a2b", "#fff6e0"];
/** Heights, in metres. */
const [SEAT, TABLE, COUNTER] = [0.37, 0.68, 0.95];
/** How far ahead of a slot its table or counter is looked for, in metres. */
const REACH = 0.68;
/** Among places, unwalkable ground that spans less than this many metres is a block, and not a pit. */
const LARGEST_BLOCK = 8;

/**
 * @param {Builder} builder
 * @param {Frame} frame
 * @param {Place[][]} outlines Of unwalkable ground.
 */
export function furnish(builder, { slots, places }, outlines) {
  const resting = slots.filter(({ posture }) => posture !== "standing");
  for (const slot of resting.filter(({ posture }) => posture === "seated")) chair(builder, slot);
  for (const focus of places.filter(({ audience }) => audience)) builder.post(focus, 0.8, 0, 0.004, CUSHION);
  for (const outline of outlines) {
    const users = resting.filter(
      (slot) => Math.abs(slot.z - outline[0].z) < 1 && encloses(outline, ahead(slot, REACH)),
    );
    const isSmall = outline.every((corner) => distance(corner, outline[0]) < LARGEST_BLOCK);
    if (users.length > 0) table(builder, outline, users);
    else if (places.length === 0) basin(builder, outline, WATER);
    else if (isSmall) builder.prism(outline, 0, COUNTER, STONE);
    else basin(builder, outline, PIT);
  }
}

/** @type {(slot: Slot, metres: number, left?: number) => Place} */
const ahead = (slot, metres, left = 0) => beside(slot, radians(slot.facing), metres, left);

/**
 * @param {Builder} builder
 * @param {Slot} slot
 */
function chair(builder, slot) {
  builder.slab(ahead(slot, -0.01), ahead(slot, 0.01), 0.4, SEAT - 0.07, SEAT - 0.03, WOOD);
  builder.post(slot, 0.18, SEAT - 0.03, SEAT, CUSHION);
  builder.slab(ahead(slot, -0.2, -0.17), ahead(slot, -0.2, 0.17), 0.04, 0.6, 0.76, WOOD);
  for (const left of [-0.17, 0.17]) {
    builder.post(ahead(slot, 0.17, left), 0.025, 0, SEAT - 0.07, DARK_WOOD);
    builder.post(ahead(slot, -0.2, left), 0.028, 0, 0.8, DARK_WOOD);
  }
}

/**
 * @param {Builder} builder
 * @param {Place[]} outline
 * @param {Slot[]} users
 */
function table(builder, outline, users) {
  const isCounter = users.some(({ posture }) => posture === "leaning");
  const height = isCounter ? COUNTER : TABLE;
  builder.prism(outline, height - 0.06, height, WOOD);
  if (isCounter) {
    builder.prism(outline, 0, height - 0.06, DARK_WOOD);
  } else {
    const middle = middleOf(outline);
    builder.post(middle, 0.07, 0, height - 0.06, DARK_WOOD);
    builder.post(middle, 0.26, 0, 0.05, DARK_WOOD);
    builder.post(middle, 0.025, height, height + 0.16, FOAM);
  }
  for (const mug of users.map((slot) => ahead(slot, REACH - 0.08, -0.1)).filter((it) => encloses(outline, it))) {
    builder.post(mug, 0.048, height, height + 0.11, ALE);
    builder.post(mug, 0.05, height + 0.11, height + 0.135, FOAM);
  }
}

/**
 * @param {Builder} builder
 * @param {Place[]} outline
 * @param {string} colour
 */
function basin(builder, outline, colour) {
  builder.prism(outline, 0.14, 0.14, colour);
  for (const [index, corner] of outline.entries())
    builder.slab(outline.at(index - 1) ?? corner, corner, 0.1, 0, 0.22, STONE);
}

/**
 * @param {Spot[]} outline
 * @param {Spot} spot
 */
function encloses(outline, { x, y }) {
  const crossings = outline.filter((to, index) => {
    const from = outline.at(index - 1) ?? to;
    return from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return crossings.length % 2 === 1;
}
