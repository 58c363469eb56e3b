// The user's own character, from glTF or VRM.
//
// It is retargeted in model space: each bone gets the rotation that the skeleton's joint has from its rest pose, after
// the rotation that makes that limb hang down. So the bones' own axes do not matter, nor does a T or an A pose.

import { VRMLoaderPlugin, VRMUtils } from "@pixiv/three-vrm";
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clamp, radians } from "viewer/frame.js";
import { Face } from "./face.js";
import { bonesOf } from "./rig.js";
import { HEIGHT, HIPS, joint, Skeleton, THIGH } from "./skeleton.js";

/** @import { VRM } from "@pixiv/three-vrm" */
/** @import { Lips } from "./core.js" */
/** @import { Stance } from "./skeleton.js" */

const [UP, DOWN] = [new THREE.Vector3(0, 0, 1), new THREE.Vector3(0, 0, -1)];
/** How far a jaw bone opens, in radians. */
const JAW = 0.3;
/** The share of the core's eye angle that a character's eyes take, since stylised eyes leave their sockets early. */
const EYE_SHARE = 0.4;

export class Character {
  /** It stands on the agent's feet and faces +x, as the skeleton does. */
  #body = new THREE.Group();
  #skeleton = new Skeleton();
  #eyes = joint(this.#skeleton.head, 0, 0, 0);
  #jaw = joint(this.#skeleton.head, 0, 0, 0);
  /** @type {{bone: THREE.Object3D, driver: THREE.Object3D, rest: THREE.Quaternion}[]} Parents come first. */
  #links = [];
  #time = 0;

