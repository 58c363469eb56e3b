// The selected agent's state, in words.

import { make } from "viewer/dom.js";

/** @import { Agent, Frame } from "viewer/frame.js" */

/** @type {Record<string, string>} */
const DOINGS = {
  idle: "Stands: it has nowhere to go.",
  underway: "On its way.",
  no_room: "Stands on its way: it waits for room.",
  group_stuck: "Stays with its group, which has no route to where it was sent.",
  stopped_short: "Stands off its goal or slot, as near as it can get or likes to be.",
  waiting_for_route: "Stands: it waits for a route.",
  waiting_for_link: "Stands: it waits for its turn at a link.",
  on_link: "Crosses a link.",
  waiting_for_passage: "Waits, or backs out, while others come through a narrow passage.",
  arrived: "Stands: it is on its goal or slot.",
  making_way: "Has stepped aside for someone, and will return.",
  resting: "Stands: its drive has run down, and it rests.",
  knocked: "Stands: it bumped into someone, and pauses.",
  queueing: "Waits for its turn in a queue.",
  waiting_for_slot: "Waits: every slot that it could use is taken.",
  using_slot: "Uses a slot of a place.",
  seated: "Sits on a slot of a place.",
  watching: "Stands in an audience.",
  reacting: "Has stopped for a stimulus, or waits where it fled to.",
  waiting_for_leader: "Stands: the leader whom it follows is still.",
};

/** @type {Record<string, string>} */
const TROUBLES = {
  no_route: "Stuck: there is no way to its goal.",
  other_floor: "Stuck: its goal is on another floor.",
  goal_taken: "Stuck: someone else stands on its goal.",
  crowded: "Stuck: others have held it up for a long time.",
  blocked: "Stuck: its body does not move as asked.",
};

/** @param {Agent} agent */
export function isStuck({ status }) {
  return status in TROUBLES;
}

/**
 * A user's state or a goal as the manual spells it, such as `InGroup`.
 * @param {string} state
 */
export function stateName(state) {
  return state.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * @param {HTMLElement} panel
 * @param {Frame} frame
 * @param {string | undefined} selected
 */
export function inspect(panel, frame, selected) {
  const agent = frame.agents.find(({ name }) => name === selected);
  const why = agent
    ? (TROUBLES[agent.status] ?? DOINGS[agent.status] ?? agent.status)
    : selected === undefined
      ? "Click an agent to see what it does, and why."
      : "Is not in the scene at this time.";
  const [title, facts] = [selected ?? `${frame.agents.length} in the scene`, agent ? factsOf(agent, frame) : []];
  // Rebuilding it for every picture would drop any text that the reader has selected.
  const summary = JSON.stringify([title, why, facts]);
  if (panel.dataset.shown === summary) return;
  panel.dataset.shown = summary;
  panel.replaceChildren(
    make("h2", {}, title),
    make("p", { className: agent && isStuck(agent) ? "trouble" : "" }, why),
    make("dl", {}, ...facts.flatMap(([term, value]) => [make("dt", {}, term), make("dd", {}, value)])),
  );
}

/**
 * @param {Agent} agent
 * @param {Frame} frame
 */
function factsOf(agent, frame) {
  const metres = (/** @type {number[]} */ ...axes) => axes.map((axis) => axis.toFixed(2)).join(", ");
  const order = frame.orders.find(({ name }) => name === agent.name);
  const group = frame.groups.find(({ name }) => name === agent.group);
  const waiting = frame.places.find(({ name }) => name === order?.place)?.waiting;
  const claim = order && order.slot >= 0 ? `slot ${order.slot}` : `${waiting} waiting`;
  return [
    ["Goal", order && stateName(order.goal) + (order.step < 0 ? "" : `, step ${order.step}`)],
    ["Last order", order?.outcome],
    ["Place", order?.place && `${order.place}, ${claim}, ${order.posture}`],
    ["Group", agent.group ?? (agent.joining === undefined ? "none" : `walking to ${agent.joining}`)],
    ["Group's order", group?.outcome],
    ["Activity", agent.activity.replace("_", " ") + (agent.speaking ? ", speaking" : "")],
    ["Looks at", agent.looksAt ?? "nobody"],
    ["Position", metres(agent.x, agent.y, agent.z)],
    ["Target", metres(agent.targetX, agent.targetY, agent.targetZ)],
    ["Speed", `${agent.speed.toFixed(2)} m/s`],
    ["Extraversion", agent.extraversion.toFixed(2)],
  ].flatMap(([term = "", value]) => (value ? [[term, value]] : []));
}
