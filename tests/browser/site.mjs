import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** Serves the repository, and the pages that a test adds, on loopback. */
export async function startSite() {
  const added = new Map();
  const server = createServer({ maxHeaderSize: 1 << 20 }, (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(ROOT, pathname);
    const { body, headers } = added.get(pathname) ?? { body: extname(file) && existsSync(file) && readFileSync(file) };
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain", ...headers });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    page: (query = "") => `${origin}/dist/index.html?${query}`,
    add(body, { extension = ".html", headers } = {}) {
      const path = `/added/${added.size}${extension}`;
      added.set(path, { body, headers });
      return origin + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}
