import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { serve } from "../../examples/web/tools/serve.js";
import { open, PHONE, scratch } from "./support.mjs";

const { url, stop } = await serve(process.env.MINGLE_SITE, 0);
after(stop);

const STATE = "#states [aria-current=true]";

/** Holds a key until the player's state is the wanted one. */
async function walkUntil({ page, pass, text }, key, wanted) {
  await page.keyboard.down(key);
  for (let step = 0; step < 40 && (await text(STATE)) !== wanted; step++) await pass(0.1);
  await page.keyboard.up(key);
  assert.equal(await text(STATE), wanted);
}

/** Types a scene, and waits for the page's verdict on it. */
async function type({ page, press }, scene, verdict) {
  await press("Scene file");
  await page.locator("#text").fill(scene);
  await page.locator("#verdict", { hasText: verdict }).waitFor();
}

test("keys walk the player into a group and out again", async (t) => {
  const tab = await open(t, url);
  // Without a graphics card 3D is slow, so most of the walk is seen on the plan.
  await tab.press("Plan");
  // A switch that was clicked must not keep the arrow keys.
  await tab.page.getByText("Slots").click();
  await tab.page.keyboard.down("s");
  await tab.pass(0.02);
  await tab.page.keyboard.up("s");
  await tab.pass(5);
  assert.equal(await tab.text(STATE), "Idle");
  await walkUntil(tab, "a", "Gazing");
  await walkUntil(tab, "ArrowLeft", "InGroup");
  await tab.pass(3);
  await tab.press("3D");
  await tab.pass(0.05);
  await tab.shoot("playground-desktop");
  await tab.press("First person");
  await tab.pass(0.05);
  await tab.shoot("playground-first-person");
  await tab.press("Plan");
  await walkUntil(tab, "d", "Leaving");
  await walkUntil(tab, "d", "Idle");
  assert.match(await tab.text("#events"), /notices player.*player joins chat.*is leaving chat.*loses interest/s);
});

test("a tap walks the player on a phone", async (t) => {
  const tab = await open(t, url, PHONE);
  await tab.press("Plan");
  await tab.pass(0.05);
  await tab.click(150, 0);
  await tab.pass(9);
  assert.equal(await tab.text(STATE), "Idle", "the scene's own path would have joined by now");
  await tab.click(-20, 0);
  await tab.pass(4);
  assert.equal(await tab.text(STATE), "InGroup");
  assert.equal(await tab.isTooWide(), false);
  await tab.press("3D");
  await tab.pass(0.05);
  await tab.shoot("playground-phone");
});

