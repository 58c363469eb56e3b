// The user's own files: scenes, levels, a character and a sound.

import { find } from "viewer/dom.js";
import { tell } from "./notice.js";
import { Voice } from "./voice.js";

/** @import { Frame } from "viewer/frame.js" */
/** @import { Character } from "./character.js" */
/** @import { Core, Input, Lips } from "./core.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Views } from "./views.js" */
/** @typedef {{name: string, character?: Character, lips: Lips}} Star The agent who has the character and the sound. */

/** The largest scene, and the largest other file, in MiB. The command takes larger ones. */
const [LARGEST_SCENE, LARGEST_FILE] = [8, 256];
/** The scene that shows the star at close range, and the time that it takes to walk to its place there. */
const REHEARSAL = { scene: "rehearsal", seconds: 5 };
const KINDS = {
  scene: /\.(ron|txt)$/i,
  model: /\.(obj|gltf|glb|vrm)$/i,
  sound: /\.(wav|mp3|ogg|oga|opus|flac|m4a|aac|webm)$/i,
  companion: /\.(bin|mtl|png|jpe?g|webp)$/i,
};

export class Assets {
  /** @type {Map<string, File>} Buffers and textures, by name. */
  #companions = new Map();
  /** @type {string | undefined} The name of the last level. */
  #level;
  /** @type {Character | undefined} */
  #character;
  /** @type {string | undefined} */
  starName;
  /** Whether the user has selected the star. */
  #isChosen = false;
  #up = find("up", HTMLSelectElement);
  #unit = find("unit", HTMLSelectElement);

