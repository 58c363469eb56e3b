import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { serve } from "../../examples/web/tools/serve.js";
import { figure, hall, yard } from "./models.mjs";
import { open, SMALL } from "./support.mjs";

const { url, stop } = await serve(process.env.MINGLE_SITE, 0);
after(stop);

/** Drops a file on the page, and waits for the page to say these words about it. */
async function drop({ page }, name, bytes, words) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]],
  );
  await page.locator("[role=status]", { hasText: name }).filter({ hasText: words }).first().waitFor();
}

/** Records, for each picture, where the character's parts are in its agent's own axes. */
function watchCharacter({ page }) {
  return page.evaluate(async () => {
    const [{ Character }, { Vector3 }] = await Promise.all([import("./src/character.js"), import("three")]);
    const { pose } = Character.prototype;
    globalThis.samples = [];
    Character.prototype.pose = function (stance, ...rest) {
      const body = pose.call(this, stance, ...rest);
      const mesh = body.getObjectByProperty("isSkinnedMesh", true);
      const at = (bone, ...offset) => body.worldToLocal(mesh.skeleton.bones[bone].localToWorld(new Vector3(...offset)));
      const nose = at(2, 0, 0, 10).sub(at(2));
      globalThis.samples.push({
        ...{ speed: stance.speed, speaking: stance.speaking, mouth: mesh.morphTargetInfluences[0] },
        ...{ leftFoot: at(5), rightFoot: at(11), leftHand: at(8), crown: at(2).z },
        gazeError: (Math.atan2(nose.y, nose.x) * 180) / Math.PI - stance.torsoYaw - stance.headYaw,
        gaze: stance.torsoYaw + stance.headYaw,
      });
      return body;
    };
  });
}

const takeSamples = ({ page }) => page.evaluate(() => globalThis.samples.splice(0));
const most = (samples, measure) => Math.max(...samples.map(measure));

test("a dropped level is baked and peopled, and one that cannot be is explained", async (t) => {
  const tab = await open(t, `${url}#quick-start`, SMALL);
  await drop(tab, "hall.obj", hall(), "is baked");
  const heights = [...(await tab.source()).matchAll(/(?:at|to): \(\S+, \S+, (\S+?)\)/g)].map(([, z]) => Number(z));
  assert.ok(heights.length > 20 && heights.every((z) => z < 0.5), "nobody is put on the roof");
  await tab.pass(10);
  await tab.shoot("playground-level");
  await tab.press("Tune");
  assert.match(await tab.text("#events"), /chat1-2 joins chat1.*walker\d+ arrives/s);
  assert.doesNotMatch(await tab.text("#events"), /no route|no ground/);

  await drop(tab, "yard.gltf", yard().gltf, /yard.bin.*drop it here too/);
  await drop(tab, "yard.bin", yard().buffer, "is kept");
  await drop(tab, "yard.gltf", yard().gltf, "is baked");
  await tab.page.getByLabel("The level's unit").selectOption("0.01");
  await tab.page.locator("#level-status.trouble").waitFor();
  await drop(tab, "small.obj", hall(0.01), "is baked");
  await drop(tab, "broken.obj", Buffer.from("v 0 0 0\nf 1 2 9"), "cannot be used");
  await drop(tab, "broken.glb", figure().subarray(0, 500), "cannot be used");
  await drop(tab, "town.fbx", Buffer.from("Kaydara"), "Export a level as OBJ or glTF");
  assert.match(await tab.source(), /small.obj/, "a file that is refused changes nothing");

  await tab.reload();
  assert.match(await tab.text("#fault"), /"small.obj": this page has no such file/);
  await drop(tab, "small.obj", hall(0.01), "is given to the scene");
  assert.equal(await tab.page.locator("#fault").isVisible(), false);
});

test("a dropped character walks, looks and speaks, and its lips follow a dropped sound", async (t) => {
  const tab = await open(t, `${url}#quick-start`, SMALL);
  await watchCharacter(tab);
  for (const [name, isVrm, lips] of [
    ["boxes.glb", false, "ARKit shapes"],
    ["boxes.vrm", true, "vowel shapes"],
  ]) {
    await drop(tab, name, figure({ isVrm }), `Its lips move by its ${lips}`);
    await tab.pass(9, 0.2);
    const samples = await takeSamples(tab);
    const walking = samples.filter(({ speed }) => speed > 0.5);
    for (const side of [1, -1]) assert.ok(most(walking, (it) => side * (it.leftFoot.x - it.rightFoot.x)) > 0.2, name);
    assert.ok(
      samples.every((it) => it.leftFoot.y > it.rightFoot.y && it.crown > 1.4 && it.crown < 1.55),
      name,
    );
    assert.ok(samples[0].leftHand.z < 1 && samples[0].leftFoot.z < 0.12, "it stands, and its T pose's arms hang down");
    assert.ok(most(samples, (it) => Math.abs(it.gaze)) > 15 && most(samples, (it) => Math.abs(it.gazeError)) < 1, name);
    assert.ok(
      most(
        samples.filter((it) => it.speaking),
        (it) => it.mouth,
      ) > 0.3,
      name,
    );
  }
  await tab.shoot("playground-character");

  await drop(tab, "ah-bee.flac", readFileSync("tests/faces/samples/ah-bee.flac"), "lasts");
  await tab.pass(0.8, 0.02);
  const said = (await takeSamples(tab)).slice(3);
  assert.ok(
    said.every(({ speaking }) => speaking),
    "it takes the turn",
  );
  const widest = said.findIndex(({ mouth }) => mouth > 0.5);
  assert.ok(
    widest >= 0 && said.slice(widest).some(({ mouth }) => mouth < 0.1),
    "it opens for the ah, and shuts for the b",
  );

  await drop(tab, "noise.wav", Buffer.from("not a sound"), "cannot decode it");
  await drop(
    tab,
    "odd.glb",
    figure({ nameOf: (_, index) => `joint${index}` }),
    "none of its 15 bones is named as its hips",
  );
  await drop(tab, "cut.vrm", figure({ isVrm: true }).subarray(0, 900), "it is not whole glTF");
});
