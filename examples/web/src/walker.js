// The player's body. As in a game, it is the host that moves it; Mingle only watches.

import { isForControl } from "viewer/dom.js";
import { clamp, radians, runs, shortest } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";

/** @import { Agent, Frame, Spot, WallPoint } from "viewer/frame.js" */
/** @import { Ground } from "viewer/ground.js" */
/** @import { Pose } from "./core.js" */

/** In metres and degrees a second. */
const [SPEED, TURN_RATE, STEERING_RATE] = [1.6, 540, 130];
const RADIUS = 0.25;
/** The highest step up or down, in metres. */
const CLIMB = 0.5;
/** The longest step, in seconds: short enough not to pass through a wall. */
const LONGEST_STEP = 0.1;
/** A walk that has been held up for this many seconds is given up. */
const PATIENCE = 2;

export class Walker {
  /** @type {Pose | undefined} Unset while the player follows the scene's path. */
  pose;
  /** @type {Spot[]} The waypoints that a click has given it. */
  route = [];
  /** Whether its body takes space, and so cannot pass through agents. */
  isSolid = false;
  speed = 0;
  #heldUp = 0;
  /** @type {Set<string>} By place on the keyboard, so that any layout has them in a cluster. */
  #keys = new Set();

  constructor() {
    addEventListener("keydown", (event) => {
      if (isForControl(event) || !/^(Key[WASD]|Arrow\w+)$/.test(event.code)) return;
      event.preventDefault();
      this.#keys.add(event.code);
      this.route = [];
    });
    addEventListener("keyup", (event) => this.#keys.delete(event.code));
    addEventListener("blur", () => this.#keys.clear());
  }

  get isWanted() {
    return this.#keys.size > 0 || this.route.length > 0;
  }

  /** @param {Pose | undefined} pose */
  place(pose) {
    this.pose = pose && { x: pose.x, y: pose.y, z: pose.z, facing: pose.facing };
    this.speed = 0;
  }

  /**
   * @param {number} seconds
   * @param {Frame} frame
   * @param {Ground} ground
   * @param {number | undefined} up The bearing that is up the screen; none in first person.
   */
  walk(seconds, frame, ground, up) {
    for (let left = seconds; this.pose && left > 0; left -= LONGEST_STEP) {
      this.#step(this.pose, Math.min(left, LONGEST_STEP), frame, ground, up);
    }
  }

  /**
   * @param {Pose} pose
   * @param {number} seconds
   * @param {Frame} frame
   * @param {Ground} ground
   * @param {number | undefined} up
   */
  #step(pose, seconds, frame, ground, up) {
    /** @type {(plus: string, minus: string) => number} */
    const axis = (plus, minus) => Number(this.#keys.has(plus)) - Number(this.#keys.has(minus));
    const arrows = axis("ArrowLeft", "ArrowRight");
    if (up === undefined) pose.facing += arrows * STEERING_RATE * seconds;
    let ahead = axis("KeyW", "KeyS") + axis("ArrowUp", "ArrowDown");
    let aside = axis("KeyA", "KeyD") + (up === undefined ? 0 : arrows);
    let bearing = up ?? pose.facing;
    while (this.route.length > 0 && distance(pose, this.route[0]) <= SPEED * seconds) this.route.shift();
    const [next] = this.route;
    if (next) [ahead, aside, bearing] = [next.x - pose.x, next.y - pose.y, 0];
    bearing += (Math.atan2(aside, ahead) * 180) / Math.PI;

    const isWalking = ahead !== 0 || aside !== 0;
    this.speed += ((isWalking ? SPEED : 0) - this.speed) * Math.min(seconds * 10, 1);
    if (!isWalking) return;
    if (up !== undefined || next) {
      pose.facing += clamp(shortest(bearing - pose.facing, 360), -TURN_RATE * seconds, TURN_RATE * seconds);
    }
    const from = { ...pose };
    pose.x += Math.cos(radians(bearing)) * this.speed * seconds;
    pose.y += Math.sin(radians(bearing)) * this.speed * seconds;
    if (this.isSolid) keepApart(pose, frame.agents);
    for (const wall of runs(frame.walls, "wall")) if (!wall[0].open) keepClear(pose, wall);
    keepOnGround(pose, from, ground);
    this.#heldUp = distance(from, pose) < 0.2 * this.speed * seconds ? this.#heldUp + seconds : 0;
    if (this.#heldUp > PATIENCE) [this.route, this.#heldUp] = [[], 0];
  }
}

/**
 * A step that would leave the ground slides along its edge. A body that is off it already moves freely.
 * @param {Pose} pose
 * @param {Pose} from
 * @param {Ground} ground
 */
function keepOnGround(pose, from, ground) {
  const heightAt = (/** @type {Spot} */ spot) => ground.heightsAt(spot).find((z) => Math.abs(z - from.z) <= CLIMB);
  const [dx, dy] = [pose.x - from.x, pose.y - from.y];
  for (const turn of heightAt(from) === undefined ? [0] : [0, 30, -30, 60, -60, 90]) {
    const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
    const spot = { x: from.x + (dx * cos - dy * sin) * cos, y: from.y + (dx * sin + dy * cos) * cos };
    const z = heightAt(spot);
    if (z === undefined) continue;
    Object.assign(pose, spot, { z });
    return;
  }
}

/**
 * @param {Pose} pose
 * @param {Agent[]} agents
 */
function keepApart(pose, agents) {
  for (const agent of agents) if (Math.abs(agent.z - pose.z) < 1) keepAway(pose, agent, RADIUS + agent.radius);
}

/**
 * @param {Pose} pose
 * @param {Spot} spot
 * @param {number} least In metres.
 */
function keepAway(pose, spot, least) {
  const gap = distance(spot, pose);
  if (gap === 0 || gap >= least) return;
  pose.x = spot.x + ((pose.x - spot.x) * least) / gap;
  pose.y = spot.y + ((pose.y - spot.y) * least) / gap;
}

/**
 * The straight pieces of a wall.
 * @param {WallPoint[]} points
 * @returns {[WallPoint, WallPoint][]}
 */
export function piecesOf(points) {
  const corners = points[0].kind === "unwalkable" ? [...points, points[0]] : points;
  return corners.slice(1).map((end, index) => [corners[index], end]);
}

/**
 * @param {Pose} pose
 * @param {WallPoint[]} wall
 */
function keepClear(pose, wall) {
  for (const [start, end] of piecesOf(wall)) {
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const share = clamp(((pose.x - start.x) * dx + (pose.y - start.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const isLevel = Math.abs(start.z + (end.z - start.z) * share - pose.z) < 2;
    if (isLevel) keepAway(pose, { x: start.x + dx * share, y: start.y + dy * share }, RADIUS);
  }
}
