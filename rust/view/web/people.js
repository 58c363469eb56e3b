// Agents and users from above: shoulders show the facing, and the head and a beam show the gaze.

import { byName, radians, runs } from "viewer/frame.js";
import { middleOf } from "viewer/ground.js";
import { isStuck, stateName } from "viewer/inspector.js";
import { circle, ringColour, trace } from "viewer/overlays.js";
import { COLOURS, clothes, looks, STATE_COLOURS, stride } from "viewer/palette.js";

/** @import { Agent, Body, Spot } from "viewer/frame.js" */
/** @import { Sheet } from "viewer/topdown.js" */

/** A body of fewer pixels in radius is a dot. */
const LEAST_DETAILED = 3.5;
/** With more agents in view, their names would hide them. */
const MOST_NAMED = 60;
/** With more agents in view, each is a disc with a nose, which takes a tenth of the time to draw. */
const MOST_DETAILED = 200;

/** @param {Sheet} sheet */
export function drawPeople(sheet) {
  const { pen, pixel, frame, options } = sheet;
  const agents = frame.agents.filter(sheet.isInView);
  const isDetailed = (/** @type {Body} */ body) =>
    agents.length <= MOST_DETAILED && body.radius > LEAST_DETAILED * pixel;
  if (options.overlays.has("Gaze")) drawGazes(sheet, agents.filter(isDetailed));
  for (const agent of agents) {
    if (isDetailed(agent)) {
      drawBody(sheet, agent, clothes(agent));
    } else {
      pen.fillStyle = clothes(agent);
      circle(pen, agent, Math.max(agent.radius, pixel));
      pen.fill();
      if (agent.radius > LEAST_DETAILED * pixel) drawNose(pen, agent);
    }
    if (isStuck(agent)) drawHalo(sheet, agent, COLOURS.trouble);
    if (agent.name === options.selected) drawHalo(sheet, agent, "#fff");
  }
  for (const user of frame.users) {
    drawBeam(pen, user, user.facing, 1.3, "#ffc24750");
    pen.globalAlpha = user.presence === "spectator" ? 0.75 : 1;
    drawBody(sheet, { ...user, torsoYaw: 0, headYaw: 0, speed: 0 }, COLOURS.user);
    pen.globalAlpha = 1;
    drawHalo(sheet, user, COLOURS.user);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Body} body
 */
function drawNose(pen, { x, y, facing, radius }) {
  const [bearing, size] = [radians(facing), radius / 2];
  pen.fillStyle = COLOURS.floor;
  pen.fillRect(x + size * (Math.cos(bearing) - 0.5), y + size * (Math.sin(bearing) - 0.5), size, size);
}

/**
 * @param {Sheet} sheet
 * @param {Agent[]} agents
 */
function drawGazes({ pen, pixel, frame }, agents) {
  const users = byName(frame.users);
  for (const agent of agents) {
    const user = users.get(agent.looksAt);
    const bearing = agent.facing + agent.torsoYaw + agent.headYaw + agent.eyeYaw;
    drawBeam(pen, agent, bearing, 1, user ? "#ffc24790" : agent.looksAt ? "#ffffff58" : "#ffffff24");
    if (!user) continue;
    pen.strokeStyle = "#ffc24770";
    pen.lineWidth = 1.2 * pixel;
    trace(pen, [agent, user]);
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot} from
 * @param {number} bearing In degrees.
 * @param {number} length
 * @param {string} colour As `#rrggbbaa`.
 */
function drawBeam(pen, { x, y }, bearing, length, colour) {
  const fade = pen.createRadialGradient(x, y, 0, x, y, length);
  fade.addColorStop(0.15, colour);
  fade.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = fade;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.arc(x, y, length, radians(bearing - 15), radians(bearing + 15));
  pen.fill();
}

/**
 * @param {Sheet} sheet
 * @param {Body & Pick<Agent, "torsoYaw" | "headYaw" | "speed">} body
 * @param {string} colour
 */
function drawBody({ pen, frame }, body, colour) {
  const { skin, hair } = looks(body.name);
  const step = stride(body, frame.time);
  /** @type {(fill: string, x: number, y: number, depth: number, width: number) => void} */
  const oval = (fill, x, y, depth, width) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.ellipse(x, y, depth, width, 0, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.save();
  pen.translate(body.x, body.y);
  pen.scale(body.radius, body.radius);
  pen.rotate(radians(body.facing));
  oval("#00000040", 0, 0, 1, 1);
  for (const side of [1, -1]) oval("#66738c", 0.3 + 0.6 * step * side, 0.33 * side, 0.42, 0.2);
  pen.rotate(radians(body.torsoYaw - 7 * step));
  oval(colour, -0.05, 0, 0.66, 1);
  pen.rotate(radians(body.headYaw + 7 * step));
  oval(skin, 0.5, 0, 0.15, 0.11);
  oval(skin, 0.12, 0, 0.42, 0.37);
  oval(hair, 0, 0, 0.37, 0.39);
  if (body.speaking) drawVoice(pen, frame.time);
  pen.restore();
}

/**
 * Arcs that spread from the mouth, in units of the body's radius.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} time
 */
function drawVoice(pen, time) {
  pen.strokeStyle = "#fff";
  pen.lineWidth = 0.17;
  for (const wave of [0, 1, 2]) {
    const age = (time * 1.1 + wave / 3) % 1;
    pen.globalAlpha = 1 - age * age;
    pen.beginPath();
    pen.arc(0, 0, 0.9 + 1.4 * age, -0.6, 0.6);
    pen.stroke();
  }
}

/**
 * @param {Sheet} sheet
 * @param {Body} body
 * @param {string} colour
 */
function drawHalo({ pen, pixel }, body, colour) {
  pen.strokeStyle = colour;
  pen.lineWidth = 1.5 * pixel;
  circle(pen, body, body.radius + 4 * pixel);
  pen.stroke();
}

/**
 * Text is drawn in pixels, after all else.
 * @param {Sheet} sheet
 * @param {(spot: Spot) => Spot} pixelOf
 * @param {boolean} isFromSide Whether an agent's pixel is its crown, above which a name hides nobody.
 */
export function drawNames({ pen, pixel, frame, options, isInView }, pixelOf, isFromSide = false) {
  /** @type {[number, number, number][]} The column, row and width of each label so far. */
  const taken = [];
  /** @type {(text: string, spot: Spot, lift: number, colour: string) => void} */
  const label = (text, spot, lift, colour) => {
    const { x, y } = pixelOf(spot);
    const [row, width] = [y - lift, Math.min(pen.measureText(text).width, 220)];
    if (taken.some(([a, b, w]) => Math.abs(a - x) < (w + width) / 2 && Math.abs(b - row) < 12)) return;
    taken.push([x, row, width]);
    pen.fillStyle = colour;
    pen.strokeText(text, x, row, width);
    pen.fillText(text, x, row, width);
  };
  const above = (/** @type {Body} */ body) => Math.max(body.radius / pixel, 6) + 7;
  Object.assign(pen, { textAlign: "center", strokeStyle: COLOURS.floor, lineWidth: 3 });

  pen.font = "600 12px system-ui, sans-serif";
  for (const user of frame.users.filter(isInView)) {
    const tie = frame.ties.find((each) => each.user === user.name);
    const text = tie ? `${user.name} · ${stateName(tie.state)}` : user.name;
    label(text, user, -above(user) - 10, tie ? STATE_COLOURS[tie.state] : COLOURS.user);
  }
  const agents = frame.agents.filter(isInView);
  const selected = agents.find(({ name }) => name === options.selected);
  if (selected) label(selected.name, selected, above(selected), "#fff");
  if (!options.overlays.has("Names")) return;
  pen.font = "11px system-ui, sans-serif";
  const isTooFar = pixel > 1 / 12;
  if (isTooFar || agents.length > MOST_NAMED) {
    pen.fillStyle = COLOURS.faint;
    pen.fillText("Zoom in to see names", pen.canvas.clientWidth - 70, 20);
  }
  if (isTooFar) return;
  for (const place of frame.places.filter(isInView)) label(place.name, place, -4, COLOURS.place);
  for (const group of frame.groups.filter((each) => !each.spontaneous && !each.ofPlace && isInView(each))) {
    label(group.name, group, -4, ringColour(frame, group));
  }
  for (const ends of runs(frame.links, "name")) {
    if (isInView(middleOf(ends))) label(ends[0].name, middleOf(ends), 8, COLOURS.link);
  }
  for (const outline of runs(frame.zones, "zone")) {
    const [{ name, directed }, middle] = [outline[0], middleOf(outline)];
    if (name !== undefined && isInView(middle)) label(name, middle, directed ? 0.4 / pixel + 6 : -4, COLOURS.zone);
  }
  if (agents.length > MOST_NAMED) return;
  // A name that would hide somebody is left out.
  for (const { x, y } of isFromSide ? [] : [...agents, ...frame.users].map(pixelOf)) taken.push([x, y + 6, 10]);
  const groups = byName(frame.groups);
  for (const agent of agents.filter((each) => each !== selected)) {
    const isBelowRing = !isFromSide && pixelOf(groups.get(agent.group) ?? agent).y < pixelOf(agent).y;
    label(agent.name, agent, isBelowRing ? -above(agent) - 7 : above(agent), isFromSide ? COLOURS.text : COLOURS.faint);
  }
}
