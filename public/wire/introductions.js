// Finds the other end through relays. Trystero makes each connection, and carries nothing over it.
import { createTopicStrategy, selfId } from "@trystero-p2p/core";
import { allowance } from "./allowance.js";
import { fromBase64url, randomBytes, toBase64url, utf8 } from "./bytes.js";
import { Relay } from "./relay.js";

const ANNOUNCE_MS = 4_000;
/** Trystero takes 99 ms to leave. */
const REJOIN_MS = 300;
const SEAL_LETTERS = 43;
const MOST_KNOWN = 500;

/**
 * What `Invitation::ticket` writes. Each list has an address a line.
 * @typedef {Record<"room" | "password" | "key" | "relays" | "stun" | "turn", string> & { secret: string | null }} Ticket
 */

/** @param {string} list */
const lines = (list) => list.split("\n").filter(Boolean);

/** @param {Ticket} ticket */
function iceServers({ stun, turn }) {
  const servers = lines(`${stun}\n${turn}`).map((line) => {
    const [urls = "", username, credential] = line.split(" ");
    return { urls, username, credential };
  });
  // One address that this browser dislikes would stop every connection. Trying it contacts nothing.
  return servers.filter((server) => {
    try {
      new RTCPeerConnection({ iceServers: [server] }).close();
      return true;
    } catch {
      return false;
    }
  });
}

export class Introductions {
  /** When the other side last spoke through a relay. */
  heardAt = -Infinity;
  #key;
  #sides;
  #isSeeking;
  /** @type {string | undefined} */
  #roomTopic;
  /** Seals and signatures take a moment each, and an offer must stay ahead of its candidates. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** Each newcomer costs a connection, and a page can hold only so many. */
  #mayMeet = allowance(40, 1);
  /** @type {Set<string>} */
  #known = new Set();
  #closing = new AbortController();
  /** @type {import("@trystero-p2p/core").Room | undefined} */
  #room;

  /**
   * @param {Ticket} ticket
   * @param {(connection: RTCPeerConnection) => void} connected It may be given the same one again.
   * @param {() => boolean} isSeeking
   */
  constructor(ticket, connected, isSeeking) {
    this.#isSeeking = isSeeking;
    this.#key = crypto.subtle.importKey("raw", utf8(ticket.password), { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
    // Each side listens only to the other, so seats never connect to each other.
    this.#sides = ticket.secret ? { mine: "host", theirs: "seat" } : { mine: "seat", theirs: "host" };
    this.relays = lines(ticket.relays).map((url) => new Relay(url, () => this.announce(url)));
    if (this.relays.length === 0) return;

    const joinRoom = createTopicStrategy({
      steadyAnnounceIntervalMs: ANNOUNCE_MS,
      init: () => this.relays,
      subscribeTopic: (/** @type {Relay} */ relay, topic, hear) =>
        relay.subscribe(topic + this.#sides.mine, (sealed) => this.#receive(sealed, (message) => hear(topic, message))),
      publishTopic: (relay, topic, message, { kind }) => {
        const isFirst = kind === "announce" && this.#roomTopic === undefined;
        if (kind !== "announce") return this.#publish(relay, topic, typeof message === "string" ? JSON.parse(message) : message);
        this.#roomTopic = topic;
        if (isFirst) this.announce();
        else if (this.#isSeeking()) this.#publish(relay, topic, { peerId: selfId });
      },
    });
    // Without `iceServers`, even an empty one, Trystero would use its own.
    const config = { appId: "tableside", password: ticket.password, rtcConfig: { iceServers: iceServers(ticket) } };
    const { signal } = this.#closing;
    const join = () => {
      if (signal.aborted) return;
      const room = (this.#room = joinRoom({ ...config, maxReceiveBytes: 65_536 }, ticket.room));
      room.onPeerJoin = (id) => {
        const connection = room.getPeers()[id];
        if (connection && !signal.aborted) connected(connection);
      };
    };
    // Trystero leaves at `beforeunload`, even if the page then stays.
    addEventListener("beforeunload", () => setTimeout(join, REJOIN_MS), { signal });
    join();
  }

  /**
   * Says that this device is here.
   * @param {string} [only] One relay's address.
   */
  announce(only) {
    for (const relay of this.relays) {
      if (this.#roomTopic && (!only || relay.url === only)) this.#publish(relay, this.#roomTopic, { peerId: selfId });
    }
  }

  close() {
    this.#closing.abort();
    for (const relay of this.relays) relay.close();
    void this.#room?.leave();
  }

  /** @param {() => Promise<unknown>} step If it fails, only its own message is lost. */
  #inTurn(step) {
    this.#queue = this.#queue.then(step).catch(() => undefined);
  }

  /**
   * Anyone can write to a relay, so each message is sealed with the password.
   * @param {Relay} relay
   * @param {string} topic
   * @param {object} message
   */
  #publish(relay, topic, message) {
    // A relay drops an event that is just like an earlier one.
    const text = JSON.stringify({ ...message, nonce: toBase64url(randomBytes(6)) });
    this.#inTurn(async () => {
      const seal = new Uint8Array(await crypto.subtle.sign("HMAC", await this.#key, utf8(text)));
      await relay.publish(topic + this.#sides.theirs, toBase64url(seal) + text);
    });
  }

  /**
   * @param {string} sealed
   * @param {(message: string) => void | Promise<void>} hear
   */
  #receive(sealed, hear) {
    this.#inTurn(async () => {
      const [seal, text] = [fromBase64url(sealed.slice(0, SEAL_LETTERS)), sealed.slice(SEAL_LETTERS)];
      if (!(await crypto.subtle.verify("HMAC", await this.#key, seal, utf8(text)))) return;
      const { peerId } = JSON.parse(text);
      if (!/^[\da-z]{20}$/i.test(peerId) || !(this.#known.has(peerId) || this.#mayMeet())) return;
      if (this.#known.size >= MOST_KNOWN) this.#known.clear();
      this.#known.add(peerId);
      this.heardAt = performance.now();
      Promise.resolve(hear(text)).catch(() => undefined);
    });
  }
}