test("sliders and tools act at once, and the saved scene has their work", async (t) => {
  const tab = await open(t, url);
  await tab.press("Plan");
  await tab.page.getByLabel("Gaze distance").fill("0.5");
  assert.match(await tab.text("#notice"), /gaze_distance must exceed join_distance 1/);
  await tab.page.getByLabel("Gaze distance").fill("6");
  await tab.page.getByLabel("Extraversion").fill("0.4");
  await tab.pass(0.25);
  assert.equal(await tab.text(STATE), "Gazing");
  assert.match(await tab.text("#sliders"), /Extraversion\s+0\.40/);

  for (const [tool, ...clicks] of [
    ["+ Group", [150, -200]],
    ["+ Agent", [200, 200]],
    ["+ Wall", [0, 100], [100, 100]],
  ]) {
    await tab.press(tool);
    for (const click of clicks) await tab.click(...click);
  }
  assert.match(await tab.text("#inspector"), /^7 in the scene/);
  await tab.press("Scene file");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Save")]);
  await download.saveAs(scratch("saved.ron"));
  assert.match(execFileSync(process.env.MINGLE_COMMAND, ["check", scratch("saved.ron")]).toString(), /ok, 7 agents/);
  const saved = await tab.page.locator("#text").inputValue();
  for (const part of [/^\/\/ Three agents/, /gaze_distance: 6/, /extraversion: 0.4/, /walls: \[/])
    assert.match(saved, part);
});

test("a fault in the text is marked in place, and a file can be opened", async (t) => {
  const tab = await open(t, url);
  const faulty = '(\n    agents: [(name: "🙂", at: (0, 0), sped: 1)],\n)';
  await type(tab, faulty, "Line 2, column 38: `sped` is not a field of an agent; did you mean `speed`?");
  assert.equal(await tab.text("#underlay mark"), "sped");
  await tab.press("+ Agent");
  await tab.click(0, 100);
  assert.equal(await tab.page.locator("#text").inputValue(), faulty, "a tool must not overwrite what was typed");
  await tab.shoot("playground-fault");

  const buffer = Buffer.from('\ufeff(groups: [(name: "<i>é", at: (0, 0), spawn: (size: 2))])', "utf16le");
  await tab.page.locator("#open").setInputFiles({ name: "mine.ron", mimeType: "text/plain", buffer });
  await tab.page.locator("#verdict", { hasText: "is playing" }).waitFor();
  await tab.press("Tune");
  await tab.pass(0.1);
  assert.match(await tab.text("#events"), /<i>é-2 joins <i>é/);

  await tab.page.locator("#scenes").selectOption("quick-start");
  assert.equal(await tab.page.locator("#text").inputValue(), faulty, "opening a file must not lose what was typed");
  await tab.page.locator("#scenes").selectOption("mine.ron");
  assert.match(await tab.page.locator("#text").inputValue(), /<i>é/);
});

test("the player takes the stairs, keeps to the ground, and builds on the floor that is shown", async (t) => {
  const tab = await open(t, url);
  const ground = `ground: [(polygons: [[0, 1, 2, 3], [1, 4, 5, 2], [4, 6, 7, 5]], vertices: [
    (0, 0), (3, 0), (3, 4), (0, 4), (7, 0, 3), (7, 4, 3), (14, 0, 3), (14, 4, 3)])]`;
  const rest = `groups: [(name: "chat", at: (12.5, 2, 3), spawn: (size: 2))], users: [(name: "me", path: [(t: 0, at: (1, 2))])]`;
  await tab.press("Scene file");
  const buffer = Buffer.from(`(${ground}, ${rest})`);
  await tab.page.locator("#open").setInputFiles({ name: "stairs.ron", mimeType: "text/plain", buffer });
  await tab.page.locator("#floors").waitFor();
  await tab.press("Plan");
  // The edge of the ground stops this walk, from which the group would otherwise be out of reach.
  await tab.page.keyboard.down("a");
  await tab.pass(9);
  await tab.page.keyboard.up("a");
  await tab.page.keyboard.down("d");
  await tab.pass(5);
  await walkUntil(tab, "d", "InGroup");

  for (const view of ["Plan", "3D"]) {
    await tab.press(view);
    await tab.press("+ Agent");
    await tab.pass(0.05);
    await tab.click(90, -20);
  }
  assert.equal((await tab.page.locator("#text").inputValue()).match(/at: \(\S+, \S+, 3\.00\)/g).length, 2);
});

test("inline geometry is baked, and a file of ground is refused with advice", async (t) => {
  const tab = await open(t, url);
  await type(tab, '(ground: [(file: "hall.obj")])', /column 18: ground: "hall.obj" cannot be opened here.*mingle run/);
  const ground = "(kind: Geometry, vertices: [(0, 0, 5), (6, 0, 5), (0, 6, 5)], polygons: [[0, 1, 2]])";
  await type(
    tab,
    `(ground: [${ground}], agents: [(name: "ada", at: (1, 1, 5), goal: GoTo(to: (3, 1)))])`,
    "is playing",
  );
  await tab.press("Tune");
  await tab.press("Plan");
  await tab.pass(4);
  assert.match(await tab.text("#events"), /ada arrives/);
});

test("every built-in scene plays with every overlay", async (t) => {
  const { page, pass, text, shoot, press } = await open(t, url);
  await press("Plan");
  for (const overlay of ["Thresholds", "Slots", "Routes", "Markers"]) await page.getByText(overlay).click();
  const names = await page.locator("#scenes optgroup option").evaluateAll((all) => all.map(({ value }) => value));
  assert.ok(names.length >= 7);
  for (const name of names.reverse()) {
    const before = await page.locator("#text").inputValue();
    await page.locator("#scenes").selectOption(name);
    await page.waitForFunction((old) => document.getElementById("text").value !== old, before, { polling: 50 });
    await pass(0.5);
    assert.equal(await text("#clock"), "0:00.5", name);
    assert.match(await text("#inspector"), /^[1-9]\d* in the scene/, name);
    if (!["party", "house", "panorama"].includes(name)) continue;
    await press(name === "panorama" ? "Panorama" : "3D");
    await pass(0.05);
    await shoot(`playground-${name}`);
    await press("Plan");
  }
});
