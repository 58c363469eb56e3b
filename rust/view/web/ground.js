// A scene's ground, cut into level bands. The bands show slopes as steps of colour, and make up floors.

/** @import { Frame, Piece, Place, Spot } from "viewer/frame.js" */
/**
 * @typedef {{piece: number, corners: Place[]}} Facet A convex part of a piece, anticlockwise.
 * @typedef {{height: number, area: number, colour: string, facets: Facet[]}} Band Its height is the mean.
 */

/** In metres. A level that would have more than the most bands gets thicker ones. */
const [BAND_THICKNESS, MOST_BANDS] = [0.25, 400];
/** Cells along the longer side of the grid that finds the ground at a spot. */
const CELLS = 128;
/** Ground that is this many metres above feet is over their head. */
const OVERHEAD = 1.5;

export class Ground {
  /** @type {Band[]} From the lowest up. */
  bands;
  /** @type {Place[]} Two opposite corners of the box round it, unless the scene has no ground. */
  bounds = [];
  /** @type {Facet[]} */
  #triangles;
  /** @type {Map<number, Facet[]> | undefined} */
  #grid;
  /** @type {Set<number>} */
  #present = new Set();
  /** It changes whenever a piece comes or goes, and is empty while there is no ground. */
  state = "";

  /** @param {Piece[]} pieces */
  constructor(pieces) {
    this.#triangles = pieces.flatMap(trianglesOf);
    if (this.#triangles.length > 0) this.bounds = boxOf(this.#triangles.flatMap(({ corners }) => corners));
    this.bands = this.bounds.length > 0 ? cut(this.#triangles, this.bounds[0].z, this.bounds[1].z) : [];
  }

  /**
   * Takes the pieces that are in the world at this frame.
   * @param {Frame} frame
   */
  update(frame) {
    this.#present = new Set(frame.ground.map(({ piece }) => piece));
    this.state = [...this.#present].join();
  }

  /** @param {Facet[]} facets */
  present(facets) {
    return facets.filter(({ piece }) => this.#present.has(piece));
  }

  /**
   * The height of each layer of ground at a spot.
   * @param {Spot} spot
   */
  heightsAt(spot) {
    return this.layersAt(spot).map(({ z }) => z);
  }

  /** @param {Spot} spot */
  layersAt(spot) {
    if (this.state === "") return [];
    this.#grid ??= this.#index();
    const [column, row] = this.#cellOf(spot);
    return this.present(this.#grid.get(column * (CELLS + 1) + row) ?? []).flatMap(({ piece, corners }) => {
      const [a, b, c] = corners;
      const shares = [areaOf([spot, b, c]), areaOf([a, spot, c]), areaOf([a, b, spot])];
      if (shares.some((share) => share < -1e-9)) return [];
      return [{ piece, z: (shares[0] * a.z + shares[1] * b.z + shares[2] * c.z) / areaOf(corners) }];
    });
  }

  /** @param {Place} place */
  covers(place) {
    return this.heightsAt(place).some((height) => height > place.z + OVERHEAD);
  }

  /** @param {Spot} spot */
  #cellOf({ x, y }) {
    const [low, high] = this.bounds;
    const side = Math.max(high.x - low.x, high.y - low.y) / CELLS;
    return [Math.floor((x - low.x) / side), Math.floor((y - low.y) / side)];
  }

  #index() {
    /** @type {Map<number, Facet[]>} */
    const grid = new Map();
    for (const triangle of this.#triangles) {
      const [[left, bottom], [right, top]] = boxOf(triangle.corners).map((corner) => this.#cellOf(corner));
      for (let column = left; column <= right; column++) {
        for (let row = bottom; row <= top; row++) listIn(grid, column * (CELLS + 1) + row).push(triangle);
      }
    }
    return grid;
  }
}

/**
 * @param {Place[]} places
 * @returns {Place}
 */
export function middleOf(places) {
  const mean = (/** @type {keyof Place} */ axis) => places.reduce((sum, it) => sum + it[axis], 0) / places.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}

/**
 * @param {Piece} mesh
 * @param {number} piece
 * @returns {Facet[]}
 */
function trianglesOf({ vertices, polygons }, piece) {
  const places = vertices.map(([x, y, z]) => ({ x: x / 100, y: y / 100, z: z / 100 }));
  return polygons.flatMap(([first, ...others]) =>
    others.slice(1).flatMap((last, index) => {
      const corners = [places[first], places[others[index]], places[last]];
      const area = areaOf(corners);
      return Math.abs(area) < 1e-6 ? [] : [{ piece, corners: area > 0 ? corners : corners.reverse() }];
    }),
  );
}

/**
 * @param {Facet[]} triangles
 * @param {number} lowest
 * @param {number} highest
 * @returns {Band[]}
 */
function cut(triangles, lowest, highest) {
  const thickness = Math.max(BAND_THICKNESS, (highest - lowest) / MOST_BANDS);
  /** @type {Map<number, Facet[]>} */
  const bands = new Map();
  for (const { piece, corners } of triangles) {
    const [first, last] = boxOf(corners).map(({ z }) => Math.round(z / thickness));
    for (let band = first; band <= last; band++) {
      const part = clip(clip(corners, (band - 0.5) * thickness, 1), (band + 0.5) * thickness, -1);
      if (areaOf(part) > 0) listIn(bands, band).push({ piece, corners: part });
    }
  }
  const describe = (/** @type {Facet[]} */ facets) => {
    const area = facets.reduce((sum, { corners }) => sum + areaOf(corners), 0);
    const height = facets.reduce((sum, { corners }) => sum + areaOf(corners) * middleOf(corners).z, 0) / area;
    const share = (height - lowest) / Math.max(highest - lowest, 3);
    const colour = `hsl(${Math.round(222 - 40 * share)}, 24%, ${(22 + 10 * share).toFixed(1)}%)`;
    return { height, area, colour, facets };
  };
  return [...bands.values()].map(describe).sort((a, b) => a.height - b.height);
}

/**
 * The part of a convex polygon that is above a height, or with a `side` of -1 below it.
 * @param {Place[]} corners
 * @param {number} z
 * @param {number} side
 */
function clip(corners, z, side) {
  const isKept = (/** @type {Place} */ corner) => (corner.z - z) * side > -1e-9;
  if (corners.every(isKept)) return corners;
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const kept = isKept(from) ? [from] : [];
    if (isKept(from) === isKept(to)) return kept;
    const share = (z - from.z) / (to.z - from.z);
    return [...kept, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, z }];
  });
}

/**
 * In plan, and negative for a polygon that runs clockwise.
 * @param {Spot[]} corners
 */
function areaOf(corners) {
  let sum = 0;
  for (let index = 2; index < corners.length; index++) {
    const [a, b, c] = [corners[0], corners[index - 1], corners[index]];
    sum += (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }
  return sum / 2;
}

/** @param {Place[]} places */
function boxOf(places) {
  return [Math.min, Math.max].map((pick) =>
    places.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y), z: pick(a.z, b.z) })),
  );
}

/**
 * @param {Map<number, Facet[]>} lists
 * @param {number} key
 */
function listIn(lists, key) {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
