import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Every file of a built site, as sorted paths relative to it. Hosts often refuse hidden files,
 * so those don't count.
 * @param {string} site
 * @returns {string[]}
 */
export function siteFiles(site) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => !/(^|\/)\./.test(name) && statSync(join(site, name)).isFile())
    .sort();
}
