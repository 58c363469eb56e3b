// The box that finds an agent by its name.

/** @import { Agent } from "viewer/frame.js" */

/**
 * Typing finds the best match, and Enter goes on to the next.
 * @param {HTMLInputElement} box
 * @param {() => Agent[]} agentsNow
 * @param {(agent: Agent | undefined) => void} onFind
 */
export function finder(box, agentsNow, onFind) {
  let turn = 0;
  function search() {
    const wanted = box.value.trim().toLowerCase();
    const found = agentsNow().filter(({ name }) => name.toLowerCase().includes(wanted));
    found.sort((a, b) => a.name.length - b.name.length);
    box.ariaInvalid = String(found.length === 0 && wanted !== "");
    onFind(wanted === "" && turn === 0 ? undefined : found[turn % found.length]);
  }
  box.oninput = () => {
    turn = 0;
    search();
  };
  box.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    turn++;
    search();
  };
}
