// Finds the bones of a humanoid in a glTF skeleton, by the names that common tools give them.

/** @import * as THREE from "three" */
/** @import { VRM, VRMHumanBoneName } from "@pixiv/three-vrm" */
/** @typedef {Record<string, THREE.Object3D | undefined>} Bones By their names in VRM, such as `leftUpperArm`. */

/** Each bone's names without their side, as VRM, Mixamo, Unreal, Rigify and 3ds Max have them. */
const CENTRAL = {
  hips: /^(hips?|pelvis)$/,
  spine: /^(spine|abdomen|torso)\d*$/,
  head: /^head$/,
  jaw: /^jaw$/,
};
const SIDED = {
  UpperLeg: /^(upperleg|upleg|thigh)$/,
  LowerLeg: /^(lowerleg|leg|calf|shin|knee)$/,
  Foot: /^(foot|ankle)$/,
  UpperArm: /^(upperarm|arm)$/,
  LowerArm: /^(lowerarm|forearm|elbow)$/,
  Hand: /^(hand|wrist)$/,
  Eye: /^eye$/,
};
const PREFIXES = /^(mixamorig\d*|def|j|bip\d*|c|cc|base|armature)$/;
const NEEDED = /^(hips|head|(left|right)(Upper|Lower)(Leg|Arm))$/;

/**
 * @param {THREE.Object3D} model
 * @param {VRM | undefined} vrm
 * @returns {Bones}
 * @throws If a bone that is needed is missing.
 */
export function bonesOf(model, vrm) {
  const patterns = [
    ...Object.entries(CENTRAL).map(([name, pattern]) => ({ name, side: "", pattern })),
    ...["left", "right"].flatMap((side) =>
      Object.entries(SIDED).map(([part, pattern]) => ({ name: side + part, side, pattern })),
    ),
  ];
  const found = model.getObjectsByProperty("isBone", true).map((bone) => ({ bone, ...parse(bone) }));
  /** @type {Bones} */
  const bones = {};
  for (const { name, side, pattern } of patterns) {
    bones[name] = vrm
      ? (vrm.humanoid.getRawBoneNode(/** @type {VRMHumanBoneName} */ (name)) ?? undefined)
      : found.find((it) => it.side === side && pattern.test(it.part))?.bone;
  }
  const missing = Object.keys(bones).filter((name) => NEEDED.test(name) && !bones[name]);
  if (missing.length === 0) return bones;
  const advice = "Name the bones as VRM, Mixamo or Unreal do, or export the character as VRM";
  throw new Error(`none of its ${found.length} bones is named as its ${missing.join(", ")}. ${advice}`);
}

/**
 * A bone's side, and the rest of its name without any tool's prefix.
 * @param {THREE.Object3D} bone
 */
function parse({ name, userData }) {
  // The loader takes dots and colons out of a name, and keeps the original here.
  const spaced = String(userData.name ?? name).replace(/([a-z])([A-Z])/g, "$1 $2");
  const words = spaced.toLowerCase().split(/[^a-z\d]+/);
  const side = ["left", "right"].find((it) => words.includes(it) || words.includes(it[0])) ?? "";
  const rest = words.filter((word) => !PREFIXES.test(word) && !/^(left|right|l|r|\d+)$/.test(word));
  return { side, part: rest.join("") };
}
