// A standing or walking person as a sprite, in one of eight directions.

import { radians } from "viewer/frame.js";
import { circle, trace } from "viewer/overlays.js";
import { looks, pick, stride } from "viewer/palette.js";

/** @import { Agent, Sprite } from "viewer/frame.js" */

const SHIRTS = ["#d1495b", "#30638e", "#edae49", "#00798c", "#f4f1ea", "#6a4c93", "#5b8c5a", "#e07a5f"];
const TROUSERS = ["#2b3445", "#3d405b", "#5c4b3b", "#26262b", "#47618a"];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite} sprite In the screen's pixels.
 * @param {Agent} agent
 * @param {number} time
 * @param {boolean} isSelected
 */
export function drawFigure(pen, sprite, agent, time, isSelected) {
  const turn = (sprite.direction * Math.PI) / 4;
  pen.save();
  // From here on the figure is 1 high, with y up.
  pen.translate(sprite.column, sprite.row);
  pen.scale(sprite.height, -sprite.height);
  pen.fillStyle = isSelected ? "#ffffffc0" : "#1b142a38";
  pen.beginPath();
  pen.ellipse(0, 0, 0.17, Math.min(0.25 / sprite.distance, 0.08), 0, 0, 2 * Math.PI);
  pen.fill();
  drawLimbs(pen, agent, turn, stride(agent, time));
  drawHead(pen, agent, turn + radians(agent.torsoYaw + agent.headYaw));
  if (agent.speaking) drawBubble(pen, time);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Agent} agent
 * @param {number} turn Radians from facing the viewer toward the viewer's right.
 * @param {number} step
 */
function drawLimbs(pen, { name }, turn, step) {
  const [shirt, trousers] = [pick(SHIRTS, name, 6), pick(TROUSERS, name, 7)];
  /** @type {(colour: string, width: number, ...joints: [ahead: number, left: number, up: number][]) => void} */
  const limb = (colour, width, ...joints) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    trace(
      pen,
      joints.map(([ahead, left, y]) => ({ x: ahead * Math.sin(turn) + left * Math.cos(turn), y })),
    );
    pen.stroke();
  };
  /** @param {number} side */
  const arm = (side) => {
    const swing = -step * side;
    limb(looks(name).skin, 0.042, [0.05 * swing, 0.125 * side, 0.63], [0.03 + 0.11 * swing, 0.125 * side, 0.49]);
    limb("#00000030", 0.066, [0, 0.108 * side, 0.775], [0.05 * swing, 0.125 * side, 0.63]);
    limb(shirt, 0.056, [0, 0.108 * side, 0.78], [0.05 * swing, 0.125 * side, 0.63]);
  };
  const near = Math.sin(turn) > 0 ? -1 : 1;
  arm(-near);
  for (const side of [-near, near]) {
    const [reach, left] = [step * side, 0.046 * side];
    const lift = 0.035 + 0.03 * Math.max(-reach, 0);
    limb(trousers, 0.074, [0, left, 0.5], [0.015 + 0.1 * reach, left, 0.28], [0.16 * reach, left, lift + 0.02]);
    limb("#1d1d22", 0.046, [0.16 * reach - 0.01, left, lift - 0.01], [0.16 * reach + 0.05, left, lift - 0.015]);
  }
  limb(shirt, 0.125, [0, 0.03, 0.55], [0, 0.05, 0.765], [0, -0.05, 0.765], [0, -0.03, 0.55], [0, 0.03, 0.55]);
  arm(near);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Agent} agent
 * @param {number} turn
 */
function drawHead(pen, { name, blink }, turn) {
  const { skin, hair } = looks(name);
  /** @type {(colour: string, x: number, y: number, radius: number) => void} */
  const disc = (colour, x, y, radius) => {
    pen.fillStyle = colour;
    circle(pen, { x, y }, radius);
    pen.fill();
  };
  const [across, toward] = [Math.sin(turn), Math.cos(turn)];
  disc(skin, 0, 0.85, 0.028);
  if (toward < -0.3) disc(skin, 0.014 * across, 0.912, 0.062);
  disc(hair, -0.008 * across, 0.93, 0.07);
  if (toward < -0.3) return;
  disc(skin, 0.018 * across, 0.91, 0.058);
  for (const eye of [turn - 0.42, turn + 0.42]) {
    if (Math.cos(eye) > 0.1) disc("#22181a", 0.012 * across + 0.054 * Math.sin(eye), 0.92, 0.008 * (1 - 0.8 * blink));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} time
 */
export function drawBubble(pen, time) {
  pen.fillStyle = "#fff";
  pen.beginPath();
  pen.roundRect(-0.09, 1.06, 0.18, 0.09, 0.04);
  pen.fill();
  trace(pen, [
    { x: -0.02, y: 1.07 },
    { x: 0, y: 1.025 },
    { x: 0.02, y: 1.07 },
  ]);
  pen.fill();
  pen.fillStyle = "#3d405b";
  for (const dot of [-1, 0, 1]) {
    circle(pen, { x: 0.045 * dot, y: 1.105 + 0.008 * Math.sin(8 * time - dot) }, 0.012);
    pen.fill();
  }
}
