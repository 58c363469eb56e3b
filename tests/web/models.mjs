// A level and a rigged character, as the files that a user would drop on the playground.

const FACES = [
  [0, 2, 3, 1],
  [4, 5, 7, 6],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 4, 6, 2],
  [1, 3, 7, 5],
];

function cornersOf(low, high) {
  return Array.from({ length: 8 }, (_, corner) =>
    low.map((least, axis) => ((corner >> axis) & 1 ? high[axis] : least)),
  );
}

/** A roofed hall of 16 by 12 m with a pillar and a stage, in OBJ with Y up. */
export function hall(unit = 1) {
  const boxes = [
    [
      [0, -0.2, -12],
      [16, 0, 0],
    ],
    [
      [-0.2, 4, -12.2],
      [16.2, 4.2, 0.2],
    ],
    [
      [-0.2, 0, -12],
      [0, 4, 0],
    ],
    [
      [16, 0, -12],
      [16.2, 4, 0],
    ],
    [
      [0, 0, -12.2],
      [16, 4, -12],
    ],
    [
      [0, 0, 0],
      [16, 4, 0.2],
    ],
    [
      [7.6, 0, -6.4],
      [8.4, 4, -5.6],
    ],
    [
      [11, 0, -12],
      [16, 0.3, -8],
    ],
  ];
  const lines = boxes.flatMap(([low, high]) => [
    ...cornersOf(low, high).map((corner) => `v ${corner.map((axis) => axis / unit).join(" ")}`),
    ...FACES.map((face) => `f ${face.map((corner) => corner - 8).join(" ")}`),
  ]);
  return Buffer.from(lines.join("\n"));
}

/** A floor of 10 by 10 m as glTF, with its buffer, which the file calls `data/yard.bin`. */
export function yard() {
  const buffer = Buffer.from(Float32Array.of(0, 0, 0, 0, 0, 10, 10, 0, 10, 0, 0, 0, 10, 0, 10, 10, 0, 0).buffer);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3", min: [0, 0, 0], max: [10, 0, 10] }],
    bufferViews: [{ buffer: 0, byteLength: buffer.length }],
    buffers: [{ uri: "data/yard.bin", byteLength: buffer.length }],
  });
  return { gltf: Buffer.from(json), buffer };
}

/** Each bone's name in VRM and in Mixamo, its parent, its joint and its box, in centimetres. It faces +Z in a T pose. */
const BONES = [
  ["hips", "Hips", undefined, [0, 95, 0], [-15, 88, -9], [15, 104, 9]],
  ["spine", "Spine", "hips", [0, 104, 0], [-17, 104, -10], [17, 150, 10]],
  ["head", "Head", "spine", [0, 154, 0], [-10, 154, -10], [10, 180, 11]],
  ...["Left", "Right"].flatMap((Side) => {
    const side = Side.toLowerCase();
    const limbs = [
      ["UpperLeg", "UpLeg", "hips", [9, 92, 0], [2, 50, -7], [16, 90, 7]],
      ["LowerLeg", "Leg", `${side}UpperLeg`, [9, 50, 0], [3, 8, -6], [15, 50, 6]],
      ["Foot", "Foot", `${side}LowerLeg`, [9, 8, 0], [3, 0, -6], [15, 8, 18]],
      ["UpperArm", "Arm", "spine", [21, 145, 0], [18, 140, -5], [48, 150, 5]],
      ["LowerArm", "ForeArm", `${side}UpperArm`, [48, 145, 0], [48, 141, -4], [73, 149, 4]],
      ["Hand", "Hand", `${side}LowerArm`, [73, 145, 0], [73, 143, -5], [88, 147, 5]],
    ];
    const mirror = ([x, y, z]) => [Side === "Left" ? x : -x, y, z];
    return limbs.map(([vrm, mixamo, parent, ...points]) => [side + vrm, Side + mixamo, parent, ...points.map(mirror)]);
  }),
];

/**
 * A skinned figure of boxes as binary glTF, with a blend shape that drops its chin. As VRM, its bones' names say
 * nothing. Like a real export, it is in centimetres, and its bones' axes are not the model's.
 */
