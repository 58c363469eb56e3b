// Sliders for the groups' distances and for extraversion. They show what the core reports, so a
// value that it refuses springs back.

import { make } from "viewer/dom.js";

/** @import { Agent, Frame, Group } from "viewer/frame.js" */

/** @type {[setting: string, column: keyof Group, label: string, min: number, max: number][]} */
const GROUP_SLIDERS = [
  ["conversation_distance", "conversationDistance", "Conversation distance, m", 0.55, 3],
  ["gaze_distance", "gazeDistance", "Gaze distance, m", 0.5, 6],
  ["join_distance", "joinDistance", "Join distance, m", 0, 3],
  ["still_standing_variance", "stillStandingVariance", "Still-standing variance, m", 0, 3],
  ["to_group_threshold", "toGroupThreshold", "To-group threshold, °", 0, 180],
];

export class Sliders {
  #groupTitle = make("h2");
  #agentTitle = make("h2");
  /** @type {Agent | undefined} The sliders are for this agent and its group, or else for all. */
  #agent;

  /**
   * @param {HTMLElement} holder
   * @param {(edit: object, cause: string) => string} send Returns what the user should know about the edit.
   */
  constructor(holder, send) {
    this.groupSliders = GROUP_SLIDERS.map(([setting, , label, min, max]) =>
      slider(label, min, max, (value) => send({ setGroup: { name: this.#agent?.group, setting, value } }, label)),
    );
    this.extraversion = slider("Extraversion", 0, 1, (value) =>
      send({ setExtraversion: { name: this.#agent?.name, value } }, "extraversion"),
    );
    holder.append(
      this.#groupTitle,
      ...this.groupSliders.map(({ label }) => label),
      this.#agentTitle,
      this.extraversion.label,
    );
  }

  clearRemarks() {
    for (const { remark } of [...this.groupSliders, this.extraversion]) remark.replaceChildren();
  }

  /**
   * @param {Frame} frame
   * @param {string | undefined} selected
   */
  show(frame, selected) {
    const agent = frame.agents.find(({ name }) => name === selected);
    const group = frame.groups.find(({ name }) => name === agent?.group);
    const agents = agent ? [agent] : frame.agents;
    this.#agent = agent;
    this.#groupTitle.textContent = group ? `Group ${group.name}` : "All groups";
    this.#agentTitle.textContent = agent ? `Agent ${agent.name}` : "All agents";
    GROUP_SLIDERS.forEach(([, column], index) => {
      this.groupSliders[index].show(Number((group ?? frame.groups[0])?.[column]));
    });
    this.extraversion.show(agents.reduce((sum, each) => sum + each.extraversion, 0) / agents.length);
  }
}

/**
 * @param {string} text
 * @param {number} min
 * @param {number} max
 * @param {(value: number) => string} onInput
 */
function slider(text, min, max, onInput) {
  const isCoarse = max > 10;
  const input = make("input", {
    type: "range",
    ariaLabel: text,
    min: `${min}`,
    max: `${max}`,
    step: isCoarse ? "1" : "0.05",
  });
  const readout = make("span");
  const remark = make("p", { className: "trouble", role: "status" });
  input.oninput = () => (remark.textContent = onInput(input.valueAsNumber));
  return {
    label: make("label", {}, make("span", {}, text), readout, input, remark),
    remark,
    /** @param {number} value NaN when there is nothing to tune. */
    show(value) {
      input.disabled = Number.isNaN(value);
      readout.textContent = input.disabled ? "" : value.toFixed(isCoarse ? 0 : 2);
      if (!input.disabled && !input.matches(":active")) input.valueAsNumber = value;
    },
  };
}
