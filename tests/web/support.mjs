// What both pages' tests share. `cargo xtask playground-check` sets the environment.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { launch, visit } from "../../examples/web/tools/browser.js";

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

export const scratch = (name) => join(process.env.MINGLE_SCRATCH, name);

/** Opens a page for one test, which fails if the page logs any error. */
export async function open(test, url, device = DESKTOP) {
  const { page, errors, pass } = await visit(browser, url, device);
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
    middle,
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
