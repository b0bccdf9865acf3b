// One Nostr relay's socket, which is kept alive and subscribed.
import { createEvent, subscribe } from "trystero";
import { allowance } from "./allowance.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
const OPENING_MS = 8_000;
const BEAT_MS = 25_000;
const ANSWER_MS = 2_500;
const LONGEST_MESSAGE = 32_000;

export class Relay {
  /** It stays `down` while it tries again. @type {"opening" | "up" | "refusing" | "down"} */
  state = "opening";
  #opened;
  /** @type {WebSocket | undefined} */
  #socket;
  /** By the subscription's id. @type {Map<string, { topic: string, hear: (content: string) => void }>} */
  #subscriptions = new Map();
  #count = 0;
  #retryMs = FIRST_RETRY_MS;
  /** Whatever is waited for: the next try, the opening, the next beat or its answer. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #mayHear = allowance(600, 60);

  /**
   * @param {string} url
   * @param {() => void} opened Called each time that it has subscribed afresh.
   */
  constructor(url, opened) {
    this.url = url;
    this.#opened = opened;
    this.#connect();
  }

  /**
   * @param {string} topic
   * @param {(content: string) => void} hear
   */
  subscribe(topic, hear) {
    const id = String(++this.#count);
    this.#subscriptions.set(id, { topic, hear });
    this.#request(id, topic);
    return () => {
      this.#subscriptions.delete(id);
      this.#send(JSON.stringify(["CLOSE", id]));
    };
  }

  /**
   * @param {string} topic
   * @param {string} content
   */
  async publish(topic, content) {
    if (this.#isOpen) this.#send(await createEvent(topic, content));
  }

  /** A socket that died in a sleep still looks open, so this asks for something and expects an answer. */
  probe() {
    if (!this.#socket) return this.#connect();
    const [first] = this.#subscriptions;
    if (!this.#isOpen || !first) return;
    this.#request(first[0], first[1].topic);
    this.#after(ANSWER_MS, () => this.#connect());
  }

  close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} next
   */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, milliseconds);
  }

  /** @param {string} message */
  #send(message) {
    if (this.#isOpen) this.#socket?.send(message);
  }

  /**
   * @param {string} id
   * @param {string} topic
   */
  #request(id, topic) {
    const [verb, , filter] = JSON.parse(subscribe(id, topic));
    // Trystero asks for events since this device's now, so a fast clock would hear nothing.
    this.#send(JSON.stringify([verb, id, { ...filter, since: undefined }]));
  }

  #connect() {
    this.close();
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return this.#fail();
    }
    this.#after(OPENING_MS, () => this.#fail());
    this.#socket.onclose = () => this.#fail();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onopen = () => {
      for (const [id, { topic }] of this.#subscriptions) this.#request(id, topic);
      this.#opened();
    };
  }

  #fail() {
    this.close();
    if (this.state !== "refusing") this.state = "down";
    this.#after(this.#retryMs, () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }

  /** @param {unknown} data */
  #receive(data) {
    if (typeof data !== "string" || data.length > LONGEST_MESSAGE || !this.#mayHear()) return;
    const [verb, id, body] = listIn(data);
    this.#after(BEAT_MS, () => this.probe());
    if (verb === "EVENT" && typeof body?.content === "string") {
      this.#subscriptions.get(id)?.hear(body.content);
    } else if (verb === "OK") {
      this.state = body === true ? "up" : "refusing";
      if (body === true) this.#retryMs = FIRST_RETRY_MS;
    } else if (verb === "EOSE" && this.state !== "refusing") {
      this.state = "up";
    } else if (verb === "CLOSED" && this.#subscriptions.has(id)) {
      this.state = "refusing";
      this.#retryMs = LAST_RETRY_MS;
      this.#fail();
    }
  }
}

/** @param {string} text */
function listIn(text) {
  try {
    const list = JSON.parse(text);
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}
