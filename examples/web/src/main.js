// The playground's page: it ties the controls to the core, and holds no behaviour of its own.

import { choice, clock, dropFocusAfterPointer, find, make, showErrorsIn } from "viewer/dom.js";
import { EventList } from "viewer/events.js";
import { FloorPicker, onFloor } from "viewer/floors.js";
import { extentOf } from "viewer/frame.js";
import { distance, listen } from "viewer/gestures.js";
import { Ground } from "viewer/ground.js";
import { inspect, stateName } from "viewer/inspector.js";
import { overlaySwitches } from "viewer/overlays.js";
import { STATE_COLOURS } from "viewer/palette.js";
import { Core, Refusal, Run } from "./core.js";
import { Editor } from "./editor.js";
import { Shelf } from "./shelf.js";
import { Sliders } from "./sliders.js";
import { Tools } from "./tools.js";
import { Views } from "./views.js";
import { Walker } from "./walker.js";

/** @import { Frame } from "viewer/frame.js" */
/** @import { Input } from "./core.js" */
/** @import { Options } from "viewer/topdown.js" */

const notice = find("notice", HTMLElement);
showErrorsIn(notice);
dropFocusAfterPointer();

const core = await Core.load("mingle.wasm");
const views = new Views();
const walker = new Walker();
const editor = new Editor(core, start, (name, text) => shelf.add(name, text));
const shelf = new Shelf(find("scenes", HTMLSelectElement), editor);
const sliders = new Sliders(find("sliders", HTMLElement), send);
const tools = new Tools(send, (to) => (walker.destination = to));
const list = new EventList(find("events", HTMLElement), ({ agent }) => (options.selected = agent));
const [play, speak] = [find("play", HTMLButtonElement), find("speak", HTMLInputElement)];
const floors = new FloorPicker(find("floors", HTMLSelectElement), "follow");
/** @type {Options} */
const options = { ground: new Ground([]), overlays: overlaySwitches(find("overlays", HTMLElement), ["Names", "Gaze"]) };
const states = Object.entries(STATE_COLOURS).map(([state, colour]) => {
  const item = find("states", HTMLElement).appendChild(make("li", {}, stateName(state)));
  item.style.setProperty("--colour", colour);
  return { state, item };
});

let run = new Run(core, "()");
let frame = run.latest;
let isPaused = false;
/** @type {Pick<Input, "speaking" | "scrolling">} Switches that have changed since the last tick. */
let switches = {};
let noticeTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isNew
 */
function start(text, isNew) {
  run = new Run(core, text);
  frame = run.latest;
  const lens = run.glossary.legend.panorama;
  const ground = new Ground(run.glossary.legend.ground);
  ground.update(frame);
  options.ground = ground;
  floors.offer(ground.bands);
  const { centre, depth } = extentOf([frame], ground.bounds);
  const { x, y } = lens ?? { x: centre.x, y: centre.y - depth / 2 + 0.6 };
  const entrance = ground.near({ x, y, z: frame.agents[0]?.z ?? 0 }) ?? { x, y, z: 0 };
  walker.place(run.you === null ? { ...entrance, facing: 90 } : undefined);
  [walker.destination, speak.checked] = [undefined, false];
  if (isNew) options.selected = undefined;
  views.offer(frame, ground, lens, isNew);
  tell("");
}

/** @param {object} edit */
function send(edit) {
  if (!editor.isInStep) return tell("The scene file has a fault. Mend that first.");
  try {
    editor.update(core.ask({ edit }).text);
    tell("");
    // One tick, so that the change shows.
    if (isPaused) run.time = run.latest.time + 1e-3;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message);
  }
}

/** @param {string} text */
function tell(text) {
  clearTimeout(noticeTimer);
  notice.textContent = text;
  noticeTimer = window.setTimeout(() => notice.textContent === text && notice.replaceChildren(), 5000);
}

/** The user stops following the scene's path, and is the person's from here on. */
function takeOver() {
  if (!walker.pose) walker.place(frame.users.find(({ name }) => name === run.you));
}

/** @param {number} seconds */
function advance(seconds) {
  if (walker.isWanted) takeOver();
  walker.walk(seconds, frame, options.ground, views.up);
  if (walker.pose && walker.isWanted) views.follow(walker.pose);
  const ticked = run.advance(seconds, () => {
    const input = { ...switches, pose: walker.pose, markers: options.overlays.has("Markers") };
    switches = {};
    return input;
  });
  // The player is drawn where it is now, and not where the last tick saw it.
  const users = ticked.users.map((user) => (user.name === run.you ? { ...user, ...walker.pose } : user));
  frame = Object.create(ticked, { users: { value: users } });
  if (run.isOver && editor.isInStep && run.events.at(-1)?.event === "exited") editor.play(false);
}

function show() {
  /** @param {Frame} each */
  const youIn = (each) => each.users.find(({ name }) => name === run.you);
  const [you, from, to] = [frame, run.previous, run.latest].map(youIn);
  const pathSpeed = from && to ? distance(from, to) * run.glossary.legend.tickRate : 0;
  options.ground.update(frame);
  const followed = frame.agents.find(({ name }) => name === options.selected) ?? you;
  options.floor = views.isFromAbove ? floors.chosen(followed) : undefined;
  views.draw(onFloor(frame, options.floor), { ...options, pace: walker.pose ? walker.speed : pathSpeed }, you);
  sliders.show(run.latest, options.selected);
  inspect(find("inspector", HTMLElement), frame, options.selected);
  list.show(run.events, Infinity);
  const ties = frame.ties.filter(({ user }) => user === run.you).map(({ state }) => state);
  const closest = ["in_group", "gazing", "leaving"].find((state) => ties.includes(state)) ?? "idle";
  for (const { state, item } of states) item.ariaCurrent = String(state === closest);
  find("clock", HTMLElement).textContent = clock(frame.time);
}

/**
 * @param {number} now In milliseconds.
 * @param {number} before
 */
function animate(now, before) {
  advance(isPaused ? 0 : Math.min((now - before) / 1000, 0.25));
  show();
  requestAnimationFrame((next) => animate(next, now));
}

listen(views.glass, {
  drag(by) {
    views.current.drag(by);
    if (views.mode === "eyes") takeOver();
    if (views.mode === "eyes" && walker.pose) walker.pose.facing -= by.x * 0.25;
  },
  zoom: (factor, at) => views.current.zoom(factor, at),
  tap(at) {
    options.selected = tools.tool === "walk" ? views.current.agentAt(onFloor(frame, options.floor), at) : undefined;
    const ground = views.groundAt(at, options);
    if (ground && options.selected === undefined) tools.use(ground);
  },
  hold(isDragging) {
    if (views.mode === "camera") switches.scrolling = isDragging;
  },
});
play.onclick = () => {
  isPaused = !isPaused;
  play.textContent = isPaused ? "Play" : "Pause";
};
speak.onchange = () => (switches.speaking = speak.checked);
find("restart", HTMLButtonElement).onclick = () => (editor.isInStep ? editor.play(false) : send({}));
choice(
  find("panels", HTMLElement),
  [
    ["tuning", "Tune"],
    ["text", "Scene file"],
  ],
  (panel) => {
    document.body.dataset.panel = panel;
  },
);

await shelf.openLinked();
requestAnimationFrame((now) => animate(now, now));
