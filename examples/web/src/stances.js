// Gathers what the core says about each body into a stance. The core changes a posture at once, and leaves the
// sitting down to the host.

import { byName, clamp } from "viewer/frame.js";

/** @import { Agent, Frame, User } from "viewer/frame.js" */
/** @import { Stance } from "./skeleton.js" */

/** The time that sitting down or standing up takes. */
const SECONDS = 0.6;
const STRAIGHT_AHEAD = { torsoYaw: 0, headYaw: 0, eyeYaw: 0, pitch: 0, blink: 0 };
const AT_REST = { nod: 0, mouthOpen: 0, swayX: 0, swayY: 0, shoulderYaw: 0, cue: "none", cueTime: 0, cueStrength: 0 };
const UPRIGHT = { seated: 0, leaning: 0 };

export class Stances {
  /** @type {Map<string | undefined, Stance>} */
  #last = new Map();
  #time = 0;

  /**
   * @param {Frame} frame
   * @returns {(Agent & Stance)[]}
   */
  ofAgents(frame) {
    const [expressions, orders] = [byName(frame.expressions), byName(frame.orders)];
    const most = Math.abs(frame.time - this.#time) / SECONDS;
    const stances = frame.agents.map((agent) => {
      const [before, posture] = [this.#last.get(agent.name), orders.get(agent.name)?.posture];
      const [seated, leaning] = /** @type {const} */ (["seated", "leaning"]).map((key) => {
        const wanted = Number(posture === key);
        return before ? clamp(wanted, before[key] - most, before[key] + most) : wanted;
      });
      return { ...agent, ...(expressions.get(agent.name) ?? AT_REST), seated, leaning };
    });
    [this.#last, this.#time] = [byName(stances), frame.time];
    return stances;
  }
}

/**
 * @param {User} user
 * @param {number} speed
 * @returns {Stance}
 */
export function stanceOfUser(user, speed) {
  return { ...user, ...STRAIGHT_AHEAD, ...AT_REST, ...UPRIGHT, height: user.eyeHeight + 0.15, speed };
}
