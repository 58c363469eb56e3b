// Moves a character's lips and eyelids, with whichever blend shapes it has.

import * as THREE from "three";

/** @import { VRM } from "@pixiv/three-vrm" */
/** @import { Lips } from "./core.js" */

/** @type {[set: keyof Lips, shape: string, label: string][]} A rig has a set if it has that shape. The best is first. */
const SETS = [
  ["visemes", "pp", "visemes"],
  ["arkit", "jawopen", "ARKit shapes"],
  ["vrm", "aa", "vowel shapes"],
  ["open", "mouthopen", "MouthOpen shape"],
];
/** Ready Player Me and VRChat have these names for three of the visemes. */
const ALIASES = new Map([
  ["i", "ih"],
  ["o", "oh"],
  ["u", "ou"],
]);

export class Face {
  /** @type {Map<string, ((weight: number) => void)[]>} What sets each shape, by its name in lower case. */
  #shapes = new Map();

  /**
   * @param {THREE.Object3D} model
   * @param {VRM | undefined} vrm
   */
  constructor(model, vrm) {
    const manager = vrm?.expressionManager;
    for (const { expressionName: name } of manager?.expressions ?? []) {
      this.#add(name, (weight) => manager?.setValue(name, weight));
    }
    model.traverse((mesh) => {
      if (manager || !(mesh instanceof THREE.Mesh)) return;
      for (const [name, index] of Object.entries(mesh.morphTargetDictionary ?? {})) {
        this.#add(name, (weight) => mesh.morphTargetInfluences?.fill(weight, index, index + 1));
      }
    });
    const [set, , label] = SETS.find(([, shape]) => this.#shapes.has(shape)) ?? [];
    this.set = set;
    /** What moves the lips, if anything does. */
    this.label = label;
  }

  /**
   * @param {Lips} lips
   * @param {number} blink
   */
  show(lips, blink) {
    const lids = { blink, eyeBlinkLeft: blink, eyeBlinkRight: blink };
    for (const [name, weight] of [this.set ? lips[this.set] : {}, lids].flatMap(Object.entries)) {
      for (const setWeight of this.#shapes.get(name.toLowerCase()) ?? []) setWeight(weight);
    }
  }

  /**
   * @param {string} name Such as `jawOpen`, `viseme_PP` or `blendShape1.eyeBlink_L`.
   * @param {(weight: number) => void} setWeight
   */
  #add(name, setWeight) {
    const bare = name.toLowerCase().replace(/^(.*\.)?(viseme_|v_)?/, "");
    const key = (ALIASES.get(bare) ?? bare).replace(/_l$/, "left").replace(/_r$/, "right").replaceAll("_", "");
    this.#shapes.set(key, [...(this.#shapes.get(key) ?? []), setWeight]);
  }
}
