// What a click or tap on the ground does.

import { choice, find } from "viewer/dom.js";
import { distance } from "viewer/gestures.js";

/** @import { Place } from "viewer/frame.js" */
/** @typedef {"walk" | "group" | "agent" | "wall"} Tool */

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const CLICK = IS_TOUCH ? "Tap" : "Click";

/** @type {Record<Tool, string>} */
const HINTS = {
  walk: `${IS_TOUCH ? "Tap the ground to walk" : "Walk with WASD, the arrows or a click"}. Drag to look around.`,
  group: `${CLICK} the ground to spawn a group there.`,
  agent: `${CLICK} the ground to add an agent, who looks for company.`,
  wall: `${CLICK} where the wall starts.`,
};

/** Two clicks that are nearer than this, in metres, are on one spot. */
const SAME_SPOT = 0.3;

export class Tools {
  /** @type {Tool} */
  tool = "walk";
  /** @type {Place | undefined} */
  #wallStart;
  /** @type {Place | undefined} The ground under the mouse. */
  #pointer;
  /** @type {Place | undefined} Where the tool was last used, unless the mouse has left that spot. */
  #lastUse;
  #hint = find("hint", HTMLElement);

  /**
   * @param {(edit: object) => void} send
   * @param {(to: Place) => void} walkTo
   */
  constructor(send, walkTo) {
    this.send = send;
    this.walkTo = walkTo;
    /** @type {[Tool, string][]} */
    const tools = [
      ["walk", "Walk"],
      ["group", "+ Group"],
      ["agent", "+ Agent"],
      ["wall", "+ Wall"],
    ];
    choice(find("tools", HTMLElement), tools, (tool) => {
      this.tool = tool;
      this.cancel();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
  }

  /** The wall that the next click would build. */
  get sketch() {
    return this.#wallStart && [this.#wallStart, this.#pointer ?? this.#wallStart];
  }

  cancel() {
    [this.#wallStart, this.#lastUse, this.#hint.textContent] = [undefined, undefined, HINTS[this.tool]];
  }

  /** @param {Place | undefined} spot */
  point(spot) {
    this.#pointer = spot;
    if (spot && this.#lastUse && distance(spot, this.#lastUse) > SAME_SPOT) this.#lastUse = undefined;
  }

  /** @param {Place} spot */
  use(spot) {
    // To the centimetre, as the scene's text will have it.
    const axes = (/** @type {Place} */ { x, y, z }) => [x, y, z].map((axis) => Number(axis.toFixed(2)));
    if (this.tool === "walk") return this.walkTo(spot);
    // A double click counts once, and no wall is without length.
    if ([this.#lastUse, this.#wallStart].some((last) => last && distance(last, spot) <= SAME_SPOT)) return;
    this.#lastUse = this.#pointer = spot;
    if (this.tool === "group") this.send({ addGroup: axes(spot) });
    if (this.tool === "agent") this.send({ addAgent: axes(spot) });
    if (this.tool !== "wall") return;
    if (this.#wallStart) this.send({ addWall: [axes(this.#wallStart), axes(spot)] });
    this.#wallStart = this.#wallStart ? undefined : spot;
    this.#hint.textContent = this.#wallStart
      ? `${CLICK} where the wall ends${IS_TOUCH ? "" : ", or press Esc"}.`
      : HINTS.wall;
  }
}