  /**
   * @param {ArrayBuffer} bytes
   * @param {Map<string, File>} companions The buffers and textures that it may name. Nothing else is fetched.
   */
  static async load(bytes, companions) {
    /** @type {string[][]} */
    const [urls, missing] = [[], []];
    const manager = new THREE.LoadingManager().setURLModifier((url) => {
      if (/^(data|blob):/.test(url)) return url;
      const name = decodeURIComponent(url.replace(/.*\//, ""));
      const file = companions.get(name);
      if (!file) missing.push(name);
      urls.push(URL.createObjectURL(file ?? new Blob()));
      return urls[urls.length - 1];
    });
    const loader = new GLTFLoader(manager)
      .setMeshoptDecoder(MeshoptDecoder)
      .register((parser) => new VRMLoaderPlugin(parser));
    const gltf = await loader.parseAsync(bytes, "").catch((/** @type {Error} */ error) => error);
    for (const url of urls) URL.revokeObjectURL(url);
    if (missing.length > 0) throw new Error(`it needs ${[...new Set(missing)].join(", ")}. Drop them all together`);
    if (!(gltf instanceof Error)) return new Character(gltf.scene, gltf.userData.vrm ?? undefined);
    throw new Error(`it is not whole glTF: ${gltf.message}`);
  }

  /**
   * @param {THREE.Object3D} model
   * @param {VRM | undefined} vrm
   */
  constructor(model, vrm) {
    const bones = bonesOf(model, vrm);
    this.vrm = vrm;
    this.face = new Face(model, vrm);
    const mouth = this.face.label ?? (bones.jaw && "jaw bone");
    /** What the user should know about it. */
    this.remark = mouth
      ? `Its lips move by its ${mouth}.`
      : "It has no jaw bone or known mouth shapes, so its lips stay still.";
    model.traverse((part) => Object.assign(part, { castShadow: true, frustumCulled: false }));

    const at = (/** @type {string} */ name) => bones[name]?.getWorldPosition(new THREE.Vector3());
    const between = (/** @type {string} */ from, /** @type {string} */ to) =>
      at(to)
        ?.sub(at(from) ?? UP)
        .normalize();
    const pelvis = /** @type {THREE.Object3D} */ (bones.hips);
    this.holder = new THREE.Group().add(model);
    this.#body.add(this.holder);
    stand(this.holder, between("rightUpperLeg", "leftUpperLeg") ?? UP, between("hips", "head") ?? UP, pelvis);
    this.restHeight = this.holder.position.z;
    /** How far its hips sink to sit, as a share of how far the skeleton's do. */
    this.sinking = ((at("leftUpperLeg")?.z ?? HIPS) - (HIPS - THIGH)) / THIGH;

    const { root, torso, head, sides } = this.#skeleton;
    /** @type {(name: string, driver: THREE.Object3D, toward?: THREE.Vector3) => void} */
    const link = (name, driver, toward = DOWN) => {
      const bone = bones[name];
      const hang = new THREE.Quaternion().setFromUnitVectors(toward, DOWN);
      if (bone)
        this.#links.push({ bone, driver, rest: hang.multiply(bone.getWorldQuaternion(new THREE.Quaternion())) });
    };
    link("spine", torso);
    link("head", head);
    if (!this.face.label) link("jaw", this.#jaw);
    for (const [index, side] of ["left", "right"].entries()) {
      const [{ thigh, shin, arm, forearm }, upperArm] = [sides[index], between(`${side}UpperArm`, `${side}LowerArm`)];
      link(`${side}UpperLeg`, thigh, between(`${side}UpperLeg`, `${side}LowerLeg`));
      link(`${side}LowerLeg`, shin, between(`${side}LowerLeg`, `${side}Foot`));
      link(`${side}Foot`, root);
      link(`${side}UpperArm`, arm, upperArm);
      link(`${side}LowerArm`, forearm, between(`${side}LowerArm`, `${side}Hand`) ?? upperArm);
      link(`${side}Eye`, this.#eyes);
    }
  }

  /**
   * @param {Stance} stance
   * @param {number} time
   * @param {Lips} lips
   * @returns {THREE.Object3D} The posed body.
   */
  pose(stance, time, lips) {
    const { root, hips } = this.#skeleton;
    this.#skeleton.pose(stance, time);
    this.#eyes.rotation.z = EYE_SHARE * radians(stance.eyeYaw);
    this.#jaw.rotation.y = JAW * lips.open.MouthOpen;
    root.scale.setScalar(stance.height / HEIGHT);
    this.#body.position.copy(root.position);
    this.#body.quaternion.copy(root.quaternion);
    this.#body.scale.copy(root.scale);
    this.holder.position.z = this.restHeight + (hips.position.z - HIPS) * this.sinking;
    const parent = new THREE.Quaternion();
    for (const { bone, driver, rest } of this.#links) {
      bone.parent?.getWorldQuaternion(parent);
      driver.getWorldQuaternion(bone.quaternion).multiply(rest).premultiply(parent.invert());
    }
    this.face.show(lips, stance.blink);
    this.#body.updateMatrixWorld();
    this.vrm?.expressionManager?.update();
    this.vrm?.nodeConstraintManager?.update();
    // Hair and clothes swing. They are put at rest after a jump in time.
    const seconds = time - this.#time;
    if (Math.abs(seconds) > 0.3) this.vrm?.springBoneManager?.reset();
    else this.vrm?.springBoneManager?.update(clamp(seconds, 0, 0.05));
    this.#time = time;
    return this.#body;
  }

  dispose() {
    VRMUtils.deepDispose(this.#body);
  }
}

/**
 * Turns, scales and moves a model so that it stands at the origin as the skeleton does.
 * @param {THREE.Object3D} holder
 * @param {THREE.Vector3} left
 * @param {THREE.Vector3} spine A spine leans a little, so up is the axis that is nearest to it.
 * @param {THREE.Object3D} hips
 */
function stand(holder, left, spine, hips) {
  const up = spine.round().normalize();
  const ahead = left.clone().cross(up).normalize();
  holder.quaternion.setFromRotationMatrix(new THREE.Matrix4().makeBasis(ahead, up.clone().cross(ahead), up)).invert();
  holder.updateMatrixWorld(true);
  const { min, max } = new THREE.Box3().setFromObject(holder, true);
  const scale = HEIGHT / (max.z - min.z);
  if (!(scale > 0 && scale < Infinity)) throw new Error("it has no mesh");
  const { x, y } = hips.getWorldPosition(new THREE.Vector3());
  holder.position.set(-x, -y, -min.z).multiplyScalar(scale);
  holder.scale.setScalar(scale);
  holder.updateMatrixWorld(true);
}
