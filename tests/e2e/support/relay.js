// A Nostr relay on this machine, for the tests and the benchmarks. It checks signatures and stores nothing.
import { once } from "node:events";
import { EventRepository, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { WebSocketServer } from "ws";

/** @typedef {Awaited<ReturnType<typeof startRelay>>} Relay */

class NoEvents extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => undefined;
}

/** @param {number} port That of a relay that was stopped, to bring it back. */
export async function startRelay(port = 0) {
  const relay = new NostrRelay(new NoEvents(), { logLevel: LogLevel.ERROR });
  const server = new WebSocketServer({ host: "127.0.0.1", port });
  /** Every message that it was sent. @type {string[]} */
  const heard = [];
  server.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("message", (data) => {
      heard.push(String(data));
      void relay.handleMessage(socket, JSON.parse(String(data)));
    });
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("error", () => socket.terminate());
  });
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());

  return {
    url: `ws://127.0.0.1:${address.port}`,
    port: address.port,
    heard,
    /** Its sockets stay open and hear no more, like those of a phone that slept. New ones work. */
    deafen() {
      for (const socket of server.clients) {
        socket.removeAllListeners("message");
        relay.handleDisconnect(socket);
      }
    },
    async stop() {
      for (const socket of server.clients) socket.terminate();
      await new Promise((closed) => server.close(closed));
      await relay.destroy();
    },
  };
}

/**
 * Types this relay, and no STUN server, into Connection. The page must be at `#/table`.
 * @param {import("@playwright/test").Page} page
 * @param {{ url: string }} relay
 */
export async function useRelay(page, relay) {
  await page.getByRole("button", { name: "Connection", exact: true }).click();
  await page.getByRole("textbox", { name: "Relays" }).fill(relay.url);
  await page.getByRole("textbox", { name: "STUN servers" }).fill("");
  await page.getByRole("textbox", { name: "STUN servers" }).blur();
}
