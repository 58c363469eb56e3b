// Simple 3D people. Each part of the body is one instanced mesh, so a crowd costs a score of draw calls.

import * as THREE from "three";
import { radians } from "viewer/frame.js";
import { looks, pick } from "viewer/palette.js";
import { joint, Skeleton } from "./skeleton.js";

/** @import { Stance } from "./skeleton.js" */
/**
 * @typedef {Stance & {clothes: string, beam?: string, reach?: number, pucker?: number}} Figure
 * @typedef {{clothes: string, skin: string, hair: string, trousers: string, bun?: string, beam?: string}} Outfit
 */

/** More are not drawn in 3D; the plan shows them all. */
const MOST_FIGURES = 4000;
const TROUSERS = ["#46557a", "#3a3f55", "#5d4a3c", "#41584f"];

/** @type {(radius: number, length: number) => THREE.BufferGeometry} Upright, about its middle. */
const capsule = (radius, length) =>
  new THREE.CapsuleGeometry(radius, length, 3, radius > 0.1 ? 12 : 7).rotateX(Math.PI / 2);
/** @type {(radius: number, detail: number) => THREE.BufferGeometry} */
const ball = (radius, detail) => new THREE.SphereGeometry(radius, detail, Math.ceil(detail * 0.7));

export class Figures extends THREE.Group {
  #skeleton = new Skeleton();
  #sight = joint(this.#skeleton.head, 0.15, 0, 0.01);
  #mouth = joint(this.#skeleton.head, 0.143, 0, -0.078);
  #eyes = [1, -1].map(() => joint(this.#skeleton.head, 0, 0, 0.005));
  /** @type {{mesh: THREE.InstancedMesh, joints: THREE.Object3D[], colour: (outfit: Outfit) => string | undefined}[]} */
  #parts = [];
  /** @type {Map<string, THREE.Color>} */
  #colours = new Map();

  constructor() {
    super();
    const [{ root, torso, head, sides }, eyes] = [this.#skeleton, this.#eyes];
    const limbs = /** @type {const} */ (["thigh", "shin", "arm", "forearm"]);
    const [thighs, shins, arms, forearms] = limbs.map((limb) => sides.map((side) => side[limb]));
    const shade = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.18, depthWrite: false });
    const glow = new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.5, depthWrite: false });
    const cap = new THREE.SphereGeometry(0.178, 20, 8, 0, 2 * Math.PI, 0, 0.6 * Math.PI);
    const smile = new THREE.TorusGeometry(0.045, 0.005, 4, 6, 1.4);
    const beam = new THREE.CylinderGeometry(0.008, 0.03, 1, 8).rotateZ(-Math.PI / 2).translate(0.5, 0, 0);
    this.#part(new THREE.CircleGeometry(0.3, 18).translate(0, 0, 0.012), [root], () => "#000", shade);
    this.#part(capsule(0.082, 0.36).translate(0, 0, -0.2), thighs, (it) => it.trousers);
    this.#part(capsule(0.07, 0.3).translate(0, 0, -0.18), shins, (it) => it.trousers);
    this.#part(
      capsule(0.05, 0.1)
        .rotateY(Math.PI / 2)
        .translate(0.045, 0, -0.39),
      shins,
      () => "#2a2226",
    );
    this.#part(capsule(0.2, 0.44).scale(0.68, 1, 0.78).translate(0, 0, 0.26), [torso], (it) => it.clothes);
    this.#part(capsule(0.055, 0.22).translate(0, 0, -0.12), arms, (it) => it.clothes);
    this.#part(capsule(0.048, 0.16).translate(0, 0, -0.09), forearms, (it) => it.clothes);
    this.#part(ball(0.05, 8).translate(0, 0, -0.24), forearms, (it) => it.skin);
    this.#part(ball(0.08, 8).translate(-0.17, 0, 0.1), [head], (it) => it.bun);
    this.#part(ball(0.165, 18), [head], (it) => it.skin);
    this.#part(ball(0.02, 8).translate(0.16, 0, -0.035), [head], (it) => it.skin);
    this.#part(cap.rotateX(Math.PI / 2).rotateY(-0.72), [head], (it) => it.hair);
    this.#part(
      smile
        .rotateZ(-2.27)
        .rotateX(Math.PI / 2)
        .rotateZ(Math.PI / 2)
        .translate(0.147, 0, -0.035),
      [head],
      () => "#5a2a2a",
    );
    this.#part(ball(0.03, 10).scale(0.35, 1, 1), [this.#mouth], () => "#5a2a2a");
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
      const [{ name, clothes, beam }, { skin, hair }] = [figure, looks(figure.name)];
      const outfit = {
        skin,
        hair,
        clothes,
        beam,
        trousers: pick(TROUSERS, name, 7),
        bun: pick([hair, undefined], name, 8),
      };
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
    this.#skeleton.pose(figure, time);
    // A matrix that flattens a mesh altogether gives it no normals.
    this.#mouth.scale.set(1, 1.15 - 0.6 * (figure.pucker ?? 0), Math.max(1.2 * figure.mouthOpen, 0.01));
    this.#sight.rotation.z = radians(figure.eyeYaw);
    this.#sight.scale.x = figure.reach ?? 1;
    for (const [index, eye] of this.#eyes.entries()) {
      eye.rotation.z = 0.36 - 0.72 * index + 0.4 * radians(figure.eyeYaw);
      eye.scale.z = 1 - 0.92 * figure.blink;
    }
    this.#skeleton.root.updateMatrixWorld();
  }

  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {THREE.Object3D[]} joints
   * @param {(outfit: Outfit) => string | undefined} colour With none, the part is left out.
   * @param {THREE.Material} material
   */
  #part(geometry, joints, colour, material = new THREE.MeshLambertMaterial()) {
    const mesh = new THREE.InstancedMesh(geometry, material, MOST_FIGURES * joints.length);
    Object.assign(mesh, { frustumCulled: false, castShadow: material instanceof THREE.MeshLambertMaterial });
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
