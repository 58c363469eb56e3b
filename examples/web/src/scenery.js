// The 3D view's floor and walls, and the rings and overlays that lie on that floor.

import * as THREE from "three";
import { make } from "viewer/dom.js";
import { byName, runs } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { arrowhead, arrowOf, bearingOf } from "viewer/level.js";
import { ringColour, targetOf, thresholds, waysAhead } from "viewer/overlays.js";
import { COLOURS, clothes, STATE_COLOURS } from "viewer/palette.js";
import { piecesOf } from "./walker.js";

/** @import { Frame, Place, WallPoint } from "viewer/frame.js" */
/** @import { Options } from "viewer/topdown.js" */

/** In metres. The floor moves with the view, so it has no end. */
const FLOOR_SIZE = 600;
const MOST_STROKES = 30_000;
/** All that is left of a wall that is open. */
const SILL = { height: 0.02, width: 0.06, colour: COLOURS.open };
/** @type {Record<string, {height: number, width: number, colour: string}>} */
const WALL_STYLES = {
  solid: { height: 2, width: 0.1, colour: "#8593b3" },
  fence: { height: 0.7, width: 0.04, colour: "#66738f" },
  unwalkable: { height: 0.22, width: 0.08, colour: "#8593b3" },
};

export function makeFloor() {
  const tile = make("canvas", { width: 128, height: 128 });
  const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  pen.fillStyle = "#303c56";
  pen.fillRect(0, 0, 128, 128);
  pen.fillStyle = "#252e43";
  pen.fillRect(1, 1, 126, 126);
  const map = new THREE.CanvasTexture(tile);
  map.wrapS = map.wrapT = THREE.RepeatWrapping;
  map.repeat.set(FLOOR_SIZE, FLOOR_SIZE);
  Object.assign(map, { colorSpace: THREE.SRGBColorSpace, anisotropy: 2 });
  const material = new THREE.MeshBasicMaterial({ map, depthWrite: false });
  const floor = new THREE.Mesh(new THREE.PlaneGeometry(FLOOR_SIZE, FLOOR_SIZE, 40, 40), material);
  floor.renderOrder = -1;
  return floor;
}

export class Walls extends THREE.Group {
  #built = "";

  /**
   * @param {WallPoint[]} points
   * @param {number} tallest From above, walls are cut down so that they hide nobody.
   */
  show(points, tallest) {
    const wanted = JSON.stringify([points, tallest]);
    if (wanted === this.#built) return;
    this.#built = wanted;
    for (const mesh of /** @type {THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]} */ (this.children)) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    this.clear();
    for (const wall of runs(points, "wall")) this.#build(wall, tallest);
  }

  /**
   * @param {WallPoint[]} wall
   * @param {number} tallest
   */
  #build(wall, tallest) {
    const { kind, open, z } = wall[0];
    const style = open ? SILL : WALL_STYLES[kind];
    const [{ width, colour }, height] = [style, Math.min(style.height, tallest)];
    for (const [start, end] of piecesOf(wall)) {
      const box = new THREE.BoxGeometry(distance(start, end) + width, width, height);
      const piece = new THREE.Mesh(box, new THREE.MeshLambertMaterial({ color: colour }));
      piece.position.set((start.x + end.x) / 2, (start.y + end.y) / 2, start.z + height / 2);
      piece.rotation.z = Math.atan2(end.y - start.y, end.x - start.x);
      this.add(piece);
    }
    if (kind !== "unwalkable" || open) return;
    const outline = new THREE.Shape(wall.map(({ x, y }) => new THREE.Vector2(x, y)));
    const surface = new THREE.ShapeGeometry(outline).translate(0, 0, z + height * 0.7);
    this.add(new THREE.Mesh(surface, new THREE.MeshBasicMaterial({ color: "#2f6690" })));
  }
}

/** Flat strokes on the ground, drawn anew for each picture. */
export class Chalk extends THREE.InstancedMesh {
  #stroke = new THREE.Object3D();
  #colour = new THREE.Color();

