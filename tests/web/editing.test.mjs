import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { serve } from "../../examples/web/tools/serve.js";
import { open, PLAN, scratch } from "./support.mjs";

const { url, stop } = await serve(process.env.MINGLE_SITE, 0);
after(stop);

/** Types a scene, and waits for the page's verdict on it. */
async function type({ page, press }, scene, verdict) {
  await press("Scene file");
  await page.locator("#text").fill(scene);
  await page.locator("#verdict", { hasText: verdict }).waitFor();
}

test("sliders and tools act at once, and the saved scene has their work", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  await tab.press("Plan");
  await tab.page.getByLabel("Gaze distance").fill("0.5");
  assert.match(await tab.text("#sliders"), /gaze_distance must exceed join_distance 1/);
  await tab.page.getByLabel("Gaze distance").fill("6");
  await tab.page.getByLabel("Extraversion").fill("0.4");
  await tab.pass(0.25);
  assert.equal(await tab.text("#states [aria-current=true]"), "Gazing");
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
  const tab = await open(t, `${url}#quick-start`, PLAN);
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

test("inline geometry is baked, and a file of ground is refused with advice", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  await type(
    tab,
    '(ground: [(file: "hall.obj")])',
    /column 18: ground: "hall.obj": this page has no such file; drop it here/,
  );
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

test("edits outlive a reload, and can be undone, redone and reset", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  const original = await tab.source();
  await tab.press("+ Group");
  await tab.click(150, -200);
  const withGroup = await tab.source();
  for (const value of ["3", "4"]) await tab.page.getByLabel("Gaze distance").fill(value);
  const tuned = await tab.source();
  const versions = [];
  for (const keys of ["Control+z", "Control+z", "Control+Shift+z", "Control+y"]) {
    await tab.page.keyboard.press(keys);
    versions.push(await tab.source());
  }
  assert.deepEqual(versions, [withGroup, original, withGroup, tuned]);
  assert.equal(new Set(versions).size, 3);

  await tab.reload();
  assert.equal(await tab.source(), tuned);
  assert.match(await tab.text("#inspector"), /^6 in the scene/);
  await tab.press("Scene file");
  assert.equal((await tab.text("#gutter")).split("\n").length, tuned.split("\n").length);
  await tab.press("Reset");
  await tab.reload();
  assert.equal(await tab.source(), original);
});

test("no scene plays under the name of another, and a failed download is not kept", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  await type(tab, "(agents: [", "Line 1");
  await tab.press("Tune");
  await tab.page.evaluate(() => location.assign("#party"));
  await tab.page.locator("#caption", { hasText: "strangers" }).waitFor();
  await tab.choose("quick-start");
  await tab.pass(0.1);
  assert.match(await tab.text("#inspector"), /^0 in the scene/);
  assert.match(await tab.text("#fault"), /^quick-start.ron cannot be played. Line 1/);

  await tab.page.route("**/door.ron", (route) => route.fulfill({ status: 503, body: "<h1>Busy</h1>" }), { times: 1 });
  await tab.choose("door");
  assert.match(await tab.text("#fault"), /door.ron could not be downloaded/);
  assert.match(tab.errors.pop(), /503/);
  await tab.choose("party");
  await tab.choose("door");
  assert.match(await tab.source(), /^\/\/ A hundred agents/);

  for (const [text, verdict] of [
    ["", /empty.ron cannot be played.*the file is empty/],
    ["()", /^$/],
  ]) {
    await tab.page
      .locator("#open")
      .setInputFiles({ name: "empty.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.page.locator("#fault", { hasText: verdict }).waitFor({ state: "attached" });
  }
  assert.equal(await tab.page.locator("#scenes option", { hasText: "empty.ron" }).count(), 1);
});

test("a setting for all reaches later groups, and one that a file cannot hold says so", async (t) => {
  const tab = await open(t, `${url}#walking-together`, PLAN);
  await tab.page.getByLabel("Extraversion").fill("0.4");
  assert.match(await tab.text("#sliders"), /lasts until a restart.*spawned groups/);
  await tab.choose("party");
  await tab.pass(12);
  await tab.page.getByLabel("Extraversion").fill("0.4");
  assert.doesNotMatch(await tab.text("#sliders"), /restart/);
  await tab.page.getByLabel("Gaze distance").fill("5");
  assert.match(await tab.text("#sliders"), /lasts until a restart.*mingling agents/);
  await tab.press("+ Group");
  await tab.click(0, 150);
  assert.match(await tab.source(), /name: "chat1".*gaze_distance: 5/);
});

test("a wall is previewed, is dropped with its scene, and a double click counts once", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  await tab.press("Pause");
  await tab.press("+ Wall");
  await tab.pass(0.05);
  const before = await tab.picture();
  await tab.click(0, 200);
  assert.ok((await tab.picture()) !== before);
  await tab.choose("circle");
  await tab.pass(0.05);
  const { x, y } = await tab.middle();
  await tab.page.mouse.dblclick(x + 100, y);
  assert.doesNotMatch(await tab.source(), /walls/);
  await tab.press("+ Group");
  await tab.page.mouse.dblclick(x, y);
  assert.equal((await tab.source()).match(/spawn/g).length, 1);
});
