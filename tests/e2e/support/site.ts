import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import sirv from "sirv";

/** The built site under test. */
export const DIST = resolve(process.env.TABLESIDE_DIST ?? "dist");

/** Nested, so that an absolute address in the app is a 404. */
const BASE = "/games/tableside/";

export interface Site {
  /** The app's address, ending in a slash. */
  url: string;
  /** Serves another folder at the same address from now on, as a new deployment would. */
  deploy(folder: string): void;
  /** Stops listening and cuts every open connection. */
  stop(): Promise<void>;
}

/** Nothing may enter the HTTP cache, or it could pass for the service worker. */
const filesOf = (folder: string) =>
  sirv(folder, { dev: true, setHeaders: (response) => response.setHeader("Cache-Control", "no-store") });

export async function startSite(): Promise<Site> {
  if (!existsSync(join(DIST, "index.html"))) throw new Error(`There is no site in ${DIST}. Run scripts/build.`);
  let files = filesOf(DIST);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    deploy(folder) {
      files = filesOf(folder);
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
