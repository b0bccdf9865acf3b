// One other device, from its link opening to the host's proof being trusted:
// the host says HELLO, the seat sends a NONCE, the host its PROOF, and the seat TRUST.
import { allowance } from "./allowance.js";
import { joined, randomBytes } from "./bytes.js";
import { isProof, prove } from "./keys.js";
import { KIND, Link } from "./link.js";

const NONCE_BYTES = 16;

/**
 * @typedef {object} Owner
 * @property {{ key: string, secret: string | null }} ticket Only the host's has the secret.
 * @property {(peer: Peer) => void} changed It became trusted, or stopped being so.
 * @property {(peer: Peer, text: string) => void} heard
 * @property {(peer: Peer) => void} gone
 * @property {() => void} deceived
 */

export class Peer {
  isTrusted = false;
  /** The exchange that is under way. @type {Uint8Array | undefined} */
  #nonce;
  /** Signing and checking are slow enough to be worth a flood. */
  #mayWork = allowance(8, 1);

  /**
   * @param {Owner} owner
   * @param {RTCPeerConnection} connection
   * @param {boolean} isPaired
   */
  constructor(owner, connection, isPaired) {
    this.owner = owner;
    this.isPaired = isPaired;
    this.link = new Link(connection, {
      greet: () => this.greet(),
      control: (kind, body) => void this.#control(kind, body),
      text: (text) => this.owner.heard(this, text),
      // A relay can bring a new link, but a pairing is worth waiting for.
      silent: () => (isPaired ? this.#trust(false) : this.link.close(0)),
      closed: () => {
        this.#nonce = undefined;
        this.#trust(false);
        this.owner.gone(this);
      },
    });
  }

  /** Starts again, so that both ends see a leaving and a joining. Either end's first frame may be lost. */
  greet() {
    this.#trust(false);
    this.#nonce = this.owner.ticket.secret ? undefined : randomBytes(NONCE_BYTES);
    this.link.send(this.#nonce ? KIND.NONCE : KIND.HELLO, this.#nonce);
  }

  /** @param {boolean} isTrusted */
  #trust(isTrusted) {
    if (this.isTrusted === isTrusted) return;
    this.isTrusted = isTrusted;
    this.link.hears = !isTrusted ? "none" : this.owner.ticket.secret ? "limited" : "all";
    this.owner.changed(this);
  }

  /**
   * @param {number} kind
   * @param {Uint8Array} body
   */
  async #control(kind, body) {
    const { key, secret } = this.owner.ticket;
    const { connection } = this.link;
    const nonce = this.#nonce;
    const isCurrent = nonce?.every((byte, at) => byte === body[at]);
    if (secret && kind === KIND.NONCE && body.length === NONCE_BYTES && this.#mayWork()) {
      this.#trust(false);
      this.#nonce = body;
      const proof = await prove(secret, body, connection).catch(() => undefined);
      if (proof) this.link.send(KIND.PROOF, joined([body, proof]));
    } else if (secret && kind === KIND.TRUST && isCurrent) {
      this.#trust(true);
    } else if (!secret && kind === KIND.HELLO) {
      this.greet();
    } else if (!secret && kind === KIND.PROOF && nonce && isCurrent && this.#mayWork()) {
      const isHost = await isProof(body.subarray(NONCE_BYTES), key, nonce, connection);
      if (this.#nonce !== nonce) return;
      if (!isHost) return this.owner.deceived();
      this.link.send(KIND.TRUST, nonce);
      this.#trust(true);
    }
  }
}
