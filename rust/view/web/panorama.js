// The view from a panorama's camera. The core has projected each agent into the image; this only
// slides that image past, round and round.

import { paintBackdrop } from "viewer/backdrop.js";
import { penFor } from "viewer/dom.js";
import { drawFigure } from "viewer/figure.js";
import { byName, clamp } from "viewer/frame.js";
import { COLOURS } from "viewer/palette.js";

/** @import { Frame, Lens, Spot, Sprite } from "viewer/frame.js" */
/** @import { Options } from "viewer/topdown.js" */

/** The share of the image's height that is in view at first: 63° of 180°. */
const FIELD = 0.35;

export class PanoramaView {
  /** Turns to the right that the viewer has added to the scene's own scrolling. */
  #turns = 0;
  /** The row in the middle of the view, and the rows in view, as shares of the image's height. */
  #middle = 0.5;
  #field = FIELD;
  /** @type {HTMLCanvasElement | HTMLImageElement} */
  #image = paintBackdrop();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Lens} lens
   */
  constructor(canvas, lens) {
    this.canvas = canvas;
    this.lens = lens;
  }

  /**
   * @param {string} url Of an equirectangular image.
   * @returns {Promise<number>} Its width over its height.
   */
  async useImage(url) {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    this.#image = image;
    return image.width / image.height;
  }

  fit() {
    [this.#turns, this.#middle, this.#field] = [0, 0.5, FIELD];
  }

  /** @param {Spot} by */
  drag(by) {
    const { width, height } = this.#size();
    this.#turns -= by.x / width;
    this.#middle = clamp(this.#middle - by.y / height, this.#field / 2, 1 - this.#field / 2);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#field = clamp(this.#field / factor, 0.1, 1);
    this.drag({ x: 0, y: 0 });
  }

  /**
   * @param {Frame} frame
   * @param {Spot} at
   */
  agentAt(frame, at) {
    const isHit = (/** @type {Sprite} */ { column, row, width, height }) =>
      Math.abs(at.x - column) < width / 2 + 6 && at.y < row + 6 && at.y > row - height - 6;
    return this.#onScreen(frame).findLast(isHit)?.name;
  }

  /**
   * @param {Frame} frame
   * @param {Options} options
   */
  draw(frame, options) {
    const pen = penFor(this.canvas);
    const { width, height } = this.#size();
    if (!(width > 0)) return;
    const { left, top } = this.#corner(frame);
    pen.fillStyle = COLOURS.floor;
    pen.fillRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    // An image of another shape keeps it, as a band round the horizon.
    const band = (width * this.#image.height) / this.#image.width;
    for (let x = left; x < this.canvas.clientWidth; x += width) {
      // A pixel more, so that no hairline shows at the seam.
      pen.drawImage(this.#image, x, top + (height - band) / 2, width + 1, band);
    }
    const agents = byName(frame.agents);
    for (const sprite of this.#onScreen(frame)) {
      const agent = agents.get(sprite.name);
      if (agent) drawFigure(pen, sprite, agent, frame.time, sprite.name === options.selected);
    }
    this.#drawZones(pen, left, width / this.lens.zones);
  }

  /** Of the whole image, on the screen. Degrees are as wide as they are high. */
  #size() {
    const height = this.canvas.clientHeight / this.#field;
    return { width: 2 * height, height };
  }

  /**
   * The corner of the leftmost copy of the image that is in view.
   * @param {Frame} frame
   */
  #corner(frame) {
    const { width, height } = this.#size();
    const turns = this.#turns + frame.view[0].scroll / 360;
    return { left: (Math.floor(turns) - turns) * width, top: this.canvas.clientHeight / 2 - this.#middle * height };
  }

  /**
   * The sprites in the screen's pixels, furthest first, once for each copy of the image.
   * @param {Frame} frame
   * @returns {Sprite[]}
   */
  #onScreen(frame) {
    const [{ width, height }, { left, top }] = [this.#size(), this.#corner(frame)];
    const [across, down] = [width / this.lens.width, height / this.lens.height];
    const shown = [];
    for (const sprite of frame.sprites) {
      const size = { row: top + sprite.row * down, width: sprite.width * across, height: sprite.height * down };
      const end = this.canvas.clientWidth + size.width;
      for (let column = left - width + sprite.column * across; column < end; column += width) {
        if (column > -size.width) shown.push({ ...sprite, ...size, column });
      }
    }
    return shown.sort((a, b) => b.distance - a.distance);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} left
   * @param {number} width Of one zone.
   */
  #drawZones(pen, left, width) {
    const { clientWidth, clientHeight } = this.canvas;
    pen.fillStyle = "#10151fb0";
    pen.fillRect(0, clientHeight - 22, clientWidth, 22);
    Object.assign(pen, { fillStyle: "#dbe3f2", font: "11px system-ui, sans-serif", textAlign: "left" });
    for (let zone = 0, x = left; x < clientWidth; zone++, x += width) {
      pen.fillRect(x, clientHeight - 22, 1, 22);
      const column = Math.min(Math.max(x, 0) + 8, x + width - 52);
      if (width > 60) pen.fillText(`zone ${zone % this.lens.zones}`, column, clientHeight - 7);
    }
  }
}
