// Prints what each file of dist/ weighs, and fails if the first download is over budget.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFiles } from "./site-files.js";

// Just over the size reached, so that it cannot creep. The target is 600 KB: see docs/performance.md.
const BUDGET_BYTES = 1_420_000;
const site = process.env.TABLESIDE_DIST ?? "dist";

/** @param {number} bytes */
const kilobytes = (bytes) => (bytes / 1000).toFixed(1).padStart(10);

const files = siteFiles(site).map((name) => {
  const bytes = readFileSync(join(site, name));
  return { name, raw: bytes.length, gzipped: gzipSync(bytes).length };
});
// The live table's transport is fetched at Go live or Join, or in the background for the offline copy.
const first = files.filter(({ name }) => !name.startsWith("wire"));
const total = {
  name: `first download (budget ${BUDGET_BYTES / 1000} KB gzipped)`,
  raw: first.reduce((sum, file) => sum + file.raw, 0),
  gzipped: first.reduce((sum, file) => sum + file.gzipped, 0),
};

console.log("        KB   gzipped");
for (const { name, raw, gzipped } of [...files.sort((a, b) => b.gzipped - a.gzipped), total]) {
  console.log(`${kilobytes(raw)}${kilobytes(gzipped)}  ${name}`);
}
if (total.gzipped > BUDGET_BYTES) {
  console.error(`The download is ${total.gzipped - BUDGET_BYTES} bytes over budget.`);
  process.exitCode = 1;
}
