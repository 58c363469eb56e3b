// The playground's ways of looking at a scene, behind one face.

import { choice, find } from "viewer/dom.js";
import { PanoramaView } from "viewer/panorama.js";
import { TopDown } from "viewer/topdown.js";
import { Stage } from "./stage.js";

/** @import { Frame, Place, Spot, User } from "viewer/frame.js" */
/** @import { Run } from "./core.js" */
/** @import { StageOptions } from "./stage.js" */
/** @import { Ground } from "viewer/ground.js" */
/** @import { Options } from "viewer/topdown.js" */
/** @typedef {"above" | "eyes" | "plan" | "camera"} Mode */

export class Views {
  /** @type {Mode} */
  mode = "above";
  glass = find("plan", HTMLCanvasElement);
  #plan = new TopDown(this.glass);
  #stage = tryStage(this.glass);
  /** @type {PanoramaView | undefined} */
  #panorama;
  /** @type {((mode: Mode) => void) | undefined} */
  #press;

  get current() {
    if (this.mode === "camera" && this.#panorama) return this.#panorama;
    return this.mode === "plan" || !this.#stage ? this.#plan : this.#stage;
  }

  get isFromAbove() {
    return this.mode === "above" || this.mode === "plan";
  }

  /** The bearing that is up the screen; none in first person. */
  get up() {
    return this.mode === "eyes" ? undefined : this.mode === "above" ? this.#stage?.bearing : 90;
  }

  /**
   * Offers the views that suit a scene. A new scene is also brought into view.
   * @param {Run} run
   * @param {Ground} ground
   * @param {boolean} isNew
   */
  offer(run, ground, isNew) {
    const [frame, lens] = [run.latest, run.glossary.legend.panorama];
    this.#panorama = lens ? new PanoramaView(this.glass, lens) : undefined;
    const before = this.mode;
    /** @type {[Mode, string][]} */
    const modes = [["plan", "Plan"]];
    if (this.#stage) modes.unshift(["above", "3D"], ["eyes", "First person"]);
    if (lens) modes.unshift(["camera", "Panorama"]);
    this.#press = choice(find("views", HTMLElement), modes, (mode) => {
      document.body.dataset.view = this.mode = mode;
    });
    if (!(isNew && lens) && modes.some(([mode]) => mode === before)) this.#press(before);
    this.#stage?.setScenery(run.scenery);
    if (!isNew) return;
    this.#plan.fit([frame], ground, run.gathering);
    this.#stage?.fit(frame, ground, frame.users[0] ?? run.entrance, run.gathering);
  }

  /**
   * @param {Spot} at A pixel.
   * @param {Options} options
   * @returns {Place | undefined} The uppermost that is shown.
   */
  groundAt(at, { ground, floor }) {
    if (this.current !== this.#plan) return this.current === this.#stage ? this.#stage.groundAt(at) : undefined;
    const spot = this.#plan.groundAt(at);
    const heights = ground.state === "" ? [0] : ground.heightsAt(spot).filter((z) => z < (floor?.high ?? Infinity));
    return heights.length > 0 ? { ...spot, z: Math.max(...heights) } : undefined;
  }

  /** Shows the 3D view, and returns whether there is one. */
  showStage() {
    if (this.#stage && this.current !== this.#stage) this.#press?.("above");
    return this.#stage !== undefined;
  }

  /**
   * @param {Place} spot
   * @param {boolean} [isAtOnce]
   */
  follow(spot, isAtOnce = false) {
    this.#stage?.follow(spot, isAtOnce);
    if (this.current === this.#plan) this.#plan.follow(spot);
  }

  /**
   * @param {Frame} frame
   * @param {StageOptions} options
   * @param {User | undefined} you
   */
  draw(frame, options, you) {
    if (this.#stage) this.#stage.eyes = this.mode === "eyes" ? you : undefined;
    this.current.draw(frame, options);
  }
}

/**
 * Without WebGL there is still the plan.
 * @param {HTMLCanvasElement} glass
 */
function tryStage(glass) {
  const canvas = find("stage", HTMLCanvasElement);
  return canvas.getContext("webgl2", { antialias: true }) ? new Stage(canvas, glass) : undefined;
}
