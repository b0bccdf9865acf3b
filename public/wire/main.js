// The live table's transport, behind src/browser/wire.rs. scripts/write-wire.js bundles it as wire.js.
import { mint } from "./keys.js";
import { Table } from "./table.js";
import { NOT_OPEN, Trouble, UNSUPPORTED } from "./troubles.js";

/** @typedef {import("./table.js").Tell} Tell */

/** @type {Table | undefined} */
let table;

function opened() {
  if (!table) throw new Trouble(NOT_OPEN);
  return table;
}

/** @type {Record<string, (text: string) => string | Promise<string>>} */
const REQUESTS = {
  mint,
  offer: () => opened().offer(),
  answer: (offer) => opened().answer(offer),
  accept: (answer) => opened().accept(answer),
};

/**
 * @param {string} verb
 * @param {string} text
 * @param {string | Tell} [more] What to send, or whom to tell.
 */
export async function call(verb, text, more) {
  if (typeof more === "string") return table?.send(text, more);
  if (!more) {
    table?.close();
    table = undefined;
    return;
  }
  try {
    // Plain http has no `crypto.subtle`.
    if (!crypto.subtle || !globalThis.RTCPeerConnection) throw new Trouble(UNSUPPORTED);
    if (verb === "open") table = new Table(JSON.parse(text), more, table);
    else more("done", "", (await REQUESTS[verb]?.(text)) ?? "");
  } catch (error) {
    if (!(error instanceof Trouble)) console.warn(error);
    more("trouble", "", error instanceof Trouble ? error.message : UNSUPPORTED);
  }
}
