// The 3D view, from above or through the player's eyes. Z is up, as in the core.

import * as THREE from "three";
import { penFor } from "viewer/dom.js";
import { drawBubble } from "viewer/figure.js";
import { byName, clamp, extentOf, radians } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { COLOURS, clothes } from "viewer/palette.js";
import { drawNames } from "viewer/people.js";
import { Chalk } from "./chalk.js";
import { Figures } from "./figures.js";
import { Fixtures } from "./fixtures.js";
import { Stances, stanceOfUser } from "./stances.js";
import { Terrain } from "./terrain.js";

/** @import { Agent, Frame, Place, Spot, User } from "viewer/frame.js" */
/** @import { Ground } from "viewer/ground.js" */
/** @import { Options } from "viewer/topdown.js" */
/** @import { Star } from "./assets.js" */
/** @typedef {Options & {pace: number, followed?: Place, star?: Star}} StageOptions The pace is the player's speed. */

/** Vertical fields of view, in degrees. */
const [FIELD_FROM_ABOVE, FIELD_OF_EYES] = [30, 62];
/** Names and bubbles show through whatever stands before them, so in first person only near ones do. */
const EARSHOT = 4.5;
/** A scene with furniture or scenery opens on this many metres of ground near the player, seen from this bearing,
 * or on more if it is very large. */
