// The release on a static host that gzips, counts what it sends, and can be at the end of a slow line.
// The line is slowed here and not in the browser, so it is the same for the page and for its worker.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { siteFiles } from "../scripts/site-files.js";

/** 1.6 Mbit/s, shared by every download, and 150 ms before each. */
const SLOW = { bytesPerMillisecond: 200, latency: 150, packet: 4000 };

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const folder = process.env.TABLESIDE_DIST ?? "dist";

/** Each file of the site, gzipped. */
export const files = new Map(siteFiles(folder).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));

/** @param {Iterable<string>} names */
export const bytesOf = (names) => [...names].reduce((sum, name) => sum + (files.get(name)?.length ?? 0), 0);

/** `sent` names a file each time that it is sent in full. */
export async function startHost(isSlow = false) {
  /** @type {string[]} */
  const sent = [];
  let lineFreeAt = 0;

  /** @type {(body: Buffer, response: import("node:http").ServerResponse) => Promise<void>} */
  async function trickle(body, response) {
    for (let at = 0; at < body.length && !response.destroyed; at += SLOW.packet) {
      const packet = body.subarray(at, at + SLOW.packet);
      // A timer that fires a little late must not cost the line its time.
      lineFreeAt = Math.max(lineFreeAt, performance.now() - 5) + packet.length / SLOW.bytesPerMillisecond;
      await sleep(Math.max(0, lineFreeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  }

  const server = createServer(async (request, response) => {
    const name = request.url?.slice(1).split("?")[0] || "index.html";
    const body = files.get(name);
    if (isSlow) await sleep(SLOW.latency);
    if (!body) return void response.writeHead(404).end();
    // As GitHub Pages does.
    const caching = { "Cache-Control": "max-age=600", ETag: `"${body.length}"` };
    if (request.headers["if-none-match"] === caching.ETag) return void response.writeHead(304, caching).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { ...caching, "Content-Encoding": "gzip", "Content-Length": body.length, "Content-Type": type });
    sent.push(name);
    if (isSlow) await trickle(body, response);
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, sent, stop: () => server.close().closeAllConnections() };
}
