// The lamps that show the player's state with the groups.

import { find, make } from "viewer/dom.js";
import { stateName } from "viewer/inspector.js";
import { STATE_COLOURS } from "viewer/palette.js";

/** @import { Frame } from "viewer/frame.js" */

/** Leaving can last a few ticks only, so its lamp glows for this many seconds after it. */
const AFTERGLOW = 2;

export class States {
  #leftAt = -Infinity;
  #lamps = Object.entries(STATE_COLOURS).map(([state, colour]) => {
    const lamp = find("states", HTMLElement).appendChild(make("li", {}, stateName(state)));
    lamp.style.setProperty("--colour", colour);
    return { state, lamp };
  });

  /**
   * @param {Frame} frame
   * @param {string | null} you
   */
  show({ ties, time }, you) {
    const states = ties.filter(({ user }) => user === you).map(({ state }) => state);
    const closest = ["in_group", "leaving", "gazing"].find((state) => states.includes(state)) ?? "idle";
    if (closest === "leaving") this.#leftAt = time;
    const isRecent = time >= this.#leftAt && time < this.#leftAt + AFTERGLOW;
    for (const { state, lamp } of this.#lamps) {
      lamp.ariaCurrent = String(state === closest);
      lamp.classList.toggle("recent", state === "leaving" && isRecent);
    }
  }
}
