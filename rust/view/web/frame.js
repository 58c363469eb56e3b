// A frame: the scene at one moment, as rows of named values. Lengths are metres, angles degrees.

/**
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {z: number}} Place
 * @typedef {Spot & {name: string, z: number, facing: number, radius: number, speaking: number}} Body
 * @typedef {Body & {height: number, extraversion: number, speed: number, status: string,
 *   activity: string, group?: string, colour: number, joining?: string, looksAt?: string, torsoYaw: number,
 *   headYaw: number, eyeYaw: number, pitch: number, blink: number, targetX: number,
 *   targetY: number, targetZ: number}} Agent
 * @typedef {{name: string, goal: string, step: number, outcome: string, place?: string, slot: number,
 *   posture: string}} Order
 * @typedef {Place & {name: string, audience: number, converses: number, waiting: number}} Venue A place of the core's.
 * @typedef {Place & {place: string, posture: string, held: number, facing: number}} Slot
 * @typedef {{name: string, nod: number, mouthOpen: number, swayX: number, swayY: number,
 *   shoulderYaw: number, cue: string, cueTime: number, cueStrength: number}} Expression
 * @typedef {Body & {eyeHeight: number, presence: string}} User
 * @typedef {Spot & {name: string, z: number, radius: number, members: number, walking: number,
 *   spontaneous: number, colour: number, ofPlace: number, outcome: string,
 *   conversationDistance: number, gazeDistance: number, joinDistance: number,
 *   stillStandingVariance: number, toGroupThreshold: number}} Group
 * @typedef {{group: string, user: string, state: string}} Tie
 * @typedef {Place & {wall: number, kind: string, open: number}} WallPoint
 * @typedef {Place & {name: string, oneWay: number}} LinkEnd
 * @typedef {Place & {zone: number, name?: string, cost: number, directed: number,
 *   direction: number}} ZonePoint
 * @typedef {{name: string, column: number, row: number, width: number, height: number,
 *   distance: number, direction: number, zone: number}} Sprite
 * @typedef {{time: number, view: {tick: number, scroll: number, markersTick: number}[],
 *   agents: Agent[], users: User[], orders: Order[], places: Venue[], slots: Slot[],
 *   queues: (Place & {place: string})[], mouths: (Place & {mouth: number})[],
 *   expressions: Expression[], groups: Group[], ties: Tie[], walls: WallPoint[], ground: {piece: number}[],
 *   links: LinkEnd[], zones: ZonePoint[], routes: (Place & {owner: string})[],
 *   sprites: Sprite[], markers: (Spot & {agent: string, share: number})[]}} Frame
 *
 * @typedef {"name" | "word" | {smooth?: number, angle?: number, held?: number}} Unit
 * @typedef {{name: string, columns: [string, Unit][]}} Table
 * @typedef {Spot & {heading: number, width: number, height: number, zones: number}} Lens
 * @typedef {{vertices: [number, number, number][], polygons: number[][]}} Piece In centimetres.
 * @typedef {{tables: Table[], tickRate: number, panorama: Lens | null, ground: Piece[]}} Legend
 * @typedef {{legend: Legend, names: string[], words: string[]}} Glossary
 * @typedef {{t: number, event: string, text: string, agent?: string, group?: string,
 *   user?: string, place?: string}} Caption
 */

/** Nobody runs this fast, in metres a second: such a move is a teleport, and is not blended. */
const TELEPORT_SPEED = 20;

/**
 * Each table's rows are made when first asked for, since most pictures need no markers.
 * @param {ArrayLike<number>[]} tables
 * @param {Glossary} glossary
 * @param {boolean} isInSteps Whether the numbers count steps of their units, as a replay's do.
 * @returns {Frame}
 */
export function readFrame(tables, glossary, isInSteps) {
  const frame = /** @type {Frame} */ ({});
  for (const [index, table] of glossary.legend.tables.entries()) {
    lazily(frame, table.name, () => readRows(tables[index], table, glossary, isInSteps));
  }
  frame.time = frame.view[0].tick / glossary.legend.tickRate;
  return frame;
}

/**
 * The scene at a time between two frames. What cannot be blended is as in the first.
 * @param {Frame} first
 * @param {Frame} second
 * @param {number} time
 * @param {Legend} legend
 * @returns {Frame}
 */
