// The 3D view's walls, fences and furniture.

import * as THREE from "three";
import { radians, runs } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { middleOf } from "viewer/ground.js";
import { bearingOf } from "viewer/level.js";
import { COLOURS } from "viewer/palette.js";
import { Builder, beside, solidMesh } from "./builder.js";
import { DARK_WOOD, furnish, WOOD } from "./furniture.js";
import { piecesOf } from "./walker.js";

/** @import { Frame, Place } from "viewer/frame.js" */
/** @import { Ground } from "viewer/ground.js" */

const [PLASTER, GLASS] = ["#e6d5b5", "#ffc56b"];
/** Heights, in metres: of a wall, of one that is cut down so that it hides nobody, and of a fence. */
const [FULL, CUT, FENCE] = [2.5, 0.55, 0.9];
/** The most metres between a wall's posts, and between a fence's. */
const [BAY, PALING] = [2.2, 0.45];
/** A longer wall or fence has posts further apart. */
const MOST_BAYS = 100;

export class Fixtures extends THREE.Group {
  #solid = solidMesh();
  #glowing = new THREE.Mesh(new THREE.BufferGeometry(), new THREE.MeshBasicMaterial({ vertexColors: true }));
  #built = "";

  constructor() {
    super();
    this.add(this.#solid, this.#glowing);
  }

  /**
   * @param {Frame} frame
   * @param {Ground} ground
   * @param {number | undefined} bearing The camera's, in degrees, if it looks from above. A wall then keeps its
   *   height only if there is no ground behind it.
   */
  show(frame, ground, bearing) {
    const heading = bearing === undefined ? undefined : radians(30 * Math.round(bearing / 30));
    const seats = frame.slots.map(({ x, y, facing, posture }) => [x, y, facing, posture]);
    const wanted = JSON.stringify([frame.walls, seats, ground.state, heading]);
    if (wanted === this.#built) return;
    this.#built = wanted;
    /** @type {(from: Place, to: Place) => boolean} */
    const isTall = (from, to) => {
      if (heading === undefined) return true;
      const along = bearingOf(from, to);
      const behind = beside(middleOf([from, to]), along, 0, Math.sin(heading - along) > 0 ? 0.6 : -0.6);
      const isEdgeOn = Math.abs(Math.sin(heading - along)) < 0.1;
      return ground.state !== "" && !isEdgeOn && ground.heightsAt(behind).every((z) => Math.abs(z - behind.z) > 1.5);
    };
    const [solid, glowing] = [new Builder(), new Builder()];
    const walls = runs(frame.walls, "wall");
    for (const [from, to] of walls.flatMap(piecesOf)) {
      if (from.open) solid.slab(from, to, 0.06, 0, 0.02, COLOURS.open);
      else if (from.kind === "fence") fence(solid, from, to);
      else if (from.kind === "solid") wall(solid, glowing, from, to, isTall(from, to) ? FULL : CUT);
    }
    const outlines = walls.filter(([{ kind, open }]) => kind === "unwalkable" && !open);
    furnish(solid, frame, outlines);
    solid.fill(this.#solid);
    glowing.fill(this.#glowing);
  }
}

/**
 * Evenly spaced points along a line, with both of its ends.
 * @param {Place} from
 * @param {Place} to
 * @param {number} spacing The most metres between them.
 */
function divide(from, to, spacing) {
  const bays = Math.min(Math.ceil(distance(from, to) / spacing) || 1, MOST_BAYS);
  return Array.from({ length: bays + 1 }, (_, post) => new THREE.Vector3().copy(from).lerp(to, post / bays));
}

/**
 * @param {Builder} solid
 * @param {Builder} glowing
 * @param {Place} from
 * @param {Place} to
 * @param {number} height
 */
function wall(solid, glowing, from, to, height) {
  solid.slab(from, to, 0.12, 0, height - 0.08, PLASTER);
  solid.slab(from, to, 0.17, height - 0.08, height, DARK_WOOD);
  if (height < FULL) return;
  solid.slab(from, to, 0.16, 0, 0.75, WOOD);
  const posts = divide(from, to, BAY);
  for (const [index, post] of posts.entries()) {
    solid.post(post, 0.1, 0, height + 0.02, DARK_WOOD);
    if (index % 2 === 0 || distance(post, posts[index - 1]) < 1.4) continue;
    const [left, middle, right] = [0.32, 0.5, 0.68].map((share) => post.clone().lerp(posts[index - 1], share));
    glowing.slab(left, right, 0.13, 1.2, 1.95, GLASS);
    solid.post(middle, 0.08, 1.2, 1.95, DARK_WOOD);
    for (const sill of [1.14, 1.95]) solid.slab(left, right, 0.19, sill, sill + 0.06, DARK_WOOD);
  }
}

/**
 * @param {Builder} solid
 * @param {Place} from
 * @param {Place} to
 */
function fence(solid, from, to) {
  solid.slab(from, to, 0.07, FENCE - 0.06, FENCE, WOOD);
  for (const post of divide(from, to, PALING)) solid.post(post, 0.025, 0, FENCE - 0.06, DARK_WOOD);
}