export function figure({ isVrm = false, nameOf = (name) => `mixamorig:${name}` } = {}) {
  const [chunks, bufferViews, accessors] = [[], [], []];
  const accessor = (rows, type, Kind = Float32Array) => {
    const bytes = Buffer.from(Kind.from(rows.flat()).buffer);
    bufferViews.push({ buffer: 0, byteOffset: Buffer.concat(chunks).length, byteLength: bytes.length });
    chunks.push(bytes);
    const bound = (pick) =>
      type === "VEC3" ? [0, 1, 2].map((axis) => pick(...rows.map((row) => row[axis]))) : undefined;
    const componentType = Kind === Float32Array ? 5126 : 5123;
    const [bufferView, count] = [bufferViews.length - 1, rows.length];
    return accessors.push({ bufferView, componentType, count, type, min: bound(Math.min), max: bound(Math.max) }) - 1;
  };
  const vertices = BONES.flatMap(([, , , , low, high], bone) =>
    FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]).map((corner) => ({ at: cornersOf(low, high)[corner], bone })),
  );
  const attributes = {
    POSITION: accessor(
      vertices.map(({ at }) => at),
      "VEC3",
    ),
    JOINTS_0: accessor(
      vertices.map(({ bone }) => [bone, 0, 0, 0]),
      "VEC4",
      Uint16Array,
    ),
    WEIGHTS_0: accessor(
      vertices.map(() => [1, 0, 0, 0]),
      "VEC4",
    ),
  };
  const chin = accessor(
    vertices.map(({ at: [, y, z] }) => [0, y === 154 && z > 0 ? -6 : 0, 0]),
    "VEC3",
  );
  // Every bone is turned a quarter about Z.
  const local = ([x, y, z]) => [y, -x, z];
  const unbind = BONES.map(([, , , joint]) => [
    0,
    -1,
    0,
    0,
    1,
    0,
    0,
    0,
    0,
    0,
    1,
    0,
    ...local(joint).map((it) => -it),
    1,
  ]);
  const nodes = BONES.map(([vrm, mixamo, parent, joint], index) => {
    const origin = BONES.find(([name]) => name === parent)?.[3];
    const children = [...BONES.keys()].filter((child) => BONES[child][2] === vrm);
    return {
      name: isVrm ? `node${index}` : nameOf(mixamo, index),
      translation: origin ? local(joint.map((axis, at) => axis - origin[at])) : joint,
      rotation: origin ? undefined : [0, 0, Math.SQRT1_2, Math.SQRT1_2],
      children: children.length > 0 ? children : undefined,
    };
  });
  const skins = [{ joints: [...BONES.keys()], inverseBindMatrices: accessor(unbind, "MAT4") }];
  const VRMC_vrm = {
    specVersion: "1.0",
    meta: { name: "Boxes", authors: ["Mingle's tests"], licenseUrl: "https://vrm.dev/licenses/1.0/" },
    humanoid: { humanBones: Object.fromEntries(BONES.map(([name], node) => [name, { node }])) },
    expressions: { preset: { aa: { morphTargetBinds: [{ node: BONES.length, index: 0, weight: 1 }] } } },
  };
  const binary = Buffer.concat(chunks);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, BONES.length] }],
    nodes: [...nodes, { name: "body", mesh: 0, skin: 0 }],
    materials: [
      { doubleSided: true, pbrMetallicRoughness: { baseColorFactor: [0.9, 0.3, 0.1, 1], metallicFactor: 0 } },
    ],
    meshes: [
      {
        primitives: [{ attributes, material: 0, targets: [{ POSITION: chin }] }],
        extras: { targetNames: [isVrm ? "shape" : "jawOpen"] },
      },
    ],
    ...{ skins, accessors, bufferViews, buffers: [{ byteLength: binary.length }] },
    ...(isVrm ? { extensionsUsed: ["VRMC_vrm"], extensions: { VRMC_vrm } } : {}),
  });
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const header = words(0x46546c67, 2, 28 + text.length + binary.length, text.length, 0x4e4f534a);
  return Buffer.concat([header, text, words(binary.length, 0x004e4942), binary]);
}
