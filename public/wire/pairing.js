// Pairing with no server: each end's description of a connection, short enough for a QR code.
// A code is base64url of: a checksum byte, a tag of the offer, the fingerprint, and words.
import { fromBase64url, fromHex, joined, toBase64url, toHexPairs, utf8 } from "./bytes.js";
import { NO_NETWORK, Trouble } from "./troubles.js";

const TAG_BYTES = 3;
const FINGERPRINT_BYTES = 32;
const MOST_ADDRESSES = 4;
const GATHERING_MS = 2_000;
const LONGEST_CODE = 700;
/** The ICE name and password, then each address and its port. */
const WORDS = /^[\w+/]{4,64} [\w+/]{22,64}( (~[\w-]{22}|[\da-f.:]{3,45}) \d{1,5}){1,4}$/i;
const HIDDEN_ADDRESS = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.local$/;

/**
 * Throws unless there is just one, since a second could be the one that the connection checks.
 * @param {string} sdp
 */
export function fingerprintIn(sdp) {
  const [only = "", ...others] = new Set(sdp.match(/a=fingerprint.*/gi));
  const digits = /^a=fingerprint:sha-256 ((?:[\da-f]{2}:){31}[\da-f]{2})$/i.exec(only)?.[1];
  if (!digits || others.length > 0) throw new Error("A connection must have one SHA-256 fingerprint.");
  return fromHex(digits);
}

/** @param {Uint8Array} bytes */
const checksum = (bytes) => bytes.reduce((sum, byte) => (sum * 31 + byte + 1) % 251, 0);

/** @param {string} address A browser hides its own behind a random name, which is long. */
function shortened(address) {
  const name = HIDDEN_ADDRESS.exec(address)?.[1];
  return name ? `~${toBase64url(fromHex(name))}` : address;
}

/** @param {string} address */
function lengthened(address) {
  if (!address.startsWith("~")) return address;
  return toHexPairs(fromBase64url(address.slice(1))).join("").replace(/^(.{8})(.{4})(.{4})(.{4})(.*)/, "$1-$2-$3-$4-$5.local");
}

/**
 * Makes this end's offer, or its answer to the offer that the connection has.
 * @param {RTCPeerConnection} connection
 */
export async function describe(connection) {
  const gathered = new Promise((done) => {
    connection.onicecandidate = ({ candidate }) => candidate ?? done(undefined);
    setTimeout(done, GATHERING_MS);
  });
  await connection.setLocalDescription();
  await gathered;
  const sdp = connection.localDescription?.sdp ?? "";
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)];
  if (found.length === 0) throw new Trouble(NO_NETWORK);
  // IPv4 first: a laptop can have many IPv6 addresses, and a hotspot may carry none.
  const addresses = found.map(([, address = "", port]) => `${shortened(address)} ${port}`);
  addresses.sort((a, b) => Number(a.includes(":")) - Number(b.includes(":")));
  const words = [/a=ice-ufrag:(\S+)/.exec(sdp)?.[1], /a=ice-pwd:(\S+)/.exec(sdp)?.[1], ...addresses.slice(0, MOST_ADDRESSES)];
  const body = joined([tagOf(connection.remoteDescription?.sdp ?? sdp), fingerprintIn(sdp), utf8(words.join(" "))]);
  return toBase64url(joined([[checksum(body)], body]));
}

/** @param {string} offer */
const tagOf = (offer) => fingerprintIn(offer).subarray(0, TAG_BYTES);

/**
 * The description in a code, and a test of which offer it belongs to. Nothing if it is damaged.
 * @param {"offer" | "answer"} type
 * @param {string} code
 */
export function read(type, code) {
  if (code.length > LONGEST_CODE || !/^[\w-]+$/.test(code) || code.length % 4 === 1) return undefined;
  const bytes = fromBase64url(code);
  const body = bytes.subarray(1);
  const words = new TextDecoder().decode(body.subarray(TAG_BYTES + FINGERPRINT_BYTES));
  if (bytes[0] !== checksum(body) || !WORDS.test(words)) return undefined;
  const [name, password, ...places] = words.split(" ");
  const candidates = places.flatMap((address, at) =>
    at % 2 ? [] : `a=candidate:${at} 1 udp ${2_113_937_151 - at} ${lengthened(address)} ${places[at + 1]} typ host`,
  );
  const fingerprint = toHexPairs(body.subarray(TAG_BYTES, TAG_BYTES + FINGERPRINT_BYTES));
  const sdp = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    "a=sctp-port:5000",
    `a=setup:${type === "offer" ? "actpass" : "active"}`,
    `a=ice-ufrag:${name}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.join(":").toUpperCase()}`,
    ...candidates,
    "",
  ].join("\r\n");
  /** @param {string} offer */
  const belongsTo = (offer) => tagOf(offer).every((byte, at) => byte === body[at]);
  // Only an offer bears its own tag.
  return belongsTo(sdp) === (type === "offer") ? { description: { type, sdp }, belongsTo } : undefined;
}
