// Gathers simple solids into one flat-shaded geometry, with a colour for each.

import * as THREE from "three";
import { bearingOf } from "viewer/level.js";

/** @import { Place } from "viewer/frame.js" */

export class Builder {
  /** @type {number[]} */
  #positions = [];
  /** @type {number[]} */
  #colours = [];
  #colour = new THREE.Color();

  /**
   * An upright solid, from `low` to `high` metres above each corner of its outline.
   * @param {Place[]} outline
   * @param {number} low
   * @param {number} high
   * @param {string} colour
   */
  prism(outline, low, high, colour) {
    const flatten = (/** @type {Place[]} */ places) => places.map(({ x, y }) => new THREE.Vector2(x, y));
    const corners = THREE.ShapeUtils.isClockWise(flatten(outline)) ? outline.toReversed() : outline;
    const { r, g, b } = this.#colour.set(colour);
    /** @type {(index: number, up: number) => void} */
    const corner = (index, up) => {
      const { x, y, z } = corners[index % corners.length];
      this.#positions.push(x, y, z + up);
      this.#colours.push(r, g, b);
    };
    for (const index of THREE.ShapeUtils.triangulateShape(flatten(corners), []).flat()) corner(index, high);
    for (let side = 0; side < corners.length && high > low; side++) {
      for (const step of [0, 1, 3, 0, 3, 2]) corner(side + (step & 1), step & 2 ? high : low);
    }
  }

  /**
   * A slab along a line, which may slope.
   * @param {Place} from
   * @param {Place} to
   * @param {number} width
   * @param {number} low
   * @param {number} high
   * @param {string} colour
   */
  slab(from, to, width, low, high, colour) {
    const [bearing, half] = [bearingOf(from, to), width / 2];
    const ends = [-half, half].map((left) => beside(from, bearing, -half, left));
    this.prism([...ends, ...[half, -half].map((left) => beside(to, bearing, half, left))], low, high, colour);
  }

  /**
   * @param {Place} centre
   * @param {number} radius
   * @param {number} low
   * @param {number} high
   * @param {string} colour
   */
  post(centre, radius, low, high, colour) {
    const sides = radius > 0.1 ? 16 : 6;
    const outline = Array.from({ length: sides }, (_, side) => beside(centre, (2 * Math.PI * side) / sides, radius, 0));
    this.prism(outline, low, high, colour);
  }

  /**
   * Replaces a mesh's geometry. Its texture coordinates are metres in plan.
   * @param {THREE.Mesh} mesh
   */
  fill(mesh) {
    const plan = this.#positions.filter((_, index) => index % 3 < 2);
    mesh.geometry.dispose();
    mesh.geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.Float32BufferAttribute(this.#positions, 3))
      .setAttribute("uv", new THREE.Float32BufferAttribute(plan, 2))
      .setAttribute("color", new THREE.Float32BufferAttribute(this.#colours, 3));
    mesh.geometry.computeVertexNormals();
  }
}

/**
 * The place that is so many metres ahead and to the left, for one who looks along a bearing in radians.
 * @param {Place} from
 * @param {number} bearing
 * @param {number} ahead
 * @param {number} left
 * @returns {Place}
 */
export function beside({ x, y, z }, bearing, ahead, left) {
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  return { x: x + ahead * cos - left * sin, y: y + ahead * sin + left * cos, z };
}

/**
 * An empty mesh for a builder to fill.
 * @param {THREE.MeshLambertMaterialParameters} [look]
 */
export function solidMesh(look = {}) {
  const mesh = new THREE.Mesh(
    new THREE.BufferGeometry(),
    new THREE.MeshLambertMaterial({ vertexColors: true, ...look }),
  );
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}
