// The 3D view, from above or through the player's eyes. Z is up, as in the core.

import * as THREE from "three";
import { penFor } from "viewer/dom.js";
import { drawBubble } from "viewer/figure.js";
import { byName, clamp, extentOf, radians } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { COLOURS, clothes } from "viewer/palette.js";
import { drawNames } from "viewer/people.js";
import { Figures } from "./figures.js";
import { Chalk, makeFloor, Walls } from "./scenery.js";
import { Terrain } from "./terrain.js";

/** @import { Agent, Frame, Place, Spot, User } from "viewer/frame.js" */
/** @import { Ground } from "viewer/ground.js" */
/** @import { Options } from "viewer/topdown.js" */

/** Vertical fields of view, in degrees. */
const [FIELD_FROM_ABOVE, FIELD_OF_EYES] = [30, 62];
/** Names and bubbles show through whatever stands before them, so in first person only near ones do. */
const EARSHOT = 4.5;
const STRAIGHT_AHEAD = { torsoYaw: 0, headYaw: 0, eyeYaw: 0, pitch: 0, blink: 0 };

export class Stage {
  /** @type {User | undefined} Whose eyes the camera is, if anybody's. */
  eyes;
  /** The way that the camera looks from above, and how far down, in degrees. */
  bearing = 90;
  #tilt = 32;
  #eyeTilt = 6;
  /** The ground that is in view at a zoom of 1, whatever the window's shape. */
  #fitted = { width: 6, depth: 6 };
  #zoom = 1;
  #focus = new THREE.Vector3();
  #camera = new THREE.PerspectiveCamera();
  #scene = new THREE.Scene();
  #fog = new THREE.Fog(COLOURS.floor);
  #floor = makeFloor();
  #terrain = new Terrain();
  #walls = new Walls();
  #chalk = new Chalk();
  #figures = new Figures();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLCanvasElement} glass Lies over it, for names and speech bubbles.
   * @throws If the browser has no WebGL.
   */
  constructor(canvas, glass) {
    this.glass = glass;
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setClearColor(COLOURS.floor);
    this.#camera.up.set(0, 0, 1);
    const sky = new THREE.HemisphereLight("#ffffff", "#9aa3c4", 2.1);
    const sun = new THREE.DirectionalLight("#fff0dc", 1.3);
    sky.position.set(0, 0, 1);
    sun.position.set(0.7, -1, 1.1);
    this.#scene.fog = this.#fog;
    this.#scene.add(sky, sun, this.#floor, this.#terrain, this.#walls, this.#chalk, this.#figures);
  }

  /**
   * @param {Frame[]} frames
   * @param {Ground} ground
   */
  fit(frames, ground) {
    const { centre, width, depth } = extentOf(frames, ground.bounds);
    const [low, high] = ground.bounds;
    [this.bearing, this.#tilt, this.#zoom, this.#fitted] = [90, 32, 1, { width, depth }];
    this.#focus.set(centre.x, centre.y - depth * 0.08, 0.6 + (low ? (low.z + high.z) / 2 : 0));
  }

  /** From the camera to its focus, in metres. */
  get #range() {
    const { width, depth } = this.#fitted;
    const aspect = this.glass.clientWidth / this.glass.clientHeight || 1;
    const height = Math.max((width + 2.5) / aspect, depth * 0.72 + 1.5);
    return (height / 2 / Math.tan(radians(FIELD_FROM_ABOVE / 2)) + depth * 0.2) / this.#zoom;
  }

