// The level from above: ground, zones, walls and links.

import { radians, runs } from "viewer/frame.js";
import { middleOf } from "viewer/ground.js";
import { circle, trace } from "viewer/overlays.js";
import { COLOURS } from "viewer/palette.js";

/** @import { Place, Spot, ZonePoint } from "viewer/frame.js" */
/** @import { Band, Ground } from "viewer/ground.js" */
/** @import { Sheet } from "viewer/topdown.js" */

/** The opacity of ground that is not of the chosen floor. */
const FAINT = 0.35;
/** The stairs up from a floor are drawn to within this many metres of the next. */
const UNDER_CEILING = 0.2;

/** @type {WeakMap<Band, {state: string, path: Path2D}>} */
const paths = new WeakMap();

/**
 * With a floor chosen, the ground below it and the rest of the stairs up from it are faint.
 * @param {Sheet} sheet
 */
export function drawGround({ pen, options: { ground, floor } }) {
  const { low = -Infinity, high = Infinity, ceiling = Infinity } = floor ?? {};
  for (const band of ground.bands.filter(({ height }) => height < ceiling - UNDER_CEILING)) {
    pen.globalAlpha = band.height >= low && band.height < high ? 1 : FAINT;
    pen.fillStyle = band.colour;
    pen.fill(pathOf(band, ground));
  }
  pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
export function drawFixtures(sheet) {
  drawZones(sheet);
  drawWalls(sheet);
  drawLinks(sheet);
}

/**
 * The two barbs of an arrow's head, as one line through its tip.
 * @param {Place} tip
 * @param {number} bearing In radians.
 * @param {number} size
 */
export function arrowhead(tip, bearing, size) {
  return [stepFrom(tip, bearing + 2.6, size), tip, stepFrom(tip, bearing - 2.6, size)];
}

/**
 * The lines of an arrow in the middle of a zone that has a direction.
 * @param {ZonePoint[]} outline
 * @returns {Place[][]}
 */
export function arrowOf(outline) {
  if (!outline[0].directed) return [];
  const [middle, bearing] = [middleOf(outline), radians(outline[0].direction)];
  const tip = stepFrom(middle, bearing, 0.4);
  return [[stepFrom(middle, bearing, -0.4), tip], arrowhead(tip, bearing, 0.3)];
}

/**
 * In radians.
 * @param {Spot} from
 * @param {Spot} to
 */
export function bearingOf(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** @type {(from: Place, bearing: number, metres: number) => Place} */
const stepFrom = ({ x, y, z }, bearing, metres) => ({
  x: x + Math.cos(bearing) * metres,
  y: y + Math.sin(bearing) * metres,
  z,
});

/**
 * One path for a whole band leaves no seams between its facets.
 * @param {Band} band
 * @param {Ground} ground
 */
function pathOf(band, ground) {
  const known = paths.get(band);
  if (known?.state === ground.state) return known.path;
  const path = new Path2D();
  for (const { corners } of ground.present(band.facets)) {
    path.moveTo(corners[0].x, corners[0].y);
    for (const { x, y } of corners.slice(1)) path.lineTo(x, y);
  }
  paths.set(band, { state: ground.state, path });
  return path;
}

/** @param {Sheet} sheet */
function drawZones({ pen, pixel, frame }) {
  pen.fillStyle = pen.strokeStyle = COLOURS.zone;
  for (const outline of runs(frame.zones, "zone")) {
    trace(pen, outline);
    pen.closePath();
    pen.globalAlpha = 0.35 - 0.27 / Math.sqrt(outline[0].cost);
    pen.fill();
    pen.globalAlpha = 0.7;
    pen.lineWidth = pixel;
    pen.stroke();
    pen.lineWidth = 2 * pixel;
    for (const line of arrowOf(outline)) {
      trace(pen, line);
      pen.stroke();
    }
  }
  pen.globalAlpha = 1;
}

/** @param {Sheet} sheet */
function drawWalls({ pen, pixel, frame }) {
  for (const points of runs(frame.walls, "wall")) {
    const { kind, open } = points[0];
    trace(pen, points);
    if (kind === "unwalkable") pen.closePath();
    if (kind === "unwalkable" && !open) {
      pen.fillStyle = COLOURS.water;
      pen.fill();
    }
    const isThick = kind === "solid" && !open;
    pen.strokeStyle = open ? COLOURS.open : isThick ? COLOURS.wall : COLOURS.fence;
    const width = Math.max(isThick ? 0.08 : 0.04, 1.5 * pixel);
    pen.lineWidth = width;
    pen.setLineDash(open ? [0, 3 * width] : kind === "fence" ? [3 * width, 3 * width] : []);
    pen.stroke();
  }
  pen.setLineDash([]);
}

/**
 * A link has a ring at each end by which it can be entered.
 * @param {Sheet} sheet
 */
function drawLinks({ pen, pixel, frame }) {
  const size = Math.max(0.2, 4 * pixel);
  pen.strokeStyle = COLOURS.link;
  pen.lineWidth = 2 * pixel;
  for (const [from, to] of runs(frame.links, "name")) {
    trace(pen, [from, to]);
    pen.stroke();
    circle(pen, from, size);
    pen.stroke();
    if (from.oneWay) trace(pen, arrowhead(to, bearingOf(from, to), 1.5 * size));
    else circle(pen, to, size);
    pen.stroke();
  }
}
