// The 3D view's ground: the endless floor of a scene that has none, its own pieces, and the scenery that they were
// baked from.

import * as THREE from "three";
import { make } from "viewer/dom.js";
import { middleOf } from "viewer/ground.js";
import { whim } from "viewer/palette.js";
import { Builder, solidMesh } from "./builder.js";

/** @import { Place } from "viewer/frame.js" */
/** @import { Facet, Ground } from "viewer/ground.js" */

/** In metres. The floor moves with the view, so it has no end. */
const FLOOR_SIZE = 600;
/** The side of a texture, and the thickness of a piece of ground, in metres. */
const [TILE, THICKNESS] = [4, 0.26];
/** Ground that rises by more than this in a metre is drawn as stairs. */
const STEEPEST_RAMP = 0.35;
/** Scenery that is over somebody is cut away this many metres above their feet. */
const CUTAWAY = 1.6;
/** It keeps ground behind the chalk and the shadows that lie on it. */
const BEHIND = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 2 };

export class Terrain extends THREE.Group {
  #paving = solidMesh({ map: courses(1, 0.5, (shade) => `hsl(222, 16%, ${31 + 5 * shade}%)`), ...BEHIND });
  #boards = solidMesh({ map: courses(2, 0.25, (shade) => `hsl(27, 42%, ${35 + 7 * shade}%)`), ...BEHIND });
  #baked = solidMesh({ transparent: true, opacity: 0.45, depthWrite: false });
  #floor = solidMesh({ map: this.#paving.material.map, depthWrite: false });
  #scenery = new THREE.Group();
  #cut = new THREE.Plane(new THREE.Vector3(0, 0, -1), 1e6);
  #plaster = new THREE.MeshLambertMaterial({
    ...{ color: "#b9b2a8", flatShading: true, side: THREE.DoubleSide, shadowSide: THREE.BackSide },
    ...{ clippingPlanes: [this.#cut], clipShadows: true, ...BEHIND },
  });
  /** @type {unknown[]} */
  #built = [];
  /** Where the sky was last looked for, and whether scenery hid it. */
  #probe = { at: new THREE.Vector3(Infinity), isRoofed: false };

