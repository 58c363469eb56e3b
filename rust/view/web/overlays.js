// What is drawn on the ground: rings, and the overlays that show why agents act as they do.

import { make } from "viewer/dom.js";
import { byName, runs } from "viewer/frame.js";
import { clothes, groupColour, STATE_COLOURS } from "viewer/palette.js";

/** @import { Agent, Frame, Group, Place, Spot } from "viewer/frame.js" */
/** @import { Sheet } from "viewer/topdown.js" */

const OVERLAYS = {
  Names: "Each agent's name, when there is room",
  Gaze: "Where each agent looks",
  Thresholds: "Where a group notices a user (yellow), lets one join (green) and lets one go (orange)",
  Slots: "Where each member is to stand",
  Routes: "The way that each agent has yet to go",
  Markers: "The floor markers that each agent owns",
};

/**
 * Fills `holder` with a switch for each overlay, and returns the names of those that are on.
 * @param {HTMLElement} holder
 * @param {string[]} initial
 */
export function overlaySwitches(holder, initial) {
  const shown = new Set(initial);
  for (const [name, title] of Object.entries(OVERLAYS)) {
    const box = make("input", { type: "checkbox", checked: shown.has(name) });
    box.onchange = () => (box.checked ? shown.add(name) : shown.delete(name));
    holder.append(make("label", { title }, box, name));
  }
  return shown;
}

/**
 * The radii at which a group changes a user's state, each with the state that it leads to.
 * @param {Group} group
 * @returns {[string, number][]}
 */
export function thresholds({ radius, gazeDistance, joinDistance, stillStandingVariance }) {
  return [
    ["gazing", radius + gazeDistance],
    ["leaving", radius + joinDistance + stillStandingVariance],
    ["in_group", radius + joinDistance],
  ];
}

/**
 * A group's own colour, or that of a user's state with it.
 * @param {Frame} frame
 * @param {Group} group
 */
export function ringColour(frame, { name }) {
  const tie = frame.ties.find(({ group }) => group === name);
  return tie ? STATE_COLOURS[tie.state] : groupColour(name);
}

/**
 * The points that an agent has yet to walk through, from where it is.
 * @param {Frame} frame
 * @returns {[Agent, Place[]][]}
 */
export function waysAhead(frame) {
  const routes = new Map(runs(frame.routes, "agent").map((route) => [route[0].agent, route]));
  return frame.agents
    .filter(({ status }) => status === "underway")
    .map((agent) => [agent, [agent, ...(routes.get(agent.name) ?? [targetOf(agent)])]]);
}

/**
 * @param {Agent} agent
 * @returns {Place}
 */
export function targetOf({ targetX, targetY, targetZ }) {
  return { x: targetX, y: targetY, z: targetZ };
}

/** @param {Sheet} sheet */
export function drawRings({ pen, pixel, frame, isInView }) {
  for (const group of frame.groups.filter(isInView)) {
    pen.fillStyle = pen.strokeStyle = ringColour(frame, group);
    circle(pen, group, group.walking ? 0.08 : group.radius);
    pen.globalAlpha = 0.1;
    pen.fill();
    pen.globalAlpha = 0.55;
    pen.lineWidth = 1.5 * pixel;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
export function drawOverlays(sheet) {
  const { pen, pixel, options } = sheet;
  pen.lineWidth = 1.2 * pixel;
  if (options.overlays.has("Markers")) drawMarkers(sheet);
  if (options.overlays.has("Slots")) drawSlots(sheet);
  pen.globalAlpha = 0.6;
  pen.setLineDash([4 * pixel, 5 * pixel]);
  if (options.overlays.has("Thresholds")) drawThresholds(sheet);
  drawRoutes(sheet);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
function drawMarkers({ pen, pixel, frame, isInView }) {
  const owners = byName(frame.agents.filter(isInView));
  for (const markers of runs(frame.markers, "agent")) {
    const owner = owners.get(markers[0].agent);
    if (!owner) continue;
    pen.fillStyle = clothes(owner);
    for (const { x, y, share } of markers) {
      const size = Math.max(0.05, 2 * pixel) * share;
      pen.fillRect(owner.x + x - size / 2, owner.y + y - size / 2, size, size);
    }
  }
}

/** @param {Sheet} sheet */
function drawSlots({ pen, frame }) {
  for (const agent of frame.agents.filter(({ group }) => group !== undefined)) {
    pen.strokeStyle = clothes(agent);
    circle(pen, targetOf(agent), agent.radius + 0.08);
    pen.stroke();
  }
}

/** @param {Sheet} sheet */
function drawThresholds({ pen, frame }) {
  for (const group of frame.groups) {
    for (const [state, radius] of thresholds(group)) {
      pen.strokeStyle = STATE_COLOURS[state];
      circle(pen, group, radius);
      pen.stroke();
    }
  }
}

/**
 * The selected agent's route is always shown.
 * @param {Sheet} sheet
 */
function drawRoutes({ pen, frame, options: { overlays, selected } }) {
  if (!overlays.has("Routes") && selected === undefined) return;
  for (const [agent, way] of waysAhead(frame)) {
    if (!overlays.has("Routes") && agent.name !== selected) continue;
    pen.strokeStyle = clothes(agent);
    // From the far end, so that the dashes stay put as the agent walks.
    trace(pen, way.reverse());
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot} centre
 * @param {number} radius
 */
export function circle(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Spot[]} points
 */
export function trace(pen, points) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}
