import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, open, PHONE, scratch } from "./support.mjs";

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
  await drawn.page.screenshot({ path: image });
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
});
