// Simple 3D people, whose torsos, heads and eyes turn as the core says. Each part of the body is
// one instanced mesh, so a crowd costs a dozen draw calls. A figure faces +x, and is built 1.75 m tall.

import * as THREE from "three";
import { radians } from "viewer/frame.js";
import { looks, stride } from "viewer/palette.js";

/** @import { Agent, Body } from "viewer/frame.js" */
/**
 * @typedef {Body & Pick<Agent, "height" | "speed" | "torsoYaw" | "headYaw" | "eyeYaw" | "pitch" |
 *   "blink"> & {clothes: string, beam?: string, reach?: number}} Figure
 * @typedef {{clothes: string, skin: string, hair: string, beam?: string}} Outfit
 */

/** More are not drawn in 3D; the plan shows them all. */
const MOST_FIGURES = 4000;
const [HEIGHT, RADIUS] = [1.75, 0.25];

/** @type {(radius: number, length: number) => THREE.BufferGeometry} Upright, about its middle. */
const capsule = (radius, length) => new THREE.CapsuleGeometry(radius, length, 4, 12).rotateX(Math.PI / 2);
/** @type {(radius: number, detail: number) => THREE.BufferGeometry} */
const ball = (radius, detail) => new THREE.SphereGeometry(radius, detail, Math.ceil(detail * 0.7));