const CLOSE_UP = { width: 13, depth: 9, bearing: 108 };
/** With more agents in view, nothing casts a shadow. */
const MOST_SHADOWS = 300;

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
  #sun = new THREE.DirectionalLight("#ffe2b8", 1.9);
  #terrain = new Terrain();
  #fixtures = new Fixtures();
  #chalk = new Chalk();
  #figures = new Figures();
  #stances = new Stances();
  /** Holds the user's own character. */
  #guest = new THREE.Group();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLCanvasElement} glass Lies over it, for names and speech bubbles.
   * @throws If the browser has no WebGL.
   */
  constructor(canvas, glass) {
    this.glass = glass;
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setClearColor(COLOURS.floor);
    this.renderer.shadowMap.enabled = this.renderer.localClippingEnabled = true;
    this.#camera.up.set(0, 0, 1);
    const sky = new THREE.HemisphereLight("#f2f0ff", "#a8937f", 1.75);
    sky.position.set(0, 0, 1);
    Object.assign(this.#sun.shadow, { normalBias: 0.03, intensity: 0.8, radius: 2 }).mapSize.setScalar(1536);
    this.#scene.fog = this.#fog;
    this.#scene.add(sky, this.#sun, this.#sun.target);
    this.#scene.add(this.#terrain, this.#fixtures, this.#chalk, this.#figures, this.#guest);
  }

  /** @param {Float32Array[]} pieces */
  setScenery(pieces) {
    this.#terrain.setScenery(pieces);
  }

  /**
   * @param {Frame} frame
   * @param {Ground} ground
   * @param {Place} player
   * @param {Spot[]} gathering A gathering is seen alone, and steeply enough to show the gaps in it.
   */
  fit(frame, ground, player, gathering) {
    const isGathering = gathering.length > 0;
    const { centre, width, depth } = isGathering ? extentOf([], gathering) : extentOf([frame], ground.bounds);
    const [low, high] = ground.bounds;
    [this.bearing, this.#tilt, this.#zoom, this.#fitted] = [
      90,
      isGathering ? 62 : 32,
      isGathering ? 0.75 : 1,
      { width, depth },
    ];
    this.#focus.set(centre.x, centre.y - depth * 0.08, 0.6 + (low ? (low.z + high.z) / 2 : 0));
    if ((frame.slots.length === 0 && !this.#terrain.hasScenery) || width < CLOSE_UP.width + 6) return;
    const inward = this.#focus.clone().sub(player).setZ(0).clampLength(0, 5);
    [this.bearing, this.#tilt, this.#fitted] = [CLOSE_UP.bearing, 36, CLOSE_UP];
    this.#zoom = clamp(80 / width, 0.35, 1);
    this.#focus.set(player.x + inward.x / 4, player.y + inward.y * 1.6, player.z + 0.6);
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
   * @param {boolean} isAtOnce
   */
  follow({ x, y, z }, isAtOnce) {
    const away = new THREE.Vector3(x, y, z + 0.6).sub(this.#focus);
    const slack = this.#range * 0.17 * Math.min(this.#camera.aspect, 1.3);
    this.#focus.addScaledVector(away, (isAtOnce ? 1 : 0.1) * Math.max(1 - slack / away.length(), 0));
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
    this.#zoom *= this.#range / clamp(this.#range / factor, 1.8, 400);
  }

  /**
   * @param {Spot} at A pixel.
   * @returns {Place | undefined} None above the horizon, or off the ground.
   */
  groundAt(at) {
    return this.#terrain.hitBy(this.#rayThrough(at));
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
   * @param {StageOptions} options
   */
  draw(frame, options) {
    const { ground, floor, star } = options;
    const top = floor?.high ?? Infinity;
    this.#aim(frame.agents.find(({ name }) => name === (options.selected ?? star?.name)));
    this.#terrain.show(ground, top, frame.slots);
    this.#terrain.cutAway(top, this.eyes ? undefined : options.followed);
    this.#fixtures.show(frame, ground, this.eyes ? undefined : this.bearing);
    this.#chalk.show(frame, options);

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
    const stances = this.#stances.ofAgents(frame);
    const starring = stances.find(({ name }) => name === star?.name);
    this.#guest.clear();
    if (starring && star?.character) this.#guest.add(star.character.pose(starring, frame.time, star.lips));
    else if (starring && star)
      Object.assign(starring, { mouthOpen: star.lips.open.MouthOpen, pucker: star.lips.vrm.ou });
    const sight = new THREE.Frustum().setFromProjectionMatrix(
      this.#camera.projectionMatrix.clone().multiply(this.#camera.matrixWorldInverse),
    );
    const reach = new THREE.Sphere(undefined, 3);
    const agents = stances.filter((it) => {
      reach.center.copy(it);
      return sight.intersectsSphere(reach) && !(it === starring && star?.character);
    });
    this.#figures.show(
      [
        ...users.map((it) => ({ ...stanceOfUser(it, options.pace), clothes: COLOURS.user })),
        ...agents.map((it) => Object.assign(it, { clothes: clothes(it) }, beamOf(it))),
      ],
      frame.time,
    );
    this.#sun.castShadow = agents.length <= MOST_SHADOWS;
    this.renderer.render(this.#scene, this.#camera);
    // A name or a bubble is over the head, which is lower when seated.
    const crowns = stances.map((it) => ({ ...it, height: it.height * (1 - 0.23 * it.seated) }));
    const unroofed = floor || this.eyes ? crowns : crowns.filter((it) => !ground.covers(it));
    this.#annotate(Object.create(frame, { users: { value: users }, agents: { value: unroofed } }), options);
  }

  /** @param {Agent | undefined} subject Zooming in leads to its face. */
  #aim(subject) {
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
    const face = subject ? new THREE.Vector3(subject.x, subject.y, subject.z + 0.82 * subject.height) : this.#focus;
    if (eyes) camera.position.set(eyes.x, eyes.y, eyes.z + eyes.eyeHeight);
    else camera.position.lerpVectors(this.#focus, face, clamp(2 - range / 6, 0, 1)).addScaledVector(ahead, -range);
    camera.lookAt(ahead.add(camera.position));
    Object.assign(this.#fog, { near: Math.max(range, 10) * 1.1, far: Math.max(range, 10) * (eyes ? 5 : 2.6) });
    Object.assign(camera, {
      fov: eyes ? FIELD_OF_EYES : FIELD_FROM_ABOVE,
      aspect: width / height,
      near: range / 80,
      far: this.#fog.far,
    });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.#terrain.keepUnder(camera.position);

    const [lit, half] = [this.#sun.target.position.copy(eyes ?? this.#focus).round(), Math.max(range * 0.6, 14)];
    this.#sun.position
      .set(0.7, -0.4, 1)
      .multiplyScalar(2 * half)
      .add(lit);
    const box = { left: -half, right: half, top: half, bottom: -half, far: 5 * half };
    Object.assign(this.#sun.shadow.camera, box).updateProjectionMatrix();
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
    drawNames({ pen, pixel: 1 / 24, frame, options, isInView }, pixelOf, true);
  }

  /** @param {Spot} at */
  #rayThrough({ x, y }) {
    const caster = new THREE.Raycaster();
    const { clientWidth: width, clientHeight: height } = this.glass;
    caster.setFromCamera(new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.#camera);
    return caster.ray;
  }
}
