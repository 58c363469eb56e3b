// Makes the manual's pictures from the product itself: `node pictures.js SITE COMMAND FOLDER`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { launch, visit } from "./browser.js";
import { serve } from "./serve.js";

/** @import { Page } from "playwright-core" */

const MOST_BYTES = 2_000_000;
/** The part of the tavern that is filmed, and the time between its pictures, in seconds. */
const [START, END, STEP] = [1.5, 16, 0.1];

const [site, command, folder] = process.argv.slice(2);
const [browser, server] = [await launch(), await serve(site, 0)];
const scratch = mkdtempSync(join(tmpdir(), "mingle-"));
try {
  await shootPanorama(join(folder, "panorama.png"));
  await filmTavern(join(folder, "playground.gif"));
} finally {
  await browser.close();
  server.stop();
  rmSync(scratch, { recursive: true });
}

/** @param {string} file */
async function filmTavern(file) {
  const { page, pass } = await visit(browser, `${server.url}#tavern`, { viewport: { width: 780, height: 470 } });
  await showSceneAlone(page);
  await page.addStyleTag({ content: "#states { top: auto; bottom: 12px }" });
  await pass(START);
  const pictures = [];
  for (let time = START; time < END; time += STEP) {
    await pass(STEP);
    pictures.push(PNG.sync.read(await page.screenshot()));
  }
  const bytes = encode(pictures);
  if (bytes.length > MOST_BYTES)
    throw new Error(`${file} would have ${bytes.length} bytes; the limit is ${MOST_BYTES}`);
  writeFileSync(file, bytes);
}

/** @param {string} path */
async function shootPanorama(path) {
  const replay = join(scratch, "panorama.html");
  execFileSync(command, ["run", "examples/scenes/panorama.ron", "--replay", replay]);
  const { page, pass } = await visit(browser, pathToFileURL(replay).href, { viewport: { width: 1200, height: 480 } });
  await showSceneAlone(page);
  await pass(10);
  await page.screenshot({ path });
  await page.close();
}

/** @param {Page} page */
function showSceneAlone(page) {
  return page.addStyleTag({ content: "main { position: fixed; inset: 0; z-index: 1 } #hint { display: none }" });
}

/**
 * All pictures share a palette, and each is transparent wherever the one before will do.
 * @param {PNG[]} pictures
 */
function encode(pictures) {
  const sample = Buffer.concat(pictures.filter((_, index) => index % 30 === 0).map(({ data }) => data));
  const palette = gifenc.quantize(new Uint8Array(sample), 255);
  const [gif, clear] = [gifenc.GIFEncoder(), palette.length];
  /** @type {Uint8Array | undefined} */
  let before;
  for (const { data, width, height } of pictures) {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
    const changes = pixels.map((pixel, index) => (pixel === before?.[index] ? clear : pixel));
    const first = before ? {} : { palette: [...palette, [0, 0, 0]] };
    gif.writeFrame(changes, width, height, {
      ...first,
      delay: STEP * 1000,
      transparent: true,
      transparentIndex: clear,
      dispose: 1,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}
