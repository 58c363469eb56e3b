// Headless Chromium, with pages whose time passes only when told to. A slow machine then sees
// just what a fast one does.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("Chromium is not on the PATH: install it, or set CHROMIUM to its program");
  // WebGL in software, for machines without a graphics card.
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {BrowserContextOptions & {webgl?: boolean}} device Without WebGL a page starts much sooner.
 */
export async function visit(browser, url, { webgl = true, ...device }) {
  const page = await (await browser.newContext(device)).newPage();
  /** @type {string[]} */
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript(holdAnimation, webgl);
  await page.goto(url);
  /** Waits for the page's first picture. */
  async function start() {
    const hasStarted = () => Reflect.get(globalThis, "hasAnimation")();
    await page.waitForFunction(hasStarted, null, { polling: 50 }).catch((cause) => {
      throw new Error(`${url} did not start: ${errors.join("\n")}`, { cause });
    });
    await pass(0);
  }
  /**
   * Lets the page's time pass, with a picture for each `step` seconds of it.
   * @param {number} seconds
   */
  async function pass(seconds, step = 0.25) {
    await page.evaluate(`passTime(${Math.max(Math.round(seconds / step), 1)}, ${Math.min(step, seconds)})`);
  }
  await start();
  return { page, errors, pass, start };
}

/**
 * Runs in the page. Playwright's own waiting happens in another world, and is not held. WebGL in software is
 * slow, so of the pictures that pass, only the last is really drawn.
 * @param {boolean} hasWebgl
 */
function holdAnimation(hasWebgl) {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let [now, isDrawn] = [0, true];
  /** @type {(holder: object, name: string, isWanted: (first: unknown) => boolean) => void} */
  const gate = (holder, name, isWanted) => {
    const original = Reflect.get(holder, name);
    Reflect.set(holder, name, function (/** @type {unknown[]} */ ...values) {
      // @ts-expect-error: it is called as a method.
      return isWanted(values[0]) ? original.apply(this, values) : null;
    });
  };
  gate(HTMLCanvasElement.prototype, "getContext", (kind) => hasWebgl || kind === "2d");
  for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    gate(WebGL2RenderingContext.prototype, name, () => isDrawn);
  }
  Object.assign(globalThis, {
    requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => waiting.push(callback),
    hasAnimation: () => waiting.length > 0,
    passTime(/** @type {number} */ pictures, /** @type {number} */ seconds) {
      for (let picture = 1; picture <= pictures; picture++) {
        [now, isDrawn] = [now + seconds * 1000, picture === pictures && seconds > 0];
        for (const callback of waiting.splice(0)) callback(now);
      }
    },
  });
}