export class Figures extends THREE.Group {
  #root = new THREE.Object3D();
  #torso = joint(this.#root, 0, 0, 0.84);
  #head = joint(this.#torso, 0, 0, 0.73);
  #sight = joint(this.#head, 0.15, 0, 0.01);
  #sides = [1, -1].map((side) => {
    const eye = joint(this.#head, 0, 0, 0.005);
    return { side, eye, leg: joint(this.#root, 0, 0.085 * side, 0.84), arm: joint(this.#torso, 0, 0.215 * side, 0.46) };
  });
  /** @type {{mesh: THREE.InstancedMesh, joints: THREE.Object3D[], colour: (outfit: Outfit) => string | undefined}[]} */
  #parts = [];
  /** @type {Map<string, THREE.Color>} */
  #colours = new Map();

  constructor() {
    super();
    const [legs, arms, eyes] = /** @type {const} */ (["leg", "arm", "eye"]).map((it) =>
      this.#sides.map((side) => side[it]),
    );
    const shade = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.3, depthWrite: false });
    const glow = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.5, depthWrite: false });
    const cap = new THREE.SphereGeometry(0.178, 20, 8, 0, 2 * Math.PI, 0, 0.6 * Math.PI);
    const smile = new THREE.TorusGeometry(0.045, 0.005, 4, 6, 1.4);
    const beam = new THREE.CylinderGeometry(0.008, 0.03, 1, 8).rotateZ(-Math.PI / 2).translate(0.5, 0, 0);
    this.#part(new THREE.CircleGeometry(0.3, 18).translate(0, 0, 0.012), [this.#root], () => "#000", shade);
    this.#part(capsule(0.075, 0.68).translate(0, 0, -0.39), legs, () => "#56658a");
    this.#part(
      capsule(0.05, 0.1)
        .rotateY(Math.PI / 2)
        .translate(0.045, 0, -0.79),
      legs,
      () => "#e8ecf4",
    );
    this.#part(capsule(0.2, 0.44).scale(0.68, 1, 0.78).translate(0, 0, 0.26), [this.#torso], (it) => it.clothes);
    this.#part(capsule(0.052, 0.4).translate(0, 0, -0.2), arms, (it) => it.clothes);
    this.#part(ball(0.05, 8).translate(0, 0, -0.47), arms, (it) => it.skin);
    this.#part(ball(0.165, 18), [this.#head], (it) => it.skin);
    this.#part(ball(0.02, 8).translate(0.16, 0, -0.035), [this.#head], (it) => it.skin);
    this.#part(cap.rotateX(Math.PI / 2).rotateY(-0.72), [this.#head], (it) => it.hair);
    this.#part(
      smile
        .rotateZ(-2.27)
        .rotateX(Math.PI / 2)
        .rotateZ(Math.PI / 2)
        .translate(0.147, 0, -0.035),
      [this.#head],
      () => "#5a2a2a",
    );
    this.#part(ball(0.024, 10).scale(0.5, 0.8, 1.2).translate(0.16, 0, 0), eyes, () => "#15131a");
    this.#part(ball(0.006, 5).translate(0.169, 0.005, 0.011), eyes, () => "#fff", new THREE.MeshBasicMaterial());
    this.#part(beam, [this.#sight], (it) => it.beam, glow);
  }

  /**
   * @param {Figure[]} figures
   * @param {number} time
   */
  show(figures, time) {
    for (const { mesh } of this.#parts) mesh.count = 0;
    for (const figure of figures.slice(0, MOST_FIGURES)) {
      this.#pose(figure, time);
      const outfit = { ...looks(figure.name), clothes: figure.clothes, beam: figure.beam };
      for (const { mesh, joints, colour } of this.#parts) {
        const style = colour(outfit);
        if (style === undefined) continue;
        for (const { matrixWorld } of joints) {
          mesh.setMatrixAt(mesh.count, matrixWorld);
          mesh.setColorAt(mesh.count++, this.#colour(style));
        }
      }
    }
    for (const { mesh } of this.#parts) {
      for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
        if (!attribute || mesh.count === 0) continue;
        attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
        attribute.needsUpdate = true;
      }
    }
  }

  /**
   * @param {Figure} figure
   * @param {number} time
   */
  #pose(figure, time) {
    const [step, girth] = [stride(figure, time), figure.radius / RADIUS];
    const talk = figure.speaking ? 1 : 0;
    this.#root.position.set(figure.x, figure.y, figure.z);
    this.#root.scale.set(girth, girth, figure.height / HEIGHT);
    this.#root.rotation.z = radians(figure.facing);
    this.#torso.rotation.z = radians(figure.torsoYaw);
    this.#head.rotation.set(
      0,
      -radians(figure.pitch) + 0.04 * talk * Math.sin(9 * time),
      radians(figure.headYaw),
      "ZYX",
    );
    this.#sight.rotation.z = radians(figure.eyeYaw);
    this.#sight.scale.x = figure.reach ?? 1;
    for (const { side, leg, arm, eye } of this.#sides) {
      leg.rotation.y = -0.42 * step * side;
      const gesture = side < 0 ? talk * (0.75 + 0.2 * Math.sin(4.3 * time)) : 0;
      arm.rotation.set(0.07 * side, 0.4 * step * side - gesture, 0);
      eye.rotation.z = 0.36 * side + 0.4 * radians(figure.eyeYaw);
      eye.scale.z = 1 - 0.92 * figure.blink;
    }
    this.#root.updateMatrixWorld();
  }

  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {THREE.Object3D[]} joints
   * @param {(outfit: Outfit) => string | undefined} colour With none, the part is left out.
   * @param {THREE.Material} material
   */
  #part(geometry, joints, colour, material = new THREE.MeshLambertMaterial()) {
    const mesh = new THREE.InstancedMesh(geometry, material, MOST_FIGURES * joints.length);
    mesh.frustumCulled = false;
    mesh.setColorAt(0, this.#colour("#fff"));
    this.#parts.push({ mesh, joints, colour });
    this.add(mesh);
  }

  /** @param {string} style */
  #colour(style) {
    const colour = this.#colours.get(style) ?? new THREE.Color(style);
    this.#colours.set(style, colour);
    return colour;
  }
}

/**
 * @param {THREE.Object3D} parent
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
function joint(parent, x, y, z) {
  const child = new THREE.Object3D();
  child.position.set(x, y, z);
  parent.add(child);
  return child;
}
