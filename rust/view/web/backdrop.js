// A town square, painted as an equirectangular image, for panoramas that come without a photograph.

import { make } from "viewer/dom.js";
import { circle, trace } from "viewer/overlays.js";
import { pick, whim } from "viewer/palette.js";

const [WIDTH, HEIGHT] = [4096, 2048];
const HORIZON = HEIGHT / 2;
/** The row at which the houses meet the ground: about 25 m from a camera at eye level. */
const KERB = HORIZON + 42;
const HOUSES = 24;
const PLASTERS = ["#e9c9a0", "#d99a78", "#f0e2c4", "#c98372", "#e3b778", "#c9cdb8", "#ebd0bb"];

export function paintBackdrop() {
  const canvas = make("canvas", { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  paintSky(pen);
  paintPaving(pen);
  for (let house = 0; house < HOUSES; house++) {
    pen.setTransform(1, 0, 0, -1, (house * WIDTH) / HOUSES, KERB);
    paintHouse(pen, `house ${house}`, WIDTH / HOUSES + 1, house % 8 === 2);
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} top
 * @param {number} bottom
 * @param {string[]} colours
 */
function wash(pen, top, bottom, colours) {
  const fade = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) fade.addColorStop(index / (colours.length - 1), colour);
  pen.fillStyle = fade;
  pen.fillRect(0, top, WIDTH, bottom - top);
}

/** @param {CanvasRenderingContext2D} pen */
function paintSky(pen) {
  wash(pen, 0, KERB, ["#3572b8", "#4585c8", "#5d9bd6", "#9cc8e8", "#fbe9d0"]);
  pen.fillStyle = "#ffffffb8";
  for (let cloud = 0; cloud < 14; cloud++) {
    const [x, y] = [170 + cloud * 282, HORIZON - 230 - 220 * whim(`cloud ${cloud}`, 0)];
    const length = 110 + 90 * whim(`cloud ${cloud}`, 1);
    pen.beginPath();
    pen.roundRect(x - length / 2, y, length, 22, 11);
    pen.roundRect(x - length / 3, y - 18, length / 2, 36, 18);
    pen.fill();
  }
}

/**
 * Square flagstones, whose straight joints curve as they do in such a photograph.
 * @param {CanvasRenderingContext2D} pen
 */
function paintPaving(pen) {
  wash(pen, KERB, HEIGHT, ["#d8c7ad", "#c3ae92", "#b49e82", "#a89277"]);
  Object.assign(pen, { strokeStyle: "#6b574024", lineWidth: 1.5 });
  for (let quarter = -1; quarter <= 4; quarter++) {
    for (let joint = 0.4; joint < 12; joint += 0.8) {
      const curve = Array.from({ length: 129 }, (_, step) => {
        const angle = (step / 128 - 0.5) * Math.PI;
        const y = HORIZON + (Math.atan(Math.cos(angle) / joint) / Math.PI) * HEIGHT;
        return { x: (quarter / 4 + angle / (2 * Math.PI)) * WIDTH, y };
      });
      trace(
        pen,
        curve.filter(({ y }) => y > KERB - 12),
      );
      pen.stroke();
    }
  }
}

/**
 * Paints from the house's bottom left corner, with y up.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {number} width
 * @param {boolean} hasTower
 */
function paintHouse(pen, name, width, hasTower) {
  /** @type {(colour: string, x: number, y: number, across: number, up: number, arch?: number) => void} */
  const block = (colour, x, y, across, up, arch = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, across, up, [0, 0, arch, arch]);
    pen.fill();
  };
  /** @type {(left: number, right: number, eaves: number, rise: number, inset: number) => void} */
  const roof = (left, right, eaves, rise, inset) => {
    pen.fillStyle = "#a8553f";
    trace(pen, [
      { x: left, y: eaves },
      { x: left + inset, y: eaves + rise },
      { x: right - inset, y: eaves + rise },
      { x: right, y: eaves },
    ]);
    pen.fill();
  };
  const [floors, plaster] = [pick([1, 2, 2, 3], name, 0), pick(PLASTERS, name, 1)];
  const eaves = 96 + 54 * floors;
  if (hasTower) {
    block("#dcc7a4", 50, 0, 70, 320);
    roof(44, 126, 320, 62, 41);
    pen.fillStyle = "#fbf6ea";
    circle(pen, { x: 85, y: 290 }, 17);
    pen.fill();
    block("#4a4038", 84, 289, 2, 14);
    block("#4a4038", 84, 289, 10, 2);
  }
  block(plaster, 0, 0, width, eaves);
  roof(0, width, eaves, 22, 12);
  block("#00000022", 0, eaves - 6, width, 6);
  block("#00000014", 0, 0, 5, eaves);
  block("#ffffff50", 0, 84, width, 4);
  for (const bay of [0, 1, 2]) {
    const middle = (width * (bay + 0.5)) / 3 + 2;
    block("#6b5348", middle - 19, 0, 38, 72, 19);
    for (let floor = 0; floor < floors; floor++) {
      block(pick(["#5f8272", "#7a5a48", "#5d7693"], name, 2), middle - 17, 102 + 54 * floor, 34, 32);
      block("#39424f", middle - 9, 102 + 54 * floor, 18, 32);
    }
  }
  block("#b9a68c", 0, -3, width, 5);
}
