// Fetches the parts of a release for the app. scripts/split.js puts it beside them.

/** @type {Map<string, Promise<void>>} */
const packs = new Map();

/**
 * The packs that have failed, whose copies in the HTTP cache are not to be trusted.
 * @type {Set<string>}
 */
const failed = new Set();

/**
 * A pack puts its functions into the core's table, and its data into the core's memory.
 * @param {string} name
 * @param {WebAssembly.Exports} core
 */
async function install(name, core) {
  // The folder is named by its contents, so any copy that the worker has downloaded will do.
  const response = await fetch(new URL(`${name}.wasm`, import.meta.url), { cache: failed.has(name) ? "reload" : "force-cache" });
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
  await WebAssembly.instantiate(await response.arrayBuffer(), { core });
}

/**
 * @param {string} name
 * @param {WebAssembly.Exports} core
 */
function installOnce(name, core) {
  const installing =
    packs.get(name) ??
    install(name, core).catch((error) => {
      packs.delete(name);
      failed.add(name);
      throw error;
    });
  packs.set(name, installing);
  return installing;
}

/**
 * What the app calls to load the part that lies in these packs.
 * @param {() => WebAssembly.Exports} started Gives the exports of the core.
 * @param {string[]} names
 * @returns {(callback: number, argument: number) => Promise<void>}
 */
export const loader = (started, names) => async (callback, argument) => {
  const core = started();
  const outcomes = await Promise.allSettled(names.map((name) => installOnce(name, core)));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) console.warn(failure.reason);
  /** @type {WebAssembly.Table} */ (core.__indirect_function_table).get(callback)(argument, !failure);
};
