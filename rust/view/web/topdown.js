// The scene from above, for the replay viewer and the playground.

import { make, penFor } from "viewer/dom.js";
import { partOf } from "viewer/floors.js";
import { clamp, extentOf } from "viewer/frame.js";
import { distance } from "viewer/gestures.js";
import { middleOf } from "viewer/ground.js";
import { drawFixtures, drawGround } from "viewer/level.js";
import { drawOverlays, drawRings, drawSketch } from "viewer/overlays.js";
import { COLOURS } from "viewer/palette.js";
import { drawNames, drawPeople } from "viewer/people.js";
import { drawPlaces } from "viewer/places.js";

/** @import { Floor } from "viewer/floors.js" */
/** @import { Frame, Place, Spot } from "viewer/frame.js" */
/** @import { Ground } from "viewer/ground.js" */
/**
 * @typedef {{overlays: Set<string>, selected?: string, ground: Ground, floor?: Floor,
 *   sketch?: Place[]}} Options A sketch is a wall that is being drawn.
 *
 * @typedef {object} Sheet What the drawing functions share.
 * @property {CanvasRenderingContext2D} pen Draws in metres, with y up.
 * @property {number} pixel The size of a pixel, in metres.
 * @property {Frame} frame
 * @property {Options} options
 * @property {(spot: Spot) => boolean} isInView
 */

/** How near the edge a followed spot may come, in pixels. */
const MARGIN = 40;
/** The opacity of what is under an upper floor. */
const COVERED = 0.55;

export class TopDown {
  centre = { x: 0, y: 0 };
  /** Pixels to a metre. */
  scale = 40;
  /** @type {ReturnType<typeof extentOf> | undefined} What stays in view, until the view is moved. */
  #fitted;
  #layer = make("canvas");

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * @param {Frame[]} frames
   * @param {Ground} ground
   * @param {Spot[]} [more] Other spots to keep in view.
   */
  fit(frames, ground, more = []) {
    this.#fitted = extentOf(frames, [...ground.bounds, ...more]);
  }

  /** @param {Spot} by */
  drag(by) {
    this.#fitted = undefined;
    this.centre = { x: this.centre.x - by.x / this.scale, y: this.centre.y + by.y / this.scale };
  }

  /**
   * Moves the view just enough to keep a spot inside it.
   * @param {Spot} spot
   */
  follow(spot) {
    const { x, y } = this.#pixelOf(spot);
    /** @type {(pixel: number, size: number) => number} */
    const inward = (pixel, size) => clamp(pixel, MARGIN, size - MARGIN) - pixel;
    const by = { x: inward(x, this.canvas.clientWidth), y: inward(y, this.canvas.clientHeight) };
    if (by.x !== 0 || by.y !== 0) this.drag(by);
  }

  /**
   * @param {number} factor
   * @param {Spot} at The pixel that stays still.
   */
  zoom(factor, at) {
    const anchor = this.groundAt(at);
    this.scale = clamp(this.scale * factor, 0.002, 600);
    const moved = this.#pixelOf(anchor);
    this.drag({ x: at.x - moved.x, y: at.y - moved.y });
  }

  /**
   * @param {Spot} at A pixel.
   * @returns {Spot}
   */
  groundAt(at) {
    const { canvas, centre, scale } = this;
    return {
      x: centre.x + (at.x - canvas.clientWidth / 2) / scale,
      y: centre.y - (at.y - canvas.clientHeight / 2) / scale,
    };
  }

  /**
   * The name of the agent at a pixel, or near enough for a finger.
   * @param {Frame} frame
   * @param {Spot} at
   */
  agentAt(frame, at) {
    const spot = this.groundAt(at);
    const near = frame.agents.filter((agent) => distance(agent, spot) < agent.radius + 12 / this.scale);
    return near.sort((a, b) => distance(a, spot) - distance(b, spot))[0]?.name;
  }

