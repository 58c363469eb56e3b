// The playground's page: it ties the controls to the core, and holds no behaviour of its own.

import { choice, clock, dropFocusAfterPointer, find, setText, showErrorsIn } from "viewer/dom.js";
import { EventList } from "viewer/events.js";
import { finder } from "viewer/finder.js";
import { FloorPicker, onFloor } from "viewer/floors.js";
import { distance, listen } from "viewer/gestures.js";
import { Ground } from "viewer/ground.js";
import { inspect } from "viewer/inspector.js";
import { overlaySwitches } from "viewer/overlays.js";
import { Assets } from "./assets.js";
import { Core, Refusal, Run } from "./core.js";
import { Editor } from "./editor.js";
import { notice, tell } from "./notice.js";
import { Shelf } from "./shelf.js";
import { Sliders } from "./sliders.js";
import { States } from "./states.js";
import { Tools } from "./tools.js";
import { Views } from "./views.js";
import { Walker } from "./walker.js";

/** @import { Frame, Place } from "viewer/frame.js" */
/** @import { Input } from "./core.js" */
/** @import { Options } from "viewer/topdown.js" */

showErrorsIn(notice);
dropFocusAfterPointer();

const core = await Core.load("mingle.wasm");
const views = new Views();
const walker = new Walker();
const editor = new Editor(start, (text) => shelf.keep(text));
const shelf = new Shelf(find("scenes", HTMLSelectElement), editor);
const sliders = new Sliders(find("sliders", HTMLElement), send);
const tools = new Tools((edit) => tell(send(edit)), walkTo);
const states = new States();
const list = new EventList(find("events", HTMLElement), ({ agent }) => void select(agent));
const [play, speak] = [find("play", HTMLButtonElement), find("speak", HTMLInputElement)];
const floors = new FloorPicker(find("floors", HTMLSelectElement), "follow");
/** @type {Options} */
const options = { ground: new Ground([]), overlays: overlaySwitches(find("overlays", HTMLElement), []) };
const showPanel = choice(
  find("panels", HTMLElement),
  [
    ["watching", "Tune"],
    ["text", "Scene file"],
    ["assets", "Your assets"],
  ],
  (panel) => {
    document.body.dataset.panel = panel;
  },
);
const assets = new Assets({ core, shelf, editor, views, reveal: () => showPanel("assets") });

let run = new Run(core, "()");
let frame = run.latest;
let isPaused = false;
/** @type {Pick<Input, "speaking" | "scrolling">} Switches that have changed since the last tick. */
let switches = {};

/**
 * @param {string} text
 * @param {boolean} isNew
 */
function start(text, isNew) {
  run = new Run(core, text);
  frame = run.latest;
  const ground = new Ground(run.glossary.legend.ground);
  ground.update(frame);
  options.ground = ground;
  floors.offer(ground.bands);
  walker.place(run.you === null ? run.entrance : undefined);
  [walker.route, speak.checked] = [[], false];
  if (isNew) [options.selected, assets.starName] = [undefined, undefined];
  views.offer(run, ground, isNew);
  // The comment that opens a scene says what to look for.
  const comment = /^(\s*\/\/.*\n)*/.exec(text)?.[0] ?? "";
  setText(find("caption", HTMLElement), comment.replace(/\s*^\s*\/\/\s*/gm, " ").trim());
  tools.cancel();
  sliders.clearRemarks();
  tell("");
}

/**
 * @param {object} edit
 * @param {string} [cause] Edits in a row that have one cause are undone together.
 * @returns {string} Why the edit was refused or will not last, if either is so.
 */
function send(edit, cause) {
  sliders.clearRemarks();
  if (!editor.isInStep) return "The scene file has a fault. Mend that first.";
  try {
    const { text, unsaved } = core.ask({ edit });
    editor.update(text, cause);
    // One tick, so that the change shows.
    if (isPaused) run.time = run.latest.time + 1e-3;
    return unsaved ? `This lasts until a restart, because a scene file has no such setting ${unsaved}.` : "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
  }
}

/**
 * Selects an agent, and brings it into view.
 * @param {string | undefined} name
 */
function select(name) {
  const agent = frame.agents.find((each) => each.name === name);
  options.selected = name;
  if (agent) views.follow(agent, true);
}

/** @param {Place} spot */
function walkTo(spot) {
  takeOver();
  if (!walker.pose) return;
  const route = [walker.pose, spot].map(({ x, y, z }) => [x, y, z]);
  walker.route = core.ask({ route }).waypoints.map(([x, y]) => ({ x, y }));
}

/** The user stops following the scene's path, and is the person's from here on. */
function takeOver() {
  if (!walker.pose) walker.place(frame.users.find(({ name }) => name === run.you));
}

/** @param {number} seconds */
function advance(seconds) {
  if (walker.isWanted) takeOver();
  walker.isSolid = frame.users.some(({ name, presence }) => name === run.you && presence !== "spectator");
  walker.walk(seconds, frame, options.ground, views.up);
  if (walker.pose && walker.isWanted) views.follow(walker.pose);
  const voice = assets.advance(seconds, frame, options.selected);
  const ticked = run.advance(seconds, () => {
    const input = { ...switches, voice, pose: walker.pose, markers: options.overlays.has("Markers") };
    switches = {};
    return input;
  });
  // The player is drawn where it is now, and not where the last tick saw it.
  const users = ticked.users.map((user) => (user.name === run.you ? { ...user, ...walker.pose } : user));
  frame = Object.create(ticked, { users: { value: users } });
  if (run.isOver && editor.isInStep && run.events.at(-1)?.event === "exited") editor.play();
}

function show() {
  /** @param {Frame} each */
  const youIn = (each) => each.users.find(({ name }) => name === run.you);
  const [you, from, to] = [frame, run.previous, run.latest].map(youIn);
  const pathSpeed = from && to ? distance(from, to) * run.glossary.legend.tickRate : 0;
  options.ground.update(frame);
  const followed = frame.agents.find(({ name }) => name === options.selected) ?? you;
  // In 3D a floor hides only what is under it, so following cuts it away only then.
  const isInTheOpen = views.mode === "above" && followed && !options.ground.covers(followed);
  options.floor = views.isFromAbove ? floors.chosen(isInTheOpen ? undefined : followed) : undefined;
  options.sketch = tools.sketch;
  const pace = walker.pose ? walker.speed : pathSpeed;
  views.draw(onFloor(frame, options.floor), { ...options, pace, followed, star: assets.star(frame) }, you);
  sliders.show(run.latest, options.selected);
  inspect(find("inspector", HTMLElement), frame, options.selected);
  list.show(run.events, Infinity);
  states.show(frame, run.you);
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
  point(at) {
    if (tools.tool !== "walk") tools.point(views.groundAt(at, options));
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
find("restart", HTMLButtonElement).onclick = () => editor.play();
finder(
  find("finder", HTMLInputElement),
  () => frame.agents,
  (agent) => select(agent?.name),
);

await shelf.openLinked();
requestAnimationFrame((now) => animate(now, now));
