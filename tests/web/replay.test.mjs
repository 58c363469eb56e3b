import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, DESKTOP, open, PHONE, scratch } from "./support.mjs";

const OFFLINE = { ...DESKTOP, offline: true };

/** Plays a scene with the command, and returns the address of its replay. */
function record(name, scene, ...options) {
  const [source, replay] = [scratch(`${name}.ron`), scratch(`${name}.html`)];
  writeFileSync(source, scene);
  execFileSync(process.env.MINGLE_COMMAND, ["run", source, "--replay", replay, ...options]);
  return pathToFileURL(replay).href;
}

async function seek({ page, pass }, seconds) {
  await page.locator("#time").fill(String(seconds * 30));
  await pass(0.05);
}

test("a replay plays, scrubs, zooms and draws each overlay", async (t) => {
  const address = record("demo", readFileSync("rust/cli/demo.ron"));
  const tab = await open(t, address, OFFLINE);
  await tab.pass(2);
  assert.match(await tab.text("#clock"), /^0:02.0 \//);
  await tab.page.keyboard.press("Space");
  await tab.page.keyboard.press("Shift+ArrowRight");
  await tab.pass(1);
  assert.match(await tab.text("#clock"), /^0:07.0 \//);
  await seek(tab, 14);
  assert.match(await tab.text("#events li:not(.coming) >> text=visitor joins chat"), /members turn/);
  await tab.shoot("replay-desktop");

  const pictures = new Set([await tab.picture()]);
  for (const overlay of ["Thresholds", "Slots", "Routes", "Markers", "Gaze", "Names"]) {
    await tab.page.locator("#overlays").getByText(overlay).click();
    await tab.pass(0.05);
    pictures.add(await tab.picture());
  }
  const { x, y } = await tab.middle();
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.wheel(0, -400);
  await tab.shoot("replay-overlays");
  await tab.pass(0.05);
  assert.equal(pictures.add(await tab.picture()).size, 8, "each change must show");

  await tab.page.locator("#time").click({ position: { x: 1, y: 10 } });
  await tab.page.waitForFunction(() => document.activeElement === document.body, null, { polling: 50 });
  await tab.page.keyboard.press("Shift+ArrowRight");
  await tab.pass(0.05);
  assert.match(await tab.text("#clock"), /^0:05.0 \//, "a control that was clicked must not keep the keys");

  const phone = await open(t, address, PHONE);
  await seek(phone, 14);
  assert.equal(await phone.isTooWide(), false);
  await phone.shoot("replay-phone");
});

test("a click tells why an agent stands still, and its name stays text", async (t) => {
  const name = "</script><img src=x onerror=alert(1)> 山田";
  const scene = `(duration: 10, walls: [[(9, 19), (11, 19), (11, 21), (9, 21), (9, 19)]],
    agents: [(name: "${name}", at: (10, 20), goal: GoTo(to: (15, 20)))])`;
  const tab = await open(t, record("shut-in", scene, "--trace", scratch("shut-in.csv")), OFFLINE);
  await tab.click(0, 0);
  await seek(tab, 10);
  assert.equal(await tab.text("#inspector h2"), name);
  assert.match(await tab.text("#inspector p"), /no way to its goal/);
  assert.ok((await tab.text("#events")).includes(`${name} is stuck`));
  const traced = readFileSync(scratch("shut-in.csv"), "utf8").trim().split("\n").at(-1).split(",").slice(2, 4);
  const shown = /Position\s+(\S+), (\S+),/.exec(await tab.text("#inspector")).slice(1);
  for (const axis of [0, 1]) assert.ok(Math.abs(shown[axis] - traced[axis]) < 0.01, `${shown} is not ${traced}`);
  assert.equal(await tab.page.locator("img").count(), 0);
});

/** The colour at a spot of the plan of a scene whose ground is the square from (0, 0) to (10, 10). */
function colourAt({ page }, spot) {
  return page.locator("#plan").evaluate((canvas, [x, y]) => {
    const scale = (0.96 * Math.min(canvas.width, canvas.height)) / 12;
    const [column, row] = [canvas.width / 2 + (x - 5) * scale, canvas.height / 2 - (y - 5) * scale];
    return canvas.getContext("2d").getImageData(column, row, 1, 1).data.join();
  }, spot);
}

/** The block of a rectangle of ground, which slopes along x. */
function slab(name, [left, right], [front, back], [low, high] = [0, 0]) {
  const corners = `(${left}, ${front}, ${low}), (${right}, ${front}, ${high}), (${right}, ${back}, ${high}), (${left}, ${back}, ${low})`;
  return `(name: "${name}", vertices: [${corners}], polygons: [[0, 1, 2, 3]])`;
}

test("ground, doors, links and zones come and go in a replay", async (t) => {
  const link = "<img src=x onerror=alert(1)>";
  const scene = `(duration: 6, ground: [${slab("west", [0, 5], [0, 10])}, ${slab("east", [6, 10], [0, 10])}],
    named_walls: [(name: "door", points: [(1, 8.5), (4, 8.5)])],
    links: [(name: "${link}", from: (4, 5), to: (7, 5), seconds: 0.5)],
    zones: [(name: "mud", outline: [(1, 1), (3, 1), (3, 3), (1, 3)], cost: 9)],
    agents: [(name: "ada", at: (7, 5), goal: GoTo(to: (4, 6)))],
    script: [(t: 2, action: OpenWall(wall: "door")), (t: 3, action: RemoveLink(link: "${link}")),
      (t: 4, action: RemoveZone(zone: "mud")), (t: 5, action: RemoveGround(ground: "east"))])`;
  const tab = await open(t, record("changes", scene), OFFLINE);
  await tab.page.keyboard.press("Space");
  // Just beside the door's line, where the dots of an open one do not reach.
  const spots = { door: [2.5, 8.532], link: [4.5, 5], zone: [1.4, 1.4], ground: [8.5, 8.5] };
  const colours = [];
  for (const time of [1, 2, 3, 4, 5, 1]) {
    await seek(tab, time);
    colours.push(await Promise.all(Object.values(spots).map((spot) => colourAt(tab, spot))));
  }
  const changed = (step) => Object.keys(spots).filter((_, spot) => colours[step][spot] !== colours[step - 1][spot]);
  assert.deepEqual([1, 2, 3, 4].map(changed), [["door"], ["link"], ["zone"], ["ground"]]);
  assert.deepEqual(colours[5], colours[0], "going back in time brings everything back");
  assert.ok((await tab.text("#events")).includes(`ada steps onto ${link}`));
  assert.equal(await tab.page.locator("img").count(), 0);
  assert.equal(await tab.page.locator("#floors").isVisible(), false);
});

test("a replay shows one floor at a time, and follows an agent up the stairs", async (t) => {
  const scene = `(duration: 15, ground: [${slab("hall", [0, 6], [0, 10])}, ${slab("attic", [0, 6], [2, 10], [3, 3])},
      ${slab("first flight", [6, 9], [0, 2], [0, 1.5])}, ${slab("landing", [9, 10], [0, 5], [1.5, 1.5])},
      ${slab("second flight", [6, 9], [3, 5], [3, 1.5])}],
    agents: [(name: "below", at: (5, 5), goal: GoTo(to: (2, 8, 3))), (name: "above", at: (5, 5, 3))])`;
  const tab = await open(t, record("floors", scene), OFFLINE);
  await tab.page.keyboard.press("Space");
  await seek(tab, 0);
  const floors = tab.page.getByLabel("Floor");
  const labels = await floors.locator("option").allTextContents();
  assert.deepEqual(labels, ["All floors", "Follow", "Floor at 3 m", "Floor at 0 m"]);
  const look = async () => {
    await tab.pass(0.05);
    return { room: await colourAt(tab, [1, 4]), stairs: await colourAt(tab, [7, 4.7]) };
  };
  const seen = {};
  for (const [label, name] of [
    ["Floor at 3 m", "above"],
    ["Floor at 0 m", "below"],
  ]) {
    await floors.selectOption({ label });
    seen[name] = await look();
    await tab.click(0, 0);
    assert.equal(await tab.text("#inspector h2"), name);
  }
  assert.notEqual(seen.above.room, seen.below.room);
  const nothing = await colourAt(tab, [7.5, 7.5]);
  assert.equal(new Set([seen.above.stairs, seen.below.stairs, nothing]).size, 3, "stairs show on both floors");

  await floors.selectOption("follow");
  assert.deepEqual(await look(), seen.below);
  await seek(tab, 15);
  assert.deepEqual(await look(), seen.above);
  await tab.shoot("replay-floors");
});

test("a panorama scrolls without end, by mouse or touch", async (t) => {
  const address = record("panorama", '(duration: 1, panorama: (), agents: [(name: "seam", at: (4, 0))])');
  for (const device of [OFFLINE, PHONE]) {
    const tab = await open(t, address, device);
    await seek(tab, 0);
    const { width, height } = await tab.page.locator("#plan").boundingBox();
    const { x, y } = await tab.middle();
    const input = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    const drag = async (by) => {
      if (device.hasTouch) {
        await touch("touchStart", { x: x - by / 2, y });
        await touch("touchMove", { x: x + by / 2, y });
        return touch("touchEnd");
      }
      await tab.page.mouse.move(x - by / 2, y);
      await tab.page.mouse.down();
      await tab.page.mouse.move(x + by / 2, y);
      await tab.page.mouse.up();
    };
    const isInMiddle = async () => {
      await tab.click(0, height / 10);
      return (await tab.text("#inspector h2")) === "seam";
    };
    // The agent stands on the image's left edge, and 63° of the image's 360° by 180° fill the height.
    const turn = (height * 360) / 63;
    assert.equal(await isInMiddle(), false);
    await drag(width / 2);
    assert.equal(await isInMiddle(), true);
    for (let part = 0; part < 8; part++) await drag(-turn / 8);
    assert.equal(await isInMiddle(), true, "a whole turn later");
    await drag(turn / 16);
    assert.equal(await isInMiddle(), false);
  }
});

test("a panorama shows the user's own image", async (t) => {
  const image = scratch("photograph.png");
  const scene = readFileSync("examples/scenes/panorama-3-scrolling.ron");
  const drawn = await open(t, record("drawn", scene), OFFLINE);
  await seek(drawn, 0);
  await drawn.page.screenshot({ path: image, clip: { x: 0, y: 0, width: 1200, height: 600 } });
  const before = await drawn.picture();
  await drawn.page.locator("#image").setInputFiles(scratch("drawn.ron"));
  await drawn.page.locator("#notice", { hasText: "not an image" }).waitFor();
  await drawn.page.locator("#image").setInputFiles(image);
  await drawn.page.locator("#notice").waitFor({ state: "hidden" });
  await drawn.pass(0.05);
  const opened = await drawn.picture();
  assert.ok(opened !== before);

  const embedded = await open(t, record("embedded", scene, "--backdrop", image), OFFLINE);
  await seek(embedded, 0);
  assert.ok((await embedded.picture()) === opened);

  const buffer = await drawn.page.screenshot({ clip: { x: 0, y: 0, width: 600, height: 100 } });
  await drawn.page.locator("#image").setInputFiles({ name: "strip.png", mimeType: "image/png", buffer });
  await drawn.page.locator("#notice", { hasText: "This image is 6.0:1" }).waitFor();
});

test("the inspector tells the truth about queues, places and a group with no route", async (t) => {
  const scene = `(duration: 12, walls: [[(10, 4.4), (10, 0), (4, 0), (4, 10), (10, 10), (10, 5.6)],
      [(30, 0), (34, 0), (34, 4), (30, 4), (30, 0)]],
    crowds: [(name: "leaver", count: 60, place: Box(min: (4, 0), max: (10, 10)), goal: Exit(to: (18, 5), within: 3))],
    places: [(name: "bench", slots: [(at: (22, 10), posture: Seated)], queue: [(21, 10), (18, 10)])],
    agents: [(name: "sitter", at: (21, 11), goal: Use(place: "bench")), (name: "next", at: (16, 11), goal: Use(place: "bench"))],
    groups: [(name: "shut out", at: (26, 2), spawn: (size: 2)), (name: "strollers", at: (22, -6), spawn: (size: 2))],
    script: [(t: 1, action: MoveGroup(group: "shut out", to: (32, 2))), (t: 1, action: MoveGroup(group: "strollers", to: (0, -6)))])`;
  const tab = await open(t, record("truths", scene), OFFLINE);
  await seek(tab, 11);
  const about = (name) => tab.find(name).then(() => tab.text("#inspector"));
  assert.match(
    await about("sitter"),
    /Sits on a slot.*Goal\s+Use\s+Last order\s+running\s+Place\s+bench, slot 0, seated/s,
  );
  assert.match(await about("next"), /its turn in a queue.*bench, 1 waiting/s);
  assert.match(await about("shut out-1"), /its group, which has no route/);
  assert.match(await tab.text("#events"), /shut out is stuck: no route/);

  await tab.page.locator("#finder").fill("leaver");
  const texts = [];
  for (let turn = 0; turn < 15; turn++) {
    await tab.page.keyboard.press("Enter");
    await tab.pass(0);
    texts.push(await tab.text("#inspector"));
  }
  const still = texts.filter((text) => /Speed\s+0\.0/.test(text));
  assert.ok(still.length > 0 && still.every((text) => /waits for room|Waits|aside|Stuck/.test(text)), still.join());

  await tab.find("");
  await tab.page.getByText("Routes").click();
  await tab.pass(0);
  await tab.shoot("replay-places");
  const drawn = await tab.page.evaluate(async () => {
    const [{ Film }, { waysAhead }] = await Promise.all([import("viewer/film.js"), import("viewer/overlays.js")]);
    const frame = (await Film.load(document.getElementById("film").text)).frameAt(11);
    const ends = waysAhead(frame, { overlays: new Set(["Routes"]) }).map(({ way }) => way.at(-1));
    return { ends, mouths: frame.mouths, colours: frame.groups.map(({ colour }) => colour) };
  });
  assert.ok(
    drawn.ends.some(({ x, y }) => Math.hypot(x, y + 6) < 0.1),
    "the walking group's route",
  );
  assert.ok(drawn.mouths.length === 4 && drawn.mouths.every(({ x }) => Math.abs(x - 10) < 1), "the door is a passage");
  assert.equal(new Set(drawn.colours).size, 2);
});

test("every event can be reached, and choosing one shows it", async (t) => {
  const groups = Array.from({ length: 40 }, (_, it) => `(name: "g${it}", at: (${5 * it}, 0), spawn: (size: 2))`);
  const tab = await open(t, record("events", `(duration: 2, groups: [${groups}])`), OFFLINE);
  await seek(tab, 0);
  await tab.press("100 earlier events…");
  await tab.page.locator("#events").getByText("g3-1 joins g3").dblclick();
  await tab.pass(0.05);
  assert.equal(await tab.text("#inspector h2"), "g3-1");

  await tab.page.locator("#speed").click();
  await tab.page.locator("#speed").selectOption("0.25");
  await tab.page.waitForFunction(() => document.activeElement === document.body, null, { polling: 50 });
});

test("a thinned replay says so, and shows neither an earlier state nor old markers as the present", async (t) => {
  const scene = `(duration: 12,
    crowds: [(name: "extra", count: 2000, place: Box(min: (0, 0), max: (90, 90)))],
    agents: [(name: "mover", at: (-20, 0), goal: GoTo(to: (-20, 30))), (name: "late", at: (-30, 0), enter: 5.06, goal: GoTo(to: (-30, 0)))])`;
  const tab = await open(t, record("thinned", scene), OFFLINE);
  assert.match(await tab.text("#thinned"), /one tick in 2/);
  // It arrives at tick 153, which is not kept.
  await tab.page.locator("#events").getByText("late arrives").click();
  await tab.pass(0);
  assert.match(await tab.text("#inspector"), /^late\s+Stands: it is on its goal/);
  await tab.page.locator("#overlays").getByText("Markers").click();
  await tab.pass(0);
  await tab.page.getByText(/Markers were last kept at/).click();
  await tab.pass(0);
  assert.equal(await tab.page.locator("#stale").isVisible(), false);
});

test("a replay whose end is cut off says so", async () => {
  const address = record("cut", "()");
  writeFileSync(scratch("cut.html"), readFileSync(scratch("cut.html")).subarray(0, -200));
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("#notice", { hasText: "This file is incomplete" }).waitFor();
  await page.close();
});
