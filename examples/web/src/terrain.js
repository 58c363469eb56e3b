// The 3D view's ground.

import * as THREE from "three";

/** @import { Ground } from "viewer/ground.js" */

/** @extends {THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>} */
export class Terrain extends THREE.Mesh {
  /** @type {unknown[]} */
  #built = [];

  constructor() {
    // The offset keeps it behind the chalk and the shadows that lie on it.
    const offset = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 2 };
    super(
      new THREE.BufferGeometry(),
      new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.DoubleSide, ...offset }),
    );
    this.renderOrder = -1;
  }

  /**
   * @param {Ground} ground
   * @param {number} top Ground above this height is left out.
   */
  show(ground, top) {
    const wanted = [ground, ground.state, top];
    if (wanted.every((part, index) => part === this.#built[index])) return;
    this.#built = wanted;
    const [positions, colours] = /** @type {number[][]} */ ([[], []]);
    for (const band of ground.bands.filter(({ height }) => height < top)) {
      const { r, g, b } = new THREE.Color(band.colour);
      for (const { corners } of ground.present(band.facets)) {
        for (let last = 2; last < corners.length; last++) {
          for (const { x, y, z } of [corners[0], corners[last - 1], corners[last]]) {
            positions.push(x, y, z);
            colours.push(r, g, b);
          }
        }
      }
    }
    this.geometry.dispose();
    this.geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
      .setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
  }
}
