// Runs the WebAssembly build of mingle-digest as a program: `node run.mjs mingle-digest.wasm`.

import { readFile } from "node:fs/promises";
import process from "node:process";
import { createInterface } from "node:readline";

/**
 * What src/wasm.rs exports.
 * @typedef {object} Digest
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} line
 * @property {() => number} answer
 */

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const digest = /** @type {Digest} */ (instance.exports);

/** @param {number} length */
function line(length) {
  // The call may grow the memory, which replaces its buffer.
  const start = digest.line(length);
  return new Uint8Array(digest.memory.buffer, start, length);
}

for await (const request of createInterface({ input: process.stdin })) {
  const bytes = new TextEncoder().encode(request);
  line(bytes.length).set(bytes);
  const answer = new TextDecoder().decode(line(digest.answer()));
  if (answer.startsWith("error:")) throw new Error(answer);
  process.stdout.write(`${answer}\n`);
}
