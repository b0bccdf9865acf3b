// A table's keys, and the proof that a device holds its secret.
import { schnorr } from "@noble/secp256k1";
import { fromBase64url, randomBytes, toBase64url, toHexPairs, utf8 } from "./bytes.js";
import { fingerprintIn } from "./pairing.js";

/** The room, its password, the public key and the secret, as `Hosting::read` takes them. */
export function mint() {
  const { publicKey, secretKey } = schnorr.keygen();
  return [randomBytes(9), randomBytes(16), publicKey, secretKey].map(toBase64url).join(".");
}

/**
 * It names both ends' certificates, so a device in the middle cannot pass the host's proof on as its own.
 * @param {Uint8Array} nonce
 * @param {RTCSessionDescription | null} host
 * @param {RTCSessionDescription | null} seat
 */
function statement(nonce, host, seat) {
  const parts = [nonce, fingerprintIn(host?.sdp ?? ""), fingerprintIn(seat?.sdp ?? "")];
  return utf8(`Tableside host ${parts.map((part) => toHexPairs(part).join("")).join(" ")}`);
}

/**
 * @param {string} secret
 * @param {Uint8Array} nonce
 * @param {RTCPeerConnection} connection
 */
export async function prove(secret, nonce, { localDescription, remoteDescription }) {
  return schnorr.signAsync(statement(nonce, localDescription, remoteDescription), fromBase64url(secret));
}

/**
 * @param {Uint8Array} proof
 * @param {string} key
 * @param {Uint8Array} nonce
 * @param {RTCPeerConnection} connection
 */
export async function isProof(proof, key, nonce, { localDescription, remoteDescription }) {
  try {
    return await schnorr.verifyAsync(proof, statement(nonce, remoteDescription, localDescription), fromBase64url(key));
  } catch {
    return false;
  }
}