  /**
   * @param {Frame} frame
   * @param {Options} options
   */
  draw(frame, options) {
    const pen = penFor(this.canvas);
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (this.#fitted) {
      this.centre = this.#fitted.centre;
      this.scale = 0.96 * Math.min(width / (this.#fitted.width + 2), height / (this.#fitted.depth + 2));
    }
    if (!(this.scale > 0)) return;
    const [low, high] = [this.groundAt({ x: 0, y: height }), this.groundAt({ x: width, y: 0 })];
    /** @param {Spot & {radius?: number}} spot A metre more is for gaze beams. */
    const isInView = ({ x, y, radius = 0 }) => {
      const reach = radius + 1;
      return x > low.x - reach && x < high.x + reach && y > low.y - reach && y < high.y + reach;
    };
    const sheet = { pen, pixel: 1 / this.scale, frame, options, isInView };
    const square = 10 ** Math.ceil(Math.log10(14 * sheet.pixel));

    pen.fillStyle = COLOURS.floor;
    pen.fillRect(0, 0, width, height);
    pen.save();
    pen.transform(this.scale, 0, 0, -this.scale, -low.x * this.scale, high.y * this.scale);
    drawGrid(sheet, low, high, Math.max(square, 1));
    drawScene(sheet, this.#layer);
    drawSketch(sheet);
    pen.restore();
    drawNames(sheet, (spot) => this.#pixelOf(spot));
    drawRuler(pen, Math.max(square, 1), this.scale, height);
  }

  /** @param {Spot} spot */
  #pixelOf(spot) {
    const { canvas, centre, scale } = this;
    return {
      x: canvas.clientWidth / 2 + (spot.x - centre.x) * scale,
      y: canvas.clientHeight / 2 - (spot.y - centre.y) * scale,
    };
  }
}

/**
 * @param {Sheet} sheet
 * @param {Spot} low
 * @param {Spot} high
 * @param {number} square In metres.
 */
function drawGrid({ pen, pixel }, low, high, square) {
  pen.fillStyle = COLOURS.grid;
  for (let x = Math.ceil(low.x / square) * square; x < high.x; x += square) {
    pen.fillRect(x, low.y, pixel, high.y - low.y);
  }
  for (let y = Math.ceil(low.y / square) * square; y < high.y; y += square) {
    pen.fillRect(low.x, y, high.x - low.x, pixel);
  }
}

/**
 * When all floors are shown, what is under an upper one shows faintly through it.
 * @param {Sheet} sheet
 * @param {HTMLCanvasElement} layer Takes the faint things, so that their parts do not show through each other.
 */
function drawScene(sheet, layer) {
  const { pen, frame, options } = sheet;
  drawGround(sheet);
  if (options.floor || options.ground.state === "") return drawThings(sheet);
  /** @param {Place[]} places */
  const isCovered = (places) => [...places, middleOf(places)].every((place) => options.ground.covers(place));
  // Giving a canvas its size also clears it.
  Object.assign(layer, { width: pen.canvas.width, height: pen.canvas.height });
  const under = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
  under.setTransform(pen.getTransform());
  under.lineCap = under.lineJoin = "round";
  drawThings({ ...sheet, pen: under, frame: partOf(frame, isCovered) });
  pen.save();
  pen.resetTransform();
  pen.globalAlpha = COVERED;
  pen.drawImage(layer, 0, 0);
  pen.restore();
  drawThings({ ...sheet, frame: partOf(frame, (places) => !isCovered(places)) });
}

/** @param {Sheet} sheet */
function drawThings(sheet) {
  drawFixtures(sheet);
  drawPlaces(sheet);
  drawRings(sheet);
  drawOverlays(sheet);
  drawPeople(sheet);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} metres
 * @param {number} scale
 * @param {number} height
 */
function drawRuler(pen, metres, scale, height) {
  pen.fillStyle = COLOURS.faint;
  pen.fillRect(14, height - 14, metres * scale, 2);
  pen.font = "11px system-ui, sans-serif";
  pen.textAlign = "left";
  pen.fillText(`${metres} m`, 14, height - 20);
}
