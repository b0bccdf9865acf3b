// Trunk's post_build hook: writes sw.js into the finished site, and gives a release its security policy.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteFiles } from "./site-files.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("TRUNK_STAGING_DIR must name the built site. Trunk sets it for its hooks.");

const pagePath = join(site, "index.html");
const workerPath = join(site, "sw.js");
const page = readFileSync(pagePath, "utf8");
// `trunk serve --release` is development too; its page carries Trunk's live-reload client.
const isRelease = process.env.TRUNK_PROFILE === "release" && !page.includes(".well-known/trunk/ws");

/** @param {string | Buffer} content */
const integrityOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Allows only this origin, and the live table's relays. Trunk's loader is inline, and a static host cannot make nonces, so it is hashed.
 * @param {string} html
 */
function policyFor(html) {
  const inline = [...html.matchAll(/<script[^>]*>([^]*?)<\/script>/g)].flatMap(([, script]) => script || []);
  const hashes = inline.map((script) => `'${integrityOf(script)}'`);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`,
    "connect-src 'self' wss: ws://127.0.0.1:*",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

if (isRelease) {
  const released = page.replace(/data-build="?development"?/, 'data-build="release"');
  writeFileSync(pagePath, released.replace('<meta charset="utf-8">', (charset) => charset + policyFor(page)));

  const source = readFileSync(new URL("../public/sw.js", import.meta.url), "utf8");
  const names = siteFiles(site).filter((name) => name !== "sw.js");
  const files = Object.fromEntries(names.map((name) => [name, integrityOf(readFileSync(join(site, name)))]));
  const version = createHash("sha256").update(source).update(JSON.stringify(files)).digest("hex").slice(0, 16);
  const build = JSON.stringify({ version, files });
  writeFileSync(workerPath, source.replace('"__BUILD__"', () => `'${build}'`));
} else {
  copyFileSync(new URL("../public/sw-development.js", import.meta.url), workerPath);
}
