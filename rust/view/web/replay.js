// The replay viewer's page.

import { choice, clock, dropFocusAfterPointer, find, setText, showErrorsIn } from "viewer/dom.js";
import { EventList } from "viewer/events.js";
import { Film } from "viewer/film.js";
import { finder } from "viewer/finder.js";
import { FloorPicker, onFloor } from "viewer/floors.js";
import { listen } from "viewer/gestures.js";
import { Ground } from "viewer/ground.js";
import { inspect } from "viewer/inspector.js";
import { FRESH_TICKS, markersAge, overlaySwitches } from "viewer/overlays.js";
import { PanoramaView } from "viewer/panorama.js";
import { Timeline } from "viewer/timeline.js";
import { TopDown } from "viewer/topdown.js";

/** @import { Caption } from "viewer/frame.js" */
/** @import { Options } from "viewer/topdown.js" */

const notice = find("notice", HTMLElement);
showErrorsIn(notice);
dropFocusAfterPointer();

if (!document.getElementById("end")) {
  notice.textContent = "This file is incomplete: its end is missing. Copy or download it again.";
  await new Promise(() => {});
}
const film = await Film.load(find("film", HTMLScriptElement).text);
const { title, legend, events, eventsLeftOut } = film.header;
const canvas = find("plan", HTMLCanvasElement);
const topDown = new TopDown(canvas);
const panorama = legend.panorama && new PanoramaView(canvas, legend.panorama);
const timeline = new Timeline(film.duration, legend.tickRate);
const list = new EventList(find("events", HTMLElement), goTo);
const staleMarkers = find("stale", HTMLButtonElement);
const ground = new Ground(legend.ground);
const floors = new FloorPicker(find("floors", HTMLSelectElement), "all");
/** @type {Options} */
const options = { ground, overlays: overlaySwitches(find("overlays", HTMLElement), ["Names", "Gaze"]) };

/** @type {TopDown | PanoramaView} */
let view = topDown;
let listed = events;
let frame = film.frameAt(0);

/**
 * Selects an agent, and lists only its events and those of its groups as a whole.
 * @param {string | undefined} name
 */
function select(name) {
  options.selected = name;
  const groups = new Set(events.flatMap(({ agent, group }) => (agent === name && group !== undefined ? [group] : [])));
  /** @param {Caption} caption */
  const isItsOwn = ({ agent, group = "" }) => (agent === undefined ? groups.has(group) : agent === name);
  listed = name === undefined ? events : events.filter(isItsOwn);
  timeline.mark(listed);
  const leftOut = eventsLeftOut > 0 ? `, without the scene's last ${eventsLeftOut}` : "";
  find("events-title", HTMLElement).textContent = `Events${name === undefined ? "" : ` of ${name}`}${leftOut}`;
}

/**
 * Pauses on the first frame that shows an event, and selects its agent.
 * @param {Caption} caption
 */
function goTo({ t, agent }) {
  timeline.seek(film.keptFrom(t));
  const subject = film.frameAt(timeline.time).agents.find(({ name }) => name === agent);
  options.selected = agent ?? options.selected;
  if (subject) topDown.follow(subject);
  return timeline.time;
}

function offerKeptMarkers() {
  const tick = frame.view[0].markersTick;
  staleMarkers.hidden = !options.overlays.has("Markers") || markersAge(frame) <= FRESH_TICKS;
  staleMarkers.disabled = tick < 0;
  staleMarkers.onclick = () => timeline.seek(film.keptFrom(tick / legend.tickRate));
  const kept = `Markers were last kept at ${clock(tick / legend.tickRate)}. Go there`;
  setText(staleMarkers, tick < 0 ? "This scene is too large for markers to be kept by now" : kept);
}

/** @param {number} shape An image's width over its height. */
function warnOfShape(shape) {
  const warning = `This image is ${shape.toFixed(1)}:1, and a whole panorama is 2:1. It is shown round the horizon.`;
  notice.textContent = Math.abs(shape - 2) > 0.05 ? warning : "";
}

/** @param {PanoramaView} camera */
async function offerCamera(camera) {
  const image = find("image", HTMLInputElement);
  /** @param {string} url */
  const show = (url) =>
    camera
      .useImage(url)
      .then(warnOfShape, () => (notice.textContent = "That file is not an image that this browser can show."));
  image.onchange = () => image.files?.[0] && show(URL.createObjectURL(image.files[0]));
  const embedded = find("backdrop", HTMLScriptElement).text.trim();
  if (embedded) await show(embedded);
  choice(
    find("views", HTMLElement),
    [
      ["camera", "Panorama"],
      ["plan", "Plan"],
    ],
    (key) => {
      view = key === "camera" ? camera : topDown;
      document.body.dataset.view = key;
    },
  );
}

/**
 * @param {number} now In milliseconds.
 * @param {number} before
 */
function draw(now, before) {
  timeline.advance(Math.min((now - before) / 1000, 0.25));
  frame = film.frameAt(timeline.time);
  ground.update(frame);
  options.floor =
    view === topDown ? floors.chosen(frame.agents.find(({ name }) => name === options.selected)) : undefined;
  view.draw(onFloor(frame, options.floor), options);
  inspect(find("inspector", HTMLElement), frame, options.selected);
  list.show(listed, timeline.time);
  offerKeptMarkers();
  requestAnimationFrame((next) => draw(next, now));
}

document.title = `${title} · Mingle replay`;
find("title", HTMLElement).textContent = title;
notice.textContent = "";
find("fit", HTMLButtonElement).onclick = () => view.fit(film.samples(12), ground);
topDown.fit(film.samples(12), ground);
floors.offer(ground.bands);
if (panorama) await offerCamera(panorama);
select(undefined);
if (film.stride > 1) {
  find("thinned", HTMLElement).textContent = `This replay keeps one tick in ${film.stride}, and blends the rest.`;
}
finder(
  find("finder", HTMLInputElement),
  () => frame.agents,
  (agent) => {
    select(agent?.name);
    if (agent) topDown.follow(agent);
  },
);
listen(canvas, {
  drag: (by) => view.drag(by),
  zoom: (factor, at) => view.zoom(factor, at),
  tap: (at) => select(view.agentAt(onFloor(frame, options.floor), at)),
});
requestAnimationFrame((now) => draw(now, now));
