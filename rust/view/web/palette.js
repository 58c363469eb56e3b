// The colours that every view shares.

/** @import { Agent } from "viewer/frame.js" */

export const COLOURS = {
  floor: "#161c28",
  grid: "#1e2636",
  wall: "#aab6cc",
  fence: "#7d8aa5",
  water: "#1d3b55",
  open: "#4fe0a0",
  link: "#ff9f5a",
  zone: "#9ccf5f",
  place: "#f5a3c7",
  passage: "#7fd8ff",
  text: "#dbe3f2",
  faint: "#8794ad",
  user: "#ffc247",
  trouble: "#ff6b6b",
};

/** @type {Record<string, string>} A user's states with a group, which colour its ring. */
export const STATE_COLOURS = {
  idle: COLOURS.faint,
  gazing: "#ffc247",
  in_group: "#4fe0a0",
  leaving: "#ff8a65",
};

/** src/colours.rs gives each group a place in this list. */
const GROUP_COLOURS = ["#ff7a8a", "#3fd0d4", "#b48cff", "#a8d95a", "#e9e2d2", "#f27ed4", "#e08a4e"];
const SKINS = ["#f3d2b3", "#e0ac83", "#c68a5f", "#a56e48", "#83553a"];
const HAIRS = ["#2a2126", "#4b3226", "#7d5230", "#c9a15c", "#a4472b", "#b9bcc4"];

/**
 * A number from 0 up to 1 that is always the same for a name and a purpose.
 * @param {string} name
 * @param {number} purpose
 */
export function whim(name, purpose) {
  let hash = Math.imul(purpose + 1, 0x9e3779b1);
  for (let index = 0; index < name.length; index++) {
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return (Math.imul(hash, 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {string} name
 * @param {number} purpose
 */
export function pick(items, name, purpose) {
  return items[Math.floor(whim(name, purpose) * items.length)];
}

/** @param {{colour: number}} wearer A group, or a member. */
export function groupColour({ colour }) {
  return GROUP_COLOURS[colour];
}

/**
 * A member wears its group's colour. Others go from blue for extraverts to green for the reserved.
 * @param {Agent} agent
 */
export function clothes(agent) {
  if (agent.group !== undefined) return groupColour(agent);
  const reserve = Math.min((1 - agent.extraversion) * 4, 1);
  const lightness = Math.round(74 - 12 * reserve - 22 * whim(agent.name, 9));
  return `hsl(${Math.round(216 - 70 * reserve)}, ${Math.round(75 - 25 * reserve)}%, ${lightness}%)`;
}

/** @param {string} name */
export function looks(name) {
  return { skin: pick(SKINS, name, 2), hair: pick(HAIRS, name, 3) };
}

/**
 * How far forward the left leg is, from -1 to 1. It depends on the time alone, so it can be scrubbed.
 * @param {Pick<Agent, "name" | "speed">} agent
 * @param {number} time
 */
export function stride({ name, speed }, time) {
  const pace = 0.85 + 0.2 * whim(name, 4);
  return Math.min(speed / 1.3, 1) * Math.sin(2 * Math.PI * (time * pace + whim(name, 5)));
}