  /** @param {{core: Core, shelf: Shelf, editor: Editor, views: Views, reveal: () => void}} page */
  constructor(page) {
    this.page = page;
    this.voice = new Voice(page.core, find("say", HTMLButtonElement));
    for (const picker of ["assets", "open"].map((id) => find(id, HTMLInputElement))) {
      picker.onchange = async () => {
        await this.#take([...(picker.files ?? [])]);
        picker.value = "";
      };
    }
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("is-dropping", type === "dragover");
        if (type === "drop") this.#take([...event.dataTransfer.files]);
      });
    }
    this.#up.onchange = this.#unit.onchange = () => {
      const name = this.#level;
      if (name) this.#report("level", name, () => this.#people(name));
    };
  }

  /**
   * Casts the star, who is the selected agent or else stays the same, and lets its sound play on.
   * @param {number} seconds
   * @param {Frame} frame
   * @param {string | undefined} selected
   * @returns {Input["voice"]}
   */
  advance(seconds, frame, selected) {
    const named = (/** @type {string | undefined} */ wanted) => frame.agents.find(({ name }) => name === wanted);
    this.starName = (named(selected) ?? named(this.starName) ?? frame.agents[0])?.name;
    this.#isChosen = selected !== undefined && selected === this.starName;
    const time = this.voice.advance(seconds);
    return time === undefined || this.starName === undefined ? undefined : [this.starName, time];
  }

  /**
   * @param {Frame} frame
   * @returns {Star | undefined}
   */
  star(frame) {
    const [name, character, { time }] = [this.starName, this.#character, this.voice];
    if (name === undefined || (!character && time === undefined)) return undefined;
    const murmur = frame.expressions.find((each) => each.name === name)?.mouthOpen ?? 0;
    return { name, character, lips: this.page.core.ask(time === undefined ? { murmur } : { lips: time }).lips };
  }

  /** @param {File[]} files */
  async #take(files) {
    const { core, shelf } = this.page;
    const of = (/** @type {RegExp} */ kind) => files.filter(({ name }) => kind.test(name));
    const scenes = of(KINDS.scene);
    for (const file of of(KINDS.companion)) {
      await this.#report("level", file.name, async () => {
        this.#companions.set(file.name, file);
        if (/\.bin$/i.test(file.name)) core.ask({ keep: file.name }, await read(file, LARGEST_FILE));
        if (files.length === 1) return "is kept. Now drop the model that uses it.";
      });
    }
    for (const file of of(KINDS.model)) await this.#takeModel(file, scenes.length > 0);
    for (const file of scenes) {
      await this.#report("scene", file.name, async () => {
        await shelf.add(file.name, core.ask({ decode: {} }, await read(file, LARGEST_SCENE)).text);
      });
    }
    for (const file of of(KINDS.sound)) {
      await this.#report("sound", file.name, async () => {
        const seconds = await this.voice.hear(await read(file, LARGEST_FILE));
        const isCast = this.#isChosen || shelf.isOwnFileOpen || shelf.list.value === REHEARSAL.scene;
        if (!isCast) await shelf.open(REHEARSAL.scene);
        this.voice.say(isCast ? 0 : REHEARSAL.seconds);
        return `lasts ${seconds.toFixed(1)} s. The selected agent speaks it, or else the first.`;
      });
    }
    const stranger = files.find(({ name }) => !Object.values(KINDS).some((kind) => kind.test(name)));
    const advice = "Export a level as OBJ or glTF, a character as glTF or VRM, and a sound as WAV, MP3, Ogg or FLAC.";
    if (stranger) tell(`${stranger.name} is of a kind that this page cannot read. ${advice}`);
  }

  /**
   * A model with a skin is a character, and any other is a level.
   * @param {File} file
   * @param {boolean} comesWithScene
   */
  async #takeModel(file, comesWithScene) {
    const { core, shelf, editor, views } = this.page;
    const { skins, extensionsRequired } = await contentsOf(file);
    const isCharacter = /\.vrm$/i.test(file.name) || Boolean(skins?.length);
    await this.#report(isCharacter ? "character" : "level", file.name, async () => {
      const bytes = await read(file, LARGEST_FILE);
      if (isCharacter) {
        if (!views.showStage()) throw new Error("this browser has no WebGL to draw it with");
        if (/draco|basisu/.test(`${extensionsRequired}`))
          throw new Error("it is compressed. Export it without Draco or KTX2");
        const character = await (await import("./character.js")).Character.load(bytes, this.#companions);
        this.#character?.dispose();
        this.#character = character;
        if (!this.#isChosen && !shelf.isOwnFileOpen) await shelf.open(REHEARSAL.scene);
        return `plays the selected agent, or else the first. ${character.remark}`;
      }
      core.ask({ keep: file.name }, bytes);
      const isAwaited = !editor.isInStep && editor.text.includes(`${file.name}"`);
      if (isAwaited) editor.play();
      if (isAwaited || comesWithScene) return "is given to the scene that names it.";
      this.#level = file.name;
      return this.#people(file.name);
    });
  }

  /** @param {string} file */
  async #people(file) {
    tell(`Baking ${file}…`);
    // The notice is painted before the bake takes the thread.
    await new Promise((resolve) => setTimeout(resolve, 50));
    const people = { file, up: this.#up.value, scale: Number(this.#unit.value) };
    await this.page.shelf.add(file.replace(/\.\w+$/, ".ron"), this.page.core.ask({ people }).text);
    return "is baked, and its walkable ground is tinted. If it looks wrong, choose its up axis and unit.";
  }

  /**
   * Says what came of a file, in the panel of its kind.
   * @param {"scene" | "level" | "character" | "sound"} kind
   * @param {string} name
   * @param {() => Promise<string | void>} work Gives the rest of a sentence that begins with the name.
   */
  async #report(kind, name, work) {
    /** @type {(textContent: string, className: string) => void} */
    const show = (textContent, className) => {
      Object.assign(find(kind === "scene" ? "verdict" : `${kind}-status`, HTMLElement), { textContent, className });
      if (kind !== "scene") this.page.reveal();
    };
    try {
      const outcome = await work();
      if (outcome) show(`${name} ${outcome}`, "");
    } catch (error) {
      const why = `${name} cannot be used: ${error instanceof Error ? error.message : error}`;
      show(kind === "level" ? `${why}. Check its up axis and unit, too.` : why, "trouble");
      tell(why);
    }
  }
}

/**
 * @param {File} file
 * @param {number} limit In MiB.
 */
function read(file, limit) {
  if (file.size > limit * 2 ** 20) throw new Error(`it is larger than this page's limit of ${limit} MiB`);
  return file.arrayBuffer();
}

/**
 * A glTF file's JSON. A file that has none is left to its reader, which says what is wrong.
 * @param {File} file
 * @returns {Promise<{skins?: object[], extensionsRequired?: string[]}>}
 */
async function contentsOf(file) {
  if (/\.obj$/i.test(file.name) || file.size > LARGEST_FILE * 2 ** 20) return {};
  try {
    // A binary file has the length of its JSON at byte 12, and the JSON from byte 20.
    const length = new DataView(await file.slice(12, 16).arrayBuffer()).getUint32(0, true);
    return { ...JSON.parse(await (/\.gltf$/i.test(file.name) ? file : file.slice(20, 20 + length)).text()) };
  } catch {
    return {};
  }
}