  constructor() {
    super();
    const builder = new Builder();
    const square = (/** @type {number} */ x, /** @type {number} */ y) =>
      [0, 1, 3, 2].map((corner) => ({ x: x + 20 * (corner & 1), y: y + 10 * (corner & 2), z: 0 }));
    for (let x = -FLOOR_SIZE / 2; x < FLOOR_SIZE / 2; x += 20) {
      for (let y = -FLOOR_SIZE / 2; y < FLOOR_SIZE / 2; y += 20) builder.prism(square(x, y), 0, 0, "#fff");
    }
    builder.fill(this.#floor);
    for (const mesh of [this.#floor, this.#paving, this.#boards, this.#baked]) {
      this.add(Object.assign(mesh, { castShadow: false, renderOrder: -1 }));
    }
    this.add(this.#scenery);
  }

  /** @param {Float32Array[]} pieces The corners of each piece's triangles. */
  setScenery(pieces) {
    for (const mesh of /** @type {THREE.Mesh[]} */ (this.#scenery.children)) mesh.geometry.dispose();
    this.#scenery.clear();
    for (const corners of pieces) {
      const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(corners, 3));
      geometry.computeVertexNormals();
      this.#scenery.add(
        Object.assign(new THREE.Mesh(geometry, this.#plaster), { castShadow: true, receiveShadow: true }),
      );
    }
    this.#probe.at.setScalar(Infinity);
  }

  get hasScenery() {
    return this.#scenery.children.some((_, piece) => this.#isBaked(piece));
  }

  /**
   * @param {Ground} ground
   * @param {number} top Ground above this height is left out.
   * @param {Place[]} slots A piece of ground that has any is indoors.
   */
  show(ground, top, slots) {
    this.#floor.visible = ground.state === "";
    const wanted = [ground, ground.state, top];
    if (wanted.every((part, index) => part === this.#built[index])) return;
    this.#built = wanted;
    const indoors = new Set(slots.flatMap((slot) => ground.layersAt(slot).map(({ piece }) => piece)));
    const [paving, boards, baked] = [new Builder(), new Builder(), new Builder()];
    for (const band of ground.bands.filter(({ height }) => height < top)) {
      for (const facet of ground.present(band.facets)) {
        const isStep = isSteep(facet);
        const corners = isStep ? facet.corners.map((it) => ({ ...it, z: band.height })) : facet.corners;
        // A step stands on the lowest ground, unless there is a way under it.
        const isSolid = isStep && ground.heightsAt(middleOf(corners)).length === 1;
        const depth = THICKNESS + (isSolid ? band.height - ground.bounds[0].z : 0);
        if (this.#isBaked(facet.piece)) baked.prism(facet.corners, 0.004, 0.004, "#3aa6a0");
        else (indoors.has(facet.piece) ? boards : paving).prism(corners, -depth, 0, "#fff");
      }
    }
    paving.fill(this.#paving);
    boards.fill(this.#boards);
    baked.fill(this.#baked);
    const present = ground.state.split(",");
    for (const [piece, mesh] of this.#scenery.children.entries()) mesh.visible = present.includes(String(piece));
  }

  /**
   * Cuts scenery away above a height, and above somebody if it roofs them.
   * @param {number} top
   * @param {Place | undefined} followed
   */
  cutAway(top, followed) {
    const probe = this.#probe;
    if (followed && probe.at.distanceTo(followed) > 0.5) {
      const head = probe.at
        .copy(followed)
        .clone()
        .setZ(followed.z + 1);
      probe.isRoofed = new THREE.Raycaster(head, new THREE.Vector3(0, 0, 1)).intersectObject(this.#scenery).length > 0;
    }
    this.#cut.constant = Math.min(top, followed && probe.isRoofed ? followed.z + CUTAWAY : 1e6);
  }

  /** @param {THREE.Vector3} camera */
  keepUnder({ x, y }) {
    this.#floor.position.set(TILE * Math.round(x / TILE), TILE * Math.round(y / TILE), 0);
  }

  /**
   * @param {THREE.Ray} ray
   * @returns {Place | undefined} None above the horizon, or off the ground.
   */
  hitBy({ origin, direction }) {
    const meshes = this.#floor.visible ? [this.#floor] : [this.#paving, this.#boards, this.#baked];
    const point = new THREE.Raycaster(origin, direction).intersectObjects(meshes)[0]?.point;
    return point && { x: point.x, y: point.y, z: this.#floor.visible ? 0 : point.z };
  }

  /** @param {number} piece */
  #isBaked(piece) {
    return /** @type {THREE.Mesh | undefined} */ (this.#scenery.children[piece])?.geometry.attributes.position.count;
  }
}

/** @param {Facet} facet */
function isSteep({ corners }) {
  const [a, b, c] = [corners[0], corners[1], middleOf(corners)].map((it) => new THREE.Vector3().copy(it));
  const { x, y, z } = new THREE.Triangle(a, b, c).getNormal(new THREE.Vector3());
  return Math.hypot(x, y) > STEEPEST_RAMP * Math.abs(z);
}

/**
 * A texture of staggered courses, as of boards or flagstones.
 * @param {number} length Of each, in metres.
 * @param {number} width
 * @param {(shade: number) => string} colour For a shade from 0 to 1, or -1.5 for the joints.
 */
function courses(length, width, colour) {
  const [tile, scale] = [make("canvas", { width: 512, height: 512 }), 512 / TILE];
  const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  pen.fillStyle = colour(-1.5);
  pen.fillRect(0, 0, 512, 512);
  for (let row = 0; row < TILE / width; row++) {
    for (let column = -1; column < TILE / length; column++) {
      const x = (column + ((row * 0.382) % 1)) * length;
      pen.fillStyle = colour(whim(`${row} ${(column + TILE / length) % (TILE / length)}`, 0));
      pen.fillRect(x * scale + 1, row * width * scale + 1, length * scale - 2, width * scale - 2);
    }
  }
  const map = new THREE.CanvasTexture(tile);
  map.wrapS = map.wrapT = THREE.RepeatWrapping;
  map.repeat.setScalar(1 / TILE);
  return Object.assign(map, { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
}