  /**
   * Moves the view just enough to keep a spot well inside it.
   * @param {Place} spot
   */
  follow({ x, y, z }) {
    const away = new THREE.Vector3(x, y, z + 0.6).sub(this.#focus);
    const slack = this.#range * 0.27 * Math.min(this.#camera.aspect, 1.3);
    this.#focus.addScaledVector(away, 0.1 * Math.max(1 - slack / away.length(), 0));
  }

  /** @param {Spot} by */
  drag(by) {
    if (this.eyes) {
      this.#eyeTilt = clamp(this.#eyeTilt + by.y * 0.2, -40, 60);
    } else {
      this.bearing -= by.x * 0.3;
      this.#tilt = clamp(this.#tilt + by.y * 0.25, 6, 88);
    }
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom *= this.#range / clamp(this.#range / factor, 3, 400);
  }

  /**
   * @param {Spot} at A pixel.
   * @returns {Place | undefined} None above the horizon, or off the ground.
   */
  groundAt(at) {
    if (!this.#floor.visible) {
      const { origin, direction } = this.#rayThrough(at);
      return new THREE.Raycaster(origin, direction).intersectObject(this.#terrain)[0]?.point;
    }
    const ground = new THREE.Plane(new THREE.Vector3(0, 0, 1));
    return this.#rayThrough(at).intersectPlane(ground, new THREE.Vector3()) ?? undefined;
  }

  /**
   * @param {Frame} frame
   * @param {Spot} at
   */
  agentAt(frame, at) {
    const ray = this.#rayThrough(at);
    const above = (/** @type {Agent} */ { x, y, z }, /** @type {number} */ up) => new THREE.Vector3(x, y, z + up);
    const isHit = (/** @type {Agent} */ agent) =>
      ray.distanceSqToSegment(above(agent, 0.3), above(agent, agent.height - 0.1)) < (agent.radius + 0.05) ** 2;
    const range = (/** @type {Agent} */ agent) => ray.origin.distanceTo(above(agent, 1));
    return frame.agents.filter(isHit).sort((a, b) => range(a) - range(b))[0]?.name;
  }

  /**
   * @param {Frame} frame
   * @param {Options & {pace: number}} options With the speed at which the player walks.
   */
  draw(frame, options) {
    const users = frame.users.filter(({ name }) => name !== this.eyes?.name);
    const usersByName = byName(frame.users);
    /** @param {Agent} agent A look at a user reaches all the way; one at another agent only points. */
    const beamOf = (agent) => {
      if (!options.overlays.has("Gaze") || this.eyes || agent.looksAt === undefined) return {};
      const user = usersByName.get(agent.looksAt);
      return user
        ? { beam: COLOURS.user, reach: Math.max(distance(agent, user) - 0.4, 0.1) }
        : { beam: "#fff", reach: 0.45 };
    };
    this.#figures.show(
      [
        ...users.map((it) => ({
          ...it,
          ...STRAIGHT_AHEAD,
          height: it.eyeHeight + 0.15,
          speed: options.pace,
          clothes: COLOURS.user,
        })),
        ...frame.agents.map((it) => ({ ...it, clothes: clothes(it), ...beamOf(it) })),
      ],
      frame.time,
    );
    this.#floor.visible = options.ground.state === "";
    this.#terrain.show(options.ground, options.floor?.high ?? Infinity);
    this.#walls.show(frame.walls, this.eyes ? 2 : 0.8);
    this.#chalk.show(frame, options);
    this.#aim();
    this.renderer.render(this.#scene, this.#camera);
    this.#annotate(Object.create(frame, { users: { value: users } }), options);
  }

  #aim() {
    const { clientWidth: width, clientHeight: height } = this.glass;
    const [camera, eyes, density] = [this.#camera, this.eyes, Math.min(devicePixelRatio, 2)];
    const size = new THREE.Vector2(width, height).multiplyScalar(density).round();
    if (!size.equals(this.renderer.getSize(new THREE.Vector2()))) this.renderer.setSize(size.x, size.y, false);

    const [bearing, tilt] = (eyes ? [eyes.facing, this.#eyeTilt] : [this.bearing, this.#tilt]).map(radians);
    const ahead = new THREE.Vector3(
      Math.cos(bearing) * Math.cos(tilt),
      Math.sin(bearing) * Math.cos(tilt),
      -Math.sin(tilt),
    );
    const range = eyes ? 10 : this.#range;
    if (eyes) camera.position.set(eyes.x, eyes.y, eyes.z + eyes.eyeHeight);
    else camera.position.copy(this.#focus).addScaledVector(ahead, -range);
    camera.lookAt(ahead.add(camera.position));
    Object.assign(this.#fog, { near: range * 1.1, far: range * (eyes ? 5 : 2.6) });
    Object.assign(camera, {
      fov: eyes ? FIELD_OF_EYES : FIELD_FROM_ABOVE,
      aspect: width / height,
      near: range / 80,
      far: this.#fog.far,
    });
    camera.updateProjectionMatrix();
    this.#floor.position.set(Math.round(camera.position.x), Math.round(camera.position.y), 0);
  }

  /**
   * @param {Frame} frame
   * @param {Options} options
   */
  #annotate(frame, options) {
    const pen = penFor(this.glass);
    const { clientWidth: width, clientHeight: height } = this.glass;
    /** @param {Spot & {z?: number, height?: number}} spot An agent's is its crown. */
    const project = ({ x, y, z = 0, height: up = 0 }) => new THREE.Vector3(x, y, z + up).project(this.#camera);
    /** @param {Spot} spot */
    const isInView = (spot) =>
      (!this.eyes || distance(this.eyes, spot) < EARSHOT) &&
      project(spot)
        .toArray()
        .every((axis) => Math.abs(axis) < 1);
    /** @param {Spot & {height?: number}} spot */
    const pixelOf = (spot) => {
      const { x, y } = project(spot);
      return { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 };
    };
    pen.clearRect(0, 0, width, height);
    for (const agent of frame.agents.filter((it) => it.speaking && isInView(it))) {
      const [crown, feet] = [pixelOf(agent), pixelOf({ ...agent, height: 0 })];
      const size = clamp(2 * Math.abs(feet.y - crown.y), 90, 260);
      pen.save();
      pen.transform(size, 0, 0, -size, crown.x, crown.y + size - (options.overlays.has("Names") ? 22 : 0));
      drawBubble(pen, frame.time);
      pen.restore();
    }
    drawNames({ pen, pixel: 1 / (this.#range < 24 || this.eyes ? 24 : 12), frame, options, isInView }, pixelOf);
  }

  /** @param {Spot} at */
  #rayThrough({ x, y }) {
    const caster = new THREE.Raycaster();
    const { clientWidth: width, clientHeight: height } = this.glass;
    caster.setFromCamera(new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.#camera);
    return caster.ray;
  }
}
