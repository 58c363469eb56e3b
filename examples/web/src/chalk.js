// The rings and overlays that lie on the 3D view's ground.

import * as THREE from "three";
import { byName, runs } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { arrowhead, arrowOf, bearingOf } from "viewer/level.js";
import { ringColour, targetOf, thresholds, waysAhead } from "viewer/overlays.js";
import { COLOURS, clothes, STATE_COLOURS } from "viewer/palette.js";

/** @import { Frame, Place } from "viewer/frame.js" */
/** @import { Options } from "viewer/topdown.js" */

const MOST_STROKES = 30_000;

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
  show(frame, options) {
    const { overlays, selected, sketch } = options;
    this.count = 0;
    this.#linksAndZones(frame);
    for (const group of frame.groups) {
      const isRing = !group.walking && (!group.ofPlace || frame.ties.some((tie) => tie.group === group.name));
      if (isRing) this.#circle(ringColour(frame, group), group, group.radius, 0.045);
      if (!overlays.has("Thresholds")) continue;
      for (const [state, radius] of thresholds(group)) this.#circle(STATE_COLOURS[state], group, radius, 0.025, 0.45);
    }
    for (const agent of frame.agents) {
      const slot = targetOf(agent);
      if (overlays.has("Slots") && agent.group !== undefined) this.#circle(clothes(agent), slot, 0.33, 0.02);
      if (agent.name === selected) this.#circle("#fff", agent, agent.radius + 0.14, 0.035);
    }
    for (const user of frame.users) this.#circle(COLOURS.user, user, user.radius + 0.14, 0.05);
    for (const { colour, way } of waysAhead(frame, options)) {
      this.#colour.set(colour);
      this.#path(way, 0.025);
    }
    this.#colour.set(COLOURS.passage);
    if (overlays.has("Routes")) for (const ends of runs(frame.mouths, "mouth")) this.#path(ends, 0.08);
    this.#colour.set(COLOURS.place);
    for (const line of runs(frame.queues, "place")) this.#path(line, 0.03);
    if (overlays.has("Slots")) for (const slot of frame.slots) this.#circle(COLOURS.place, slot, 0.33, 0.02);
    if (sketch) this.#circle(COLOURS.user, sketch[0], 0.12, 0.05);
    if (sketch) this.#path(sketch, 0.1);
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
