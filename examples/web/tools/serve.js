// Serves a built playground on localhost: `node serve.js FOLDER PORT`.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { AddressInfo } from "node:net" */

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".ron", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
]);

/**
 * The files are read once, so no request ever names a path on the disk.
 * @param {string} folder
 * @param {number} port 0 for any that is free.
 */
export async function serve(folder, port) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => TYPES.has(extname(name)));
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]));
  const server = createServer((request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const headers = { "content-type": TYPES.get(extname(path)) ?? "text/plain", "cache-control": "no-store" };
    response.writeHead(files.has(path) ? 200 : 404, headers).end(files.get(path));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
  return { url, stop: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  try {
    console.log(`The playground is at ${(await serve(folder, Number(port))).url} (Ctrl-C stops it)`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}; --port chooses another. ${error}`);
    process.exitCode = 1;
  }
}
