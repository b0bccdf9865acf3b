// An open wire: its peers, however they were met, and what the app is told of them.
import { Introductions } from "./introductions.js";
import { describe, read } from "./pairing.js";
import { Peer } from "./peer.js";
import * as troubles from "./troubles.js";

/** @typedef {import("./introductions.js").Ticket} Ticket */
/** @typedef {(kind: string, peer: string, text: string) => void} Tell */

const { Trouble } = troubles;
const MOST_PEERS = 32;
const LOOK_MS = 500;
/** How long connecting may take before the app is told what seems to be wrong. */
const PATIENCE_MS = 10_000;
const PROOF_MS = 15_000;
const PAIRING_MS = 15_000;
const FAREWELL_MS = 2_000;
/** Longer than Trystero takes to give up on a connection and try another. */
const HEARD_LATELY_MS = 40_000;

let stays = 0;

export class Table {
  /** @type {Ticket} */
  ticket;
  /** @type {Set<Peer>} */
  #peers = new Set();
  /** Those that the app knows of, with their names. @type {Map<Peer, string>} */
  #joined = new Map();
  #tell;
  #introductions;
  #told = "";
  #waitingSince = performance.now();
  #wasDeceived = false;
  /** The pairing that is under way, and this end's code for it. @type {{ peer: Peer, offer?: string, code: Promise<string> } | undefined} */
  #pairing;
  #closing = new AbortController();

