// What both pages' tests share. `cargo xtask playground-check` sets the environment.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { launch, visit } from "../../examples/web/tools/browser.js";

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PLAN = { ...DESKTOP, webgl: false };
export const SMALL = { viewport: { width: 900, height: 520 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export const browser = await launch();
after(() => browser.close());

export const scratch = (name) => join(process.env.MINGLE_SCRATCH, name);

/** Opens a page for one test, which fails if the page logs any error. */
export async function open(test, url, device = DESKTOP) {
  const { page, errors, pass, start } = await visit(browser, url, device);
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(errors, []);
  });
  const middle = async () => {
    const { x, y, width, height } = await page.locator("#plan").boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    page,
    pass,
    errors,
    middle,
    reload: () => page.reload().then(start),
    source: () => page.locator("#text").inputValue(),
    /** Chooses a scene in the list, and waits for its text. */
    async choose(name) {
      const before = await page.locator("#text").inputValue();
      await page.locator("#scenes").selectOption(name);
      await page.waitForFunction((old) => document.getElementById("text").value !== old, before, { polling: 20 });
    },
    /** Selects an agent by its name. */
    async find(name) {
      await page.locator("#finder").fill(name);
      await page.locator("#finder").blur();
      await pass(0);
    },
    text: (selector) => page.locator(selector).innerText(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    shoot: (name) => page.screenshot({ path: scratch(`${name}.png`) }),
    picture: () => page.locator("#plan").evaluate((canvas) => canvas.toDataURL()),
    isTooWide: () => page.evaluate(() => document.documentElement.scrollWidth > screen.width),
    /** Clicks so many pixels from the middle of the picture. */
    async click(right, down) {
      const { x, y } = await middle();
      await (device.hasTouch ? page.touchscreen.tap(x + right, y + down) : page.mouse.click(x + right, y + down));
      await pass(0.05);
    },
  };
}
