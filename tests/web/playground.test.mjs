import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../../examples/web/tools/serve.js";
import { open, PHONE, PLAN, SMALL } from "./support.mjs";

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

test("keys walk the player into a group and out again", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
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
  await walkUntil(tab, "d", "Leaving");
  await walkUntil(tab, "d", "Idle");
  assert.equal(await tab.text("#states .recent"), "Leaving");
  assert.match(await tab.text("#events"), /notices player.*player joins chat.*is leaving chat.*loses interest/s);
});

test("a tap walks the player on a phone", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PHONE);
  await tab.press("Plan");
  await tab.pass(0.05);
  await tab.click(150, 0);
  await tab.pass(9);
  assert.equal(await tab.text(STATE), "Idle", "the scene's own path would have joined by now");
  await tab.click(-20, 0);
  await tab.pass(4);
  assert.equal(await tab.text(STATE), "InGroup");
  assert.equal(await tab.isTooWide(), false);

  await tab.page.getByLabel("Join distance").fill("3");
  const reason = await tab.page.locator("#sliders label", { hasText: /Join distance.*must exceed/s }).boundingBox();
  assert.ok(reason.height < 120, "the reason for a refusal is beside its slider");

  await tab.choose("tavern");
  await tab.press("3D");
  await tab.pass(9);
  await tab.page.evaluate(() => scrollTo(0, 0));
  await tab.shoot("playground-phone");
});

test("the player takes the stairs, keeps to the ground, and builds on the floor that is shown", async (t) => {
  const tab = await open(t, `${url}#quick-start`);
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

test("the page opens on the tavern, where the player meets a table, the queue and the loft", async (t) => {
  const tab = await open(t, url);
  assert.match(await tab.text("#caption"), /^An evening at a tavern/);
  await tab.pass(12);
  await tab.shoot("playground-desktop");
  assert.equal(await tab.text(STATE), "InGroup");
  await tab.press("First person");
  await tab.pass(0.05);
  await tab.shoot("playground-first-person");

  // The plan fits the ground, which is 28 by 13.5 m round (11, 3.25).
  await tab.press("Plan");
  await tab.page.getByLabel("Floor").selectOption("all");
  await tab.pass(0);
  const { width, height } = await tab.page.locator("#plan").boundingBox();
  const scale = 0.96 * Math.min(width / 30, height / 15.5);
  const walkTo = async (x, y, seconds) => {
    await tab.click((x - 11) * scale, (3.25 - y) * scale);
    await tab.pass(seconds);
    return tab.page.evaluate(() => globalThis.player);
  };
  await tab.page.evaluate(async () => {
    const { prototype } = (await import("./src/views.js")).Views;
    const { draw } = prototype;
    prototype.draw = function (frame, options, you) {
      globalThis.player = you;
      draw.call(this, frame, options, you);
    };
  });
  const inQueue = await walkTo(1, 1.4, 6);
  assert.ok(Math.hypot(inQueue.x - 1, inQueue.y - 1.4) < 0.7, JSON.stringify(inQueue));
  const upstairs = await walkTo(17.3, 5, 25);
  assert.ok(Math.abs(upstairs.z - 2.8) < 0.01 && Math.abs(upstairs.x - 17.3) < 0.7, JSON.stringify(upstairs));
  await tab.shoot("playground-plan");
  await tab.press("3D");
  await tab.pass(0.05);
  await tab.shoot("playground-loft");
});

test("figures sit, nod, gesture and move their mouths as the core says", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  const seen = await tab.page.evaluate(async () => {
    const modules = await Promise.all(["core", "skeleton", "stances"].map((name) => import(`./src/${name}.js`)));
    const { Core, Run, Skeleton, Stances } = Object.assign({}, ...modules);
    const run = new Run(await Core.load("mingle.wasm"), await (await fetch("scenes/tavern.ron")).text());
    const [skeleton, stances] = [new Skeleton(), new Stances()];
    const seen = { mouth: 0, nod: 0, elbow: 0, seatedHead: 0, standingHead: 9 };
    while (run.time < 30) {
      const frame = run.advance(0.1, () => ({ markers: false }));
      for (const stance of stances.ofAgents(frame)) {
        skeleton.pose(stance, frame.time);
        const head = (skeleton.head.getWorldPosition(skeleton.head.position.clone()).z - stance.z) / stance.height;
        const [left, right] = skeleton.sides.map(({ forearm }) => forearm.rotation.y);
        if (stance.seated === 1) seen.seatedHead = Math.max(seen.seatedHead, head);
        if (stance.seated === 0) seen.standingHead = Math.min(seen.standingHead, head);
        if (stance.speaking) seen.mouth = Math.max(seen.mouth, stance.mouthOpen);
        else seen.nod = Math.max(seen.nod, -stance.nod);
        seen.elbow = Math.max(seen.elbow, left - right);
      }
    }
    return seen;
  });
  const sits = seen.seatedHead > 0.6 && seen.seatedHead < 0.72 && seen.standingHead > 0.85;
  assert.ok(sits && seen.mouth > 0.5 && seen.nod > 3 && seen.elbow > 0.4, JSON.stringify(seen));
});

test("in a scene without a user, the player starts among the people and faces them", async (t) => {
  const tab = await open(t, `${url}#quick-start`, PLAN);
  const insides = { corridor: [-8, 8, -1.2, 1.2], counterflow: [-2, 32, 0, 4], "walking-together": [-3, 10, -7, 7] };
  for (const [name, [left, right, bottom, top]] of Object.entries(insides)) {
    const { x, y, facing, agents } = await tab.page.evaluate(async (name) => {
      const { Core, Run } = await import("./src/core.js");
      const run = new Run(await Core.load("mingle.wasm"), await (await fetch(`scenes/${name}.ron`)).text());
      return { ...run.entrance, agents: run.latest.agents };
    }, name);
    assert.ok(x > left + 0.3 && x < right - 0.3 && y > bottom + 0.3 && y < top - 0.3, `${name}: ${x}, ${y}`);
    const isAhead = (it) => Math.cos(Math.atan2(it.y - y, it.x - x) - (facing * Math.PI) / 180) > 0.99;
    assert.ok(agents.some(isAhead), name);
  }
});

test("every built-in scene plays with every overlay, and has a caption", async (t) => {
  const { page, pass, text, choose } = await open(t, url, { ...SMALL, webgl: false });
  for (const overlay of await page.locator("#overlays label").all()) await overlay.click();
  const names = await page.locator("#scenes optgroup option").evaluateAll((all) => all.map(({ value }) => value));
  assert.ok(names.length >= 7);
  for (const name of names.reverse()) {
    await choose(name);
    await pass(0.5);
    assert.equal(await text("#clock"), "0:00.5", name);
    assert.match(await text("#inspector"), /^[1-9]\d* in the scene/, name);
    assert.match(await text("#caption"), /^[A-Z][^/]{30,}\.$/, name);
  }
});