  constructor() {
    super(
      new THREE.PlaneGeometry(),
      new THREE.MeshBasicMaterial({ depthWrite: false, side: THREE.DoubleSide }),
      MOST_STROKES,
    );
    this.frustumCulled = false;
    this.setColorAt(0, this.#colour);
  }

  /**
   * @param {Frame} frame
   * @param {Options} options
   */
  show(frame, { overlays, selected }) {
    this.count = 0;
    this.#linksAndZones(frame);
    for (const group of frame.groups) {
      if (!group.walking) this.#circle(ringColour(frame, group), group, group.radius, 0.045);
      if (!overlays.has("Thresholds")) continue;
      for (const [state, radius] of thresholds(group)) this.#circle(STATE_COLOURS[state], group, radius, 0.025, 0.45);
    }
    for (const agent of frame.agents) {
      const slot = targetOf(agent);
      if (overlays.has("Slots") && agent.group !== undefined) this.#circle(clothes(agent), slot, 0.33, 0.02);
      if (agent.name === selected) this.#circle("#fff", agent, agent.radius + 0.14, 0.035);
    }
    for (const [agent, way] of waysAhead(frame)) {
      if (!overlays.has("Routes") && agent.name !== selected) continue;
      this.#colour.set(clothes(agent));
      this.#path(way, 0.025);
    }
    if (overlays.has("Markers")) this.#markers(frame);
    for (const attribute of [this.instanceMatrix, this.instanceColor]) {
      attribute?.addUpdateRange(0, Math.max(this.count, 1) * attribute.itemSize);
      if (attribute) attribute.needsUpdate = true;
    }
  }

  /** @param {Frame} frame */
  #linksAndZones(frame) {
    this.#colour.set(COLOURS.zone);
    for (const outline of runs(frame.zones, "zone")) {
      for (const line of [[...outline, outline[0]], ...arrowOf(outline)]) this.#path(line, 0.05);
    }
    for (const [from, to] of runs(frame.links, "name")) {
      for (const entry of from.oneWay ? [from] : [from, to]) this.#circle(COLOURS.link, entry, 0.2, 0.05);
      this.#line(from, to, 0.07);
      if (from.oneWay) this.#path(arrowhead(to, bearingOf(from, to), 0.35), 0.07);
    }
  }

  /** @param {Frame} frame */
  #markers(frame) {
    const owners = byName(frame.agents);
    for (const markers of runs(frame.markers, "agent")) {
      const owner = owners.get(markers[0].agent);
      if (!owner) continue;
      this.#colour.set(clothes(owner));
      for (const marker of markers.filter(({ share }) => share > 0)) {
        const [x, y, size] = [owner.x + marker.x, owner.y + marker.y, 0.05 * marker.share];
        this.#line({ x: x - size / 2, y, z: owner.z }, { x: x + size / 2, y, z: owner.z }, size);
      }
    }
  }

  /**
   * @param {string} colour
   * @param {Place} centre
   * @param {number} radius
   * @param {number} width
   * @param {number} [dash] The share of each step round it that is drawn.
   */
  #circle(colour, { x, y, z }, radius, width, dash = 1.04) {
    const steps = dash < 1 ? 72 : 48;
    /** @param {number} step */
    const at = (step) => {
      const angle = (2 * Math.PI * step) / steps;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), z };
    };
    this.#colour.set(colour);
    for (let step = 0; step < steps; step++) this.#line(at(step), at(step + dash), width);
  }

  /**
   * @param {Place[]} points
   * @param {number} width
   */
  #path(points, width) {
    for (let next = 1; next < points.length; next++) this.#line(points[next - 1], points[next], width);
  }

  /**
   * @param {Place} from
   * @param {Place} to
   * @param {number} width
   */
  #line(from, to, width) {
    if (this.count === MOST_STROKES) return;
    this.#stroke.position.set((from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2 + 0.005);
    const [run, rise] = [distance(from, to), to.z - from.z];
    this.#stroke.rotation.set(0, -Math.atan2(rise, run), bearingOf(from, to), "ZYX");
    this.#stroke.scale.set(Math.hypot(run, rise), width, 1);
    this.#stroke.updateMatrix();
    this.setMatrixAt(this.count, this.#stroke.matrix);
    this.setColorAt(this.count++, this.#colour);
  }
}
