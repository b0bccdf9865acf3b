// Prints the WebDriver capabilities with which wasm-bindgen-test starts the browser.
import { findChrome } from "./chrome.js";

const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
// Chromium refuses to start its sandbox as root.
if (process.getuid?.() === 0) args.push("--no-sandbox");

console.log(JSON.stringify({ "goog:chromeOptions": { binary: findChrome(), args } }));
