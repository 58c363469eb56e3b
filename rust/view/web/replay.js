// The replay viewer's page.

import { choice, dropFocusAfterPointer, find, showErrorsIn } from "viewer/dom.js";
import { EventList } from "viewer/events.js";
import { Film } from "viewer/film.js";
import { FloorPicker, onFloor } from "viewer/floors.js";
import { listen } from "viewer/gestures.js";
import { Ground } from "viewer/ground.js";
import { inspect } from "viewer/inspector.js";
import { overlaySwitches } from "viewer/overlays.js";
import { PanoramaView } from "viewer/panorama.js";
import { Timeline } from "viewer/timeline.js";
import { TopDown } from "viewer/topdown.js";

/** @import { Options } from "viewer/topdown.js" */

const notice = find("notice", HTMLElement);
showErrorsIn(notice);
dropFocusAfterPointer();

const film = await Film.load(find("film", HTMLScriptElement).text);
const { title, legend, events, eventsLeftOut } = film.header;
const canvas = find("plan", HTMLCanvasElement);
const topDown = new TopDown(canvas);
const panorama = legend.panorama && new PanoramaView(canvas, legend.panorama);
const timeline = new Timeline(film.duration, legend.tickRate);
const list = new EventList(find("events", HTMLElement), ({ t }) => timeline.seek(t));
const ground = new Ground(legend.ground);
const floors = new FloorPicker(find("floors", HTMLSelectElement), "all");
/** @type {Options} */
const options = { ground, overlays: overlaySwitches(find("overlays", HTMLElement), ["Names", "Gaze"]) };

/** @type {TopDown | PanoramaView} */
let view = topDown;
let listed = events;
let frame = film.frameAt(0);

/**
 * Selects an agent, and lists its events alone.
 * @param {string | undefined} name
 */
function select(name) {
  options.selected = name;
  listed = name === undefined ? events : events.filter(({ agent }) => agent === name);
  timeline.mark(listed);
  const leftOut = eventsLeftOut > 0 ? `, without the scene's last ${eventsLeftOut}` : "";
  find("events-title", HTMLElement).textContent = `Events${name === undefined ? "" : ` of ${name}`}${leftOut}`;
}

/** @param {PanoramaView} camera */
async function offerCamera(camera) {
  const image = find("image", HTMLInputElement);
  /** @param {string} url */
  const show = (url) =>
    camera.useImage(url).then(
      () => (notice.textContent = ""),
      () => (notice.textContent = "That file is not an image that this browser can show."),
    );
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
listen(canvas, {
  drag: (by) => view.drag(by),
  zoom: (factor, at) => view.zoom(factor, at),
  tap: (at) => select(view.agentAt(onFloor(frame, options.floor), at)),
});
requestAnimationFrame((now) => draw(now, now));
