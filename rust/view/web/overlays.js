// What is drawn on the ground: rings, and the overlays that show why agents act as they do.

import { make } from "viewer/dom.js";
import { byName, runs } from "viewer/frame.js";
import { isStuck } from "viewer/inspector.js";
import { COLOURS, clothes, groupColour, STATE_COLOURS } from "viewer/palette.js";

/** @import { Agent, Frame, Group, Place, Spot } from "viewer/frame.js" */
/** @import { Options, Sheet } from "viewer/topdown.js" */

const OVERLAYS = {
  Names: "Each agent's name, when there is room",
  Gaze: "Where each agent looks",
  Thresholds: "Where a group notices a user (yellow), lets one join (green) and lets one go (orange)",
  Slots: "Where each member is to stand",
  Routes: "The way that each agent or group has yet to go, and the mouths of passages that have held somebody up",
  Markers: "The floor markers that each agent owns",
};
/** Markers that are older than this no longer fit the walls and bodies round their agent. */
export const FRESH_TICKS = 4;

/**
 * The ticks since a frame's markers were taken.
 * @param {Frame} frame
 */
export function markersAge({ view: [{ tick, markersTick }] }) {
  return markersTick < 0 ? Infinity : tick - markersTick;
}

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
export function ringColour(frame, group) {
  const tie = frame.ties.find((each) => each.group === group.name);
  return tie ? STATE_COLOURS[tie.state] : groupColour(group);
}

/**
 * The points that agents and groups have yet to walk through. Those of the selected agent and its group
 * are always wanted. A stuck agent's way is the straight line to its goal.
 * @param {Frame} frame
 * @param {Options} options
 * @returns {{colour: string, way: Place[]}[]}
 */
export function waysAhead(frame, { overlays, selected }) {
  const isForAll = overlays.has("Routes");
  const agents = frame.agents.filter(({ name }) => isForAll || name === selected);
  if (agents.length === 0) return [];
  const routes = new Map(runs(frame.routes, "owner").map((route) => [route[0].owner, route]));
  const groups = frame.groups.filter(({ name }) => routes.has(name) && (isForAll || name === agents[0].group));
  return [
    ...groups.map((it) => ({ colour: groupColour(it), way: [it, ...(routes.get(it.name) ?? [])] })),
    ...agents.filter(isStuck).map((it) => ({ colour: COLOURS.trouble, way: [it, targetOf(it)] })),
    ...agents
      .filter(({ status }) => /^underway|^no_room|^waiting_for_(link|passage|route)/.test(status))
      .map((it) => ({ colour: clothes(it), way: [it, ...(routes.get(it.name) ?? [targetOf(it)])] })),
  ];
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
  for (const group of frame.groups.filter((each) => !each.ofPlace && isInView(each))) {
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
export function drawSketch({ pen, pixel, options: { sketch } }) {
  if (!sketch) return;
  Object.assign(pen, { strokeStyle: COLOURS.user, lineWidth: 3 * pixel });
  trace(pen, sketch);
  pen.stroke();
  circle(pen, sketch[0], 4 * pixel);
  pen.stroke();
}

/** @param {Sheet} sheet */
export function drawOverlays(sheet) {
  const { pen, pixel, options } = sheet;
  pen.lineWidth = 1.2 * pixel;
  if (options.overlays.has("Markers") && markersAge(sheet.frame) <= FRESH_TICKS) drawMarkers(sheet);
  if (options.overlays.has("Slots")) drawSlots(sheet);
  pen.globalAlpha = 0.6;
  pen.setLineDash([4 * pixel, 5 * pixel]);
  if (options.overlays.has("Thresholds")) drawThresholds(sheet);
  drawRoutes(sheet);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
  if (options.overlays.has("Routes")) drawMouths(sheet);
}

/** @param {Sheet} sheet */
function drawMouths({ pen, pixel, frame }) {
  Object.assign(pen, { strokeStyle: COLOURS.passage, lineWidth: 3 * pixel });
  for (const ends of runs(frame.mouths, "mouth")) {
    trace(pen, ends);
    pen.stroke();
  }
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
function drawSlots({ pen, frame, isInView }) {
  for (const agent of frame.agents.filter((each) => each.group !== undefined && isInView(each))) {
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

/** @param {Sheet} sheet */
function drawRoutes({ pen, pixel, frame, options }) {
  for (const { colour, way } of waysAhead(frame, options)) {
    pen.strokeStyle = pen.fillStyle = colour;
    // From the far end, so that the dashes stay put as the agent walks.
    trace(pen, way.reverse());
    pen.stroke();
    circle(pen, way[0], 3 * pixel);
    pen.fill();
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
