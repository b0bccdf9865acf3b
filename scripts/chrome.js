// The browser that the tests and benchmarks drive.
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const USUAL_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/**
 * What pages need to reach each other by WebRTC on a machine with no network. No name resolves, so
 * nothing can contact a public relay or STUN server by mistake.
 */
export const CHROME_SWITCHES = [
  "--allow-loopback-in-peer-connection",
  // Without leave to use a camera, WebRTC takes only the interface that has the default route.
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** @returns {string} The full path of `$CHROME`, or else of an installed Chromium or Chrome. */
export function findChrome() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = process.env.CHROME ? [process.env.CHROME] : USUAL_NAMES;
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error("Found no Chromium or Chrome. Install one, or set CHROME to its full path.");
  return found;
}