  /**
   * @param {Ticket} ticket
   * @param {Tell} tell
   * @param {Table} [before] It is closed. If it was the same table, its pairings carry over.
   */
  constructor(ticket, tell, before) {
    this.ticket = ticket;
    this.#tell = tell;
    if (before?.ticket.key === ticket.key && before.ticket.secret === ticket.secret) this.#inherit(before);
    before?.close();
    // A host need not call out: seats do, and it answers.
    const isSeeking = () => !ticket.secret && this.#joined.size === 0;
    this.#introductions = new Introductions(ticket, (connection) => this.#meet(connection), isSeeking);

    const { signal } = this.#closing;
    const looking = setInterval(() => this.#report(), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(looking));
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("pageshow", () => this.#wake(), { signal });
    // The other ends hear at once, and need not wait for a missed heartbeat.
    addEventListener("pagehide", () => this.#peers.forEach(({ link }) => link.close(0)), { signal });
    for (const peer of this.#peers) peer.greet();
    this.#report();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  send(name, text) {
    for (const [peer, its] of this.#joined) if (its === name) peer.link.sendText(text);
  }

  close() {
    this.#tell = () => undefined;
    this.#closing.abort();
    this.#introductions.close();
    for (const { link } of this.#peers) link.close(FAREWELL_MS);
  }

  offer() {
    const peer = this.#startPairing();
    this.#pairing = { peer, code: describe(peer.link.connection) };
    return this.#pairing.code;
  }

  /** @param {string} offer */
  answer(offer) {
    if (this.#pairing?.offer === offer) return this.#pairing.code;
    const theirs = read("offer", offer);
    if (!theirs) throw new Trouble(troubles.BAD_OFFER);
    const peer = this.#startPairing();
    const { connection } = peer.link;
    this.#pairing = { peer, offer, code: connection.setRemoteDescription(theirs.description).then(() => describe(connection)) };
    return this.#pairing.code;
  }

  /** @param {string} answer */
  async accept(answer) {
    const theirs = read("answer", answer.replace(/\s/g, ""));
    if (!theirs) throw new Trouble(troubles.BAD_ANSWER);
    const peer = this.#pairing?.peer;
    const offer = peer?.link.connection.localDescription?.sdp;
    if (!peer || !offer || !theirs.belongsTo(offer)) throw new Trouble(troubles.OTHER_ANSWER);
    await peer.link.connection.setRemoteDescription(theirs.description).catch(() => {
      throw new Trouble(troubles.BAD_ANSWER);
    });
    this.#pairing = undefined;
    const deadline = performance.now() + PAIRING_MS;
    while (!peer.isTrusted && performance.now() < deadline) await new Promise((done) => setTimeout(done, 50));
    if (peer.isTrusted) return "";
    peer.link.close(0);
    throw new Trouble(troubles.NOT_PAIRED);
  }

  /** @param {Peer} peer */
  changed(peer) {
    if (peer === this.#pairing?.peer && peer.isTrusted) this.#pairing = undefined;
    // The latest to be trusted comes last.
    if (peer.isTrusted && this.#peers.delete(peer)) this.#peers.add(peer);
    const trusted = [...this.#peers].filter(({ isTrusted }) => isTrusted);
    // A host that reloaded is back before its old link is known to be dead.
    const present = this.ticket.secret ? trusted : trusted.slice(-1);
    for (const [other, name] of this.#joined) {
      if (present.includes(other)) continue;
      this.#joined.delete(other);
      this.#tell("left", name, "");
    }
    for (const other of present.filter((other) => !this.#joined.has(other))) {
      const name = String(++stays);
      this.#joined.set(other, name);
      this.#tell("joined", name, "");
    }
    this.#report();
  }

  /**
   * @param {Peer} peer
   * @param {string} text
   */
  heard(peer, text) {
    const name = this.#joined.get(peer);
    if (name) this.#tell("text", name, text);
  }

  /** @param {Peer} peer */
  gone(peer) {
    this.#peers.delete(peer);
    if (peer === this.#pairing?.peer) this.#pairing = undefined;
    this.#introductions.announce();
  }

  deceived() {
    this.#wasDeceived = true;
  }

  /** @param {Table} before */
  #inherit(before) {
    for (const peer of before.#peers) {
      if (!peer.isPaired) continue;
      before.#peers.delete(peer);
      peer.owner = this;
      this.#peers.add(peer);
    }
    this.#pairing = before.#pairing;
  }

  #startPairing() {
    this.#pairing?.peer.link.close(0);
    const peer = new Peer(this, new RTCPeerConnection({ iceServers: [] }), true);
    this.#peers.add(peer);
    return peer;
  }

  /** @param {RTCPeerConnection} connection */
  #meet(connection) {
    if (connection.signalingState === "closed" || [...this.#peers].some(({ link }) => link.connection === connection)) return;
    if (this.#peers.size >= MOST_PEERS) return connection.close();
    const peer = new Peer(this, connection, false);
    this.#peers.add(peer);
    setTimeout(() => peer.isTrusted || peer.link.close(0), PROOF_MS);
  }

  #wake() {
    for (const { link } of this.#peers) link.probe();
    for (const relay of this.#introductions.relays) relay.probe();
    if (this.#joined.size === 0) this.#introductions.announce();
  }

  #report() {
    const [kind, words] = this.#state();
    if (kind === "open") [this.#waitingSince, this.#wasDeceived, this.#introductions.heardAt] = [performance.now(), false, -Infinity];
    if (this.#told === kind + words) return;
    this.#told = kind + words;
    this.#tell(kind, "", words);
  }

  /** @returns {["open" | "connecting" | "trouble", string]} */
  #state() {
    const { relays, heardAt } = this.#introductions;
    /** @param {string} state */
    const any = (state) => relays.some((relay) => relay.state === state);
    const now = performance.now();
    if (this.#joined.size > 0 || (this.ticket.secret && (relays.length === 0 || any("up")))) return ["open", ""];
    if (relays.length > 0 && !any("up") && !any("opening")) return ["trouble", any("refusing") ? troubles.REFUSED : troubles.NO_RELAY];
    if (this.#wasDeceived) return ["trouble", troubles.IMPOSTOR];
    if (this.#pairing?.offer || now - this.#waitingSince < PATIENCE_MS) return ["connecting", ""];
    if (relays.length === 0) return ["trouble", troubles.UNPAIRED];
    if (!any("up")) return ["trouble", troubles.NO_RELAY];
    return ["trouble", now - heardAt < HEARD_LATELY_MS ? troubles.NO_PATH : troubles.NO_HOST];
  }
}
