// One data channel to one device: its frames, its limits and its heartbeat.
import { allowance } from "./allowance.js";
import { joined, utf8 } from "./bytes.js";

/** @typedef {import("./bytes.js").Bytes} Bytes */

/** A frame's first byte. A text is `FIRST`, any number of `MORE`, and `END`; or else one `WHOLE`. */
export const KIND = { PING: 0, PONG: 1, BYE: 2, WHOLE: 3, FIRST: 4, MORE: 5, END: 6, HELLO: 7, NONCE: 8, PROOF: 9, TRUST: 10 };

const LONGEST_TEXT = 4_000_000;
/** Every browser carries a frame of 16 KiB. */
const LONGEST_PART = 16_000;
/** Chromium holds 16 MiB, and throws past that. */
const MOST_UNSENT = 12_000_000;
/** Trystero's own channel takes 0 or 1. */
const CHANNEL = 7;
const BEAT_MS = 2_000;
const MOST_MISSED_BEATS = 4;

/**
 * @typedef {object} Listener
 * @property {() => void} greet The link has opened, or was heard again after a silence.
 * @property {(kind: number, body: Bytes) => void} control
 * @property {(text: string) => void} text
 * @property {() => void} silent
 * @property {() => void} closed
 */

export class Link {
  /** Whether texts are heard, and how freely. @type {"none" | "limited" | "all"} */
  hears = "none";
  #channel;
  #listener;
  #mayFrame = allowance(1_000, 200);
  #mayText = allowance(100, 30);
  /** The text that is arriving. @type {Bytes[] | undefined} */
  #parts;
  #length = 0;
  /** Beats are counted, and not time, so that a page that was frozen blames nobody. */
  #missed = 0;
  #isSilent = false;
  #isClosed = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #heart;

  /**
   * @param {RTCPeerConnection} connection
   * @param {Listener} listener
   */
  constructor(connection, listener) {
    this.connection = connection;
    this.#listener = listener;
    this.#channel = connection.createDataChannel("tableside", { negotiated: true, id: CHANNEL });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onmessage = ({ data }) => this.#receive(data);
    this.#channel.onclose = () => this.close(0);
    this.#channel.onopen = () => {
      this.#heart ??= setInterval(() => this.#beat(), BEAT_MS);
      listener.greet();
    };
  }

  /**
   * @param {number} kind
   * @param {ArrayLike<number>} body
   */
  send(kind, body = []) {
    if (this.#channel.readyState !== "open") return;
    try {
      this.#channel.send(joined([[kind], body]));
    } catch {
      // The channel can close before its state says so, and its close event follows.
    }
  }

  /** @param {string} text */
  sendText(text) {
    const bytes = utf8(text);
    if (bytes.length > LONGEST_TEXT) return console.warn(`A text of ${bytes.length} bytes is too long for the wire.`);
    if (this.#channel.bufferedAmount + bytes.length > MOST_UNSENT) return this.close(0);
    if (bytes.length <= LONGEST_PART) return this.send(KIND.WHOLE, bytes);
    for (let start = 0; start < bytes.length; start += LONGEST_PART) {
      const end = start + LONGEST_PART;
      this.send(start === 0 ? KIND.FIRST : end < bytes.length ? KIND.MORE : KIND.END, bytes.subarray(start, end));
    }
  }

  /** After a sleep, a dead link still looks open. This gives it one beat to answer. */
  probe() {
    if (this.#heart === undefined || this.#isClosed) return;
    clearInterval(this.#heart);
    this.#heart = setInterval(() => this.#beat(), BEAT_MS);
    this.#missed = MOST_MISSED_BEATS;
    this.send(KIND.PING);
  }

  /** @param {number} graceMs How long what was already sent may take to leave. */
  close(graceMs) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearInterval(this.#heart);
    this.send(KIND.BYE);
    if (graceMs > 0) setTimeout(() => this.connection.close(), graceMs);
    else this.connection.close();
    this.#listener.closed();
  }

  #beat() {
    this.send(KIND.PING);
    if (++this.#missed <= MOST_MISSED_BEATS) return;
    if (this.connection.connectionState === "failed") return this.close(0);
    if (this.#isSilent) return;
    this.#isSilent = true;
    this.#listener.silent();
  }

  /** @param {unknown} data */
  #receive(data) {
    if (this.#isClosed) return;
    this.#missed = 0;
    const isFrame = data instanceof ArrayBuffer && data.byteLength > 0 && data.byteLength <= 1 + LONGEST_PART;
    if (!isFrame || (this.hears !== "all" && !this.#mayFrame())) {
      // It may have been a part of the text that is arriving.
      this.#parts = undefined;
      return;
    }
    if (this.#isSilent) {
      this.#isSilent = false;
      this.#listener.greet();
    }
    const [kind, body] = [new DataView(data).getUint8(0), new Uint8Array(data, 1)];
    if (kind === KIND.PING) this.send(KIND.PONG);
    else if (kind === KIND.BYE) this.close(0);
    else if (kind >= KIND.HELLO) this.#listener.control(kind, body);
    else if (kind >= KIND.WHOLE) this.#gather(kind, body);
  }

  /**
   * @param {number} kind
   * @param {Bytes} part
   */
  #gather(kind, part) {
    if (kind === KIND.WHOLE || kind === KIND.FIRST) [this.#parts, this.#length] = [[], 0];
    this.#length += part.length;
    const isShort = part.length < LONGEST_PART && (kind === KIND.FIRST || kind === KIND.MORE);
    if (this.hears === "none" || isShort || this.#length > LONGEST_TEXT) this.#parts = undefined;
    const parts = this.#parts;
    parts?.push(part);
    if (!parts || kind === KIND.FIRST || kind === KIND.MORE) return;
    this.#parts = undefined;
    const text = this.hears === "all" || this.#mayText() ? decoded(joined(parts)) : undefined;
    if (text !== undefined) this.#listener.text(text);
  }
}

/** @param {Bytes} bytes */
function decoded(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
