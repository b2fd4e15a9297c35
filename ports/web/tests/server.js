// A plain server of static files, with no special headers, and not at the root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "target/dist/web");

const PATH = "/any/old%20path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export async function serve() {
  const site = {
    url: "",
    /** @type {string[]} */
    requests: [],
    isUp: true,
    /** @type {(name: string) => Promise<Buffer | string>} A test may put its own in its place. */
    read: (name) => readFile(join(SITE, name)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    if (!site.isUp) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", site.url);
    const name = pathname.slice(PATH.length) || "index.html";
    site.requests.push(`${request.method} ${name}`);
    const contents = pathname.startsWith(PATH) && (await site.read(name).catch(() => false));
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.statusCode = contents ? 200 : 404;
    response.end(contents || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${PATH}`;
  return site;
}
