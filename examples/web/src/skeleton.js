// Turns the core's outputs into a pose, as a game's animation graph would. The built-in figures and the user's own
// character both take their joints from it. It faces +x, stands 1.75 m tall, and its limbs hang down at rest.

import * as THREE from "three";
import { radians } from "viewer/frame.js";
import { stride } from "viewer/palette.js";

/** @import { Agent, Body, Expression } from "viewer/frame.js" */
/**
 * @typedef {Body & Pick<Agent, "height" | "speed" | "torsoYaw" | "headYaw" | "eyeYaw" | "pitch" | "blink"> &
 *   Omit<Expression, "name"> & {seated: number, leaning: number}} Stance The last two are shares, from 0 to 1.
 */

export const [HEIGHT, HIPS, THIGH, UPPER_ARM] = [1.75, 0.84, 0.4, 0.24];
const RADIUS = 0.25;
/** Waves of the hand in one greeting. */
const WAVES = 3;
/**
 * Each cue's seconds, which are the core's, and the greatest lift of the arm, bend of the elbow and wave, in radians.
 * @type {Record<string, {seconds: number, lift: number, bend: number, wave: number} | undefined>}
 */
const GESTURES = {
  beat: { seconds: 0.4, lift: 0.35, bend: 0.8, wave: 0 },
  greeting: { seconds: 1.2, lift: 1.5, bend: 1.2, wave: 0.45 },
  farewell: { seconds: 1.2, lift: 1.5, bend: 1.2, wave: 0.45 },
};

export class Skeleton {
  root = new THREE.Object3D();
  hips = joint(this.root, 0, 0, HIPS);
  torso = joint(this.hips, 0, 0, 0);
  head = joint(this.torso, 0, 0, 0.73);
  /** Left, then right. */
  sides = [1, -1].map((side) => {
    const [thigh, arm] = [joint(this.hips, 0, 0.085 * side, 0), joint(this.torso, 0, 0.215 * side, 0.46)];
    return { side, thigh, shin: joint(thigh, 0, 0, -THIGH), arm, forearm: joint(arm, 0, 0, -UPPER_ARM) };
  });

  /**
   * Sets each joint's own transform. The caller updates their matrices.
   * @param {Stance} stance
   * @param {number} time
   */
  pose(stance, time) {
    const { seated, leaning, swayX, swayY } = stance;
    const [girth, upright] = [stance.radius / RADIUS, 1 - seated];
    // A quarter of a stride ahead, it tells which leg is swinging forward.
    const [step, swing] = [0, 0.26].map((ahead) => stride(stance, time + ahead) * upright);
    const [gesture, stoop] = [gestureOf(stance, time), 0.22 * leaning + 0.06 * seated];
    this.root.position.set(stance.x, stance.y, stance.z);
    this.root.scale.set(girth, girth, stance.height / HEIGHT);
    this.root.rotation.z = radians(stance.facing);
    this.hips.position.set(swayX * upright, swayY * upright, HIPS - THIGH * seated - 0.035 * step * step);
    this.torso.rotation.set(0, stoop, radians(stance.torsoYaw + stance.shoulderYaw), "ZYX");
    const [pitch, yaw] = [stance.pitch + stance.nod, stance.headYaw - stance.shoulderYaw].map(radians);
    this.head.rotation.set(0, -pitch - stoop, yaw, "ZYX");
    for (const { side, thigh, shin, arm, forearm } of this.sides) {
      const [knee, hand] = [0.75 * Math.max(swing * side, 0), side < 0 ? 1 : 0.25 * stance.speaking];
      // The legs lean with the hips, so that the feet stay put.
      const lean = (swayX * upright) / HIPS - 0.42 * step * side - 0.3 * knee;
      thigh.rotation.set((-swayY * upright) / HIPS, lean - (Math.PI / 2) * seated, 0);
      shin.rotation.y = knee + (Math.PI / 2) * seated;
      const reach = 0.45 * seated + 0.7 * leaning + hand * gesture.lift;
      arm.rotation.set(0.09 * side + hand * gesture.wave, 0.4 * step * side - reach, 0);
      forearm.rotation.y = -0.2 - 0.85 * (seated + leaning) - hand * gesture.bend;
    }
  }
}

/**
 * The motion of the right arm that a cue starts, in radians.
 * @param {Pick<Expression, "cue" | "cueTime" | "cueStrength">} expression
 * @param {number} time
 */
function gestureOf({ cue, cueTime, cueStrength }, time) {
  const gesture = GESTURES[cue];
  const share = gesture ? (time - cueTime) / gesture.seconds : 0;
  if (!gesture || share <= 0 || share >= 1) return { lift: 0, bend: 0, wave: 0 };
  const size = cueStrength * Math.sin(Math.PI * share);
  const wave = gesture.wave * size * Math.sin(2 * Math.PI * WAVES * share);
  return { lift: gesture.lift * size, bend: gesture.bend * size, wave };
}

/**
 * @param {THREE.Object3D} parent
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
export function joint(parent, x, y, z) {
  const child = new THREE.Object3D();
  child.position.set(x, y, z);
  parent.add(child);
  return child;
}