export function blend(first, second, time, legend) {
  const seconds = second.time - first.time;
  if (time <= first.time) return first;
  if (time >= second.time) return second;
  const share = (time - first.time) / seconds;
  const frame = Object.assign(Object.create(first), { time });
  for (const { name, columns } of legend.tables) {
    const periods = blendedColumns(columns, legend);
    if (periods.length === 0) continue;
    lazily(frame, name, () => {
      const later = byName(Reflect.get(second, name));
      return Reflect.get(first, name).map((/** @type {any} */ row) => {
        const next = /** @type {any} */ (later.get(row.name));
        if (!next || Math.hypot(next.x - row.x, next.y - row.y) > TELEPORT_SPEED * seconds) return row;
        const mixed = { ...row };
        for (const [key, period] of periods) mixed[key] += shortest(next[key] - row[key], period) * share;
        return mixed;
      });
    });
  }
  return frame;
}

/**
 * The least change that comes to the same on a scale that repeats after `period`, if it does.
 * @param {number} change
 * @param {number} period
 */
export function shortest(change, period) {
  return period ? change - period * Math.round(change / period) : change;
}

/**
 * @template {{name: string}} Row
 * @param {Row[]} rows
 * @returns {Map<string | undefined, Row>}
 */
export function byName(rows) {
  return new Map(rows.map((row) => [row.name, row]));
}

/**
 * The rows that follow each other with one value of `key`, as lists.
 * @template Row
 * @param {Row[]} rows
 * @param {keyof Row} key
 * @returns {Row[][]}
 */
export function runs(rows, key) {
  /** @type {Row[][]} */
  const found = [];
  for (const row of rows) {
    const run = found.at(-1);
    if (run && run[0][key] === row[key]) run.push(row);
    else found.push([row]);
  }
  return found;
}

/** @param {number} degrees */
export function radians(degrees) {
  return (degrees * Math.PI) / 180;
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * The box round all that these frames show.
 * @param {Frame[]} frames
 * @param {Spot[]} bounds The corners of the ground.
 * @returns {{centre: Spot, width: number, depth: number}}
 */
export function extentOf(frames, bounds) {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const frame of frames) {
    for (const { x, y } of [
      frame.agents,
      frame.users,
      frame.groups,
      frame.walls,
      frame.links,
      frame.zones,
      frame.slots,
      frame.queues,
      bounds,
    ].flat()) {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
    }
  }
  if (left > right) [left, right, bottom, top] = [0, 0, 0, 0];
  const centre = { x: (left + right) / 2, y: (bottom + top) / 2 };
  return { centre, width: Math.max(right - left, 6), depth: Math.max(top - bottom, 6) };
}

/**
 * @param {ArrayLike<number>} numbers
 * @param {Table} table
 * @param {Glossary} glossary
 * @param {boolean} isInSteps
 */
function readRows(numbers, { columns }, { names, words }, isInSteps) {
  const rows = [];
  for (let at = 0; at < numbers.length; ) {
    /** @type {Record<string, string | number>} */
    const row = {};
    for (const [key, unit] of columns) {
      const number = numbers[at++];
      if (typeof unit === "string") row[key] = (unit === "name" ? names : words)[number];
      else row[key] = isInSteps ? number * (unit.smooth ?? unit.angle ?? unit.held ?? 1) : number;
    }
    rows.push(row);
  }
  return rows;
}

/**
 * @param {Table["columns"]} columns
 * @param {Legend} legend
 * @returns {[string, number][]} Each with the period after which it repeats, or 0.
 */
function blendedColumns(columns, legend) {
  return columns.flatMap(([key, unit]) => {
    if (typeof unit === "string" || unit.held) return [];
    const period = key === "column" ? (legend.panorama?.width ?? 0) : unit.angle ? 360 : 0;
    return [/** @type {[string, number]} */ ([key, period])];
  });
}

/**
 * @param {object} holder
 * @param {string} key
 * @param {() => unknown} compute
 */
function lazily(holder, key, compute) {
  /** @type {unknown} */
  let value;
  Object.defineProperty(holder, key, { get: () => (value ??= compute()) });
}
