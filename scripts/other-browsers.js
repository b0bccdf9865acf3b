// Takes the main paths in WebKitGTK and Firefox. docs/development.md says what it needs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import sirv from "sirv";
import { startRelay } from "../tests/e2e/support/relay.js";
import { comeToTheDoor } from "../tests/e2e/support/table.js";
import { CHROME_SWITCHES, findChrome } from "./chrome.js";

const GAMES = ["medjan", "arda", "medaevum", "mana-ki", "roll-up"];
const LOOPBACK = { "media.peerconnection.ice.loopback": true, "media.peerconnection.ice.obfuscate_host_addresses": false };
const BROWSERS = [
  { driver: "WebKitWebDriver", capabilities: {} },
  { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: LOOPBACK } } },
];

/** @param {import("node:http").RequestListener} [handler] */
async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: /** @type {import("node:net").AddressInfo} */ (server.address()).port };
}

/**
 * A WebDriver command, as a function of its path and body. It is a GET without a body.
 * @typedef {(path: string, body?: object, method?: string) => Promise<any>} Send
 * @param {string} base
 * @returns {Send}
 */
const sender = (base) => async (path, body, method = body ? "POST" : "GET") => {
  const headers = { "Content-Type": "application/json" };
  const { value } = await (await fetch(base + path, { method, headers, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
  return value;
};

/**
 * @param {Send} send
 * @param {string} url
 */
function handsOn(send, url) {
  /** @type {(xpath: string) => Promise<string>} */
  const find = async (xpath) => `/element/${Object.values(await send("/element", { using: "xpath", value: xpath }))[0]}`;
  /** @param {string} xpath */
  async function click(xpath) {
    await send(`${await find(xpath)}/click`, {});
    // The guard against double taps.
    await sleep(400);
  }
  /** @param {string} address */
  const open = (address) => send("/url", { url: new URL(address, url).href });
  return {
    send,
    find,
    click,
    open,
    /**
     * The drivers' own reload goes past the offline copy in Firefox, and is not waited for in WebKit.
     * @param {string} address
     */
    reopen: (address) => open("about:blank").then(() => open(address)),
    /** @param {string} name */
    tap: (name) => click(`//button[normalize-space()="${name}" or @aria-label="${name}"]`),
    /** @type {(box: string, text: string) => Promise<void>} */
    type: async (box, text) => send(`${await find(`(//input|//textarea)[@aria-label="${box}"]`)}/value`, { text }),
    /** @type {(box: string) => Promise<string>} */
    read: async (box) => send(`${await find(`(//input|//textarea)[@aria-label="${box}"]`)}/property/value`),
  };
}

/** @typedef {ReturnType<typeof handsOn>} Hands */

/** @type {(hands: Hands, game: string) => Promise<void>} */
async function makeAndShare({ send, find, open, reopen, tap, type, read }, game) {
  const health = async () => send(`${await find("//*[@role='meter']")}/attribute/aria-valuemax`);
  const name = `Žofia of ${game}`;
  await open(`#/${game}/new`);
  await type("Name", name);
  await tap("Roll everything");
  await tap("Finish");
  await find(`//h1[.="${name}"]`);
  const rolled = await health();
  await reopen(await send("/url"));
  await find(`//h1[.="${name}"]`);
  assert.equal(await health(), rolled);

  await type("Any dice", "5d1+2");
  await tap("Throw");
  await find("//*[@class='total'][.='7']");

  await tap("Share");
  await open(await read("Link"));
  await find("//*[contains(@class,'shared')]");
  assert.equal(await health(), rolled);
}

/** @param {Hands} hands */
async function runTheSample({ find, click, open, tap, type }) {
  await open("#/medjan/sample");
  await click("//nav//a[.='Fight']");
  await tap("Forecast");
  await find("//*[contains(text(),'10000 of 10000')]");
  for (const kind of ["move", "target"]) await click(`//button[@class='pick ${kind}']`);
  await tap("Roll to hit");
  await tap("Apply");
  await find("//*[@class='tray-log']//li[contains(.,'Sword on')]");

  await open("#/library");
  await tap("New item");
  await type("Name", "Bog-iron ring");
  await tap("Add an effect");
  await tap("Give to Maren Holt");
  await find("//a[contains(.,'Bog-iron ring')][contains(.,'Maren Holt has it')]");

  await open("#/journal");
  await tap("New session");
  await type("Recap", "A **wet** night.");
  await tap("Done");
  await find("//strong[.='wet']");

  await open("#/bench?game=medjan&classes=Knight,Rogue&duels=20");
  await tap("Run");
  await find("//table//button");
}

/**
 * Hosts the sample through a relay on this machine, for a seat in Chromium. Says whether it could.
 * @param {Hands} hands
 */
async function hostATable({ send, find, open, tap, type, read }) {
  if (!(await send("/execute/sync", { script: "return 'RTCPeerConnection' in window", args: [] }))) return false;
  const [relay, other] = [await startRelay(), await chromium.launch({ executablePath: findChrome(), args: CHROME_SWITCHES })];
  try {
    await open("#/table");
    await tap("Connection");
    // Control and A, then Backspace. The last key is Tab.
    for (const box of ["STUN servers", "Relays"]) for (const keys of ["\uE009a", "\uE003"]) await type(box, keys);
    await type("Relays", `${relay.url}\uE004`);
    assert.deepEqual([await read("Relays"), await read("STUN servers")], [relay.url, ""]);
    await tap("Go live");
    const seat = await other.newPage();
    await comeToTheDoor(seat, await read("Join link"), "Sam");
    await seat.getByRole("button", { name: "Join" }).click();
    await tap("Let in");
    await seat.getByRole("button", { name: /^Maren Holt/ }).click();
    await seat.getByRole("button", { name: "Decrease HP" }).click();
    await expect(seat.getByRole("button", { name: /^Undo: / })).toBeVisible();
    await find("//header//button[starts-with(@aria-label,'Undo')][contains(.,'Sam')]");
    await tap("Close the table");
    return true;
  } finally {
    await other.close();
    await relay.stop();
  }
}

/** @param {Send} send */
async function tryAll(send) {
  const { server, port } = await listen(sirv(process.env.TABLESIDE_DIST ?? "dist"));
  const hands = handsOn(send, `http://127.0.0.1:${port}/`);
  let hasHosted;
  try {
    await send("/window/rect", { width: 1366, height: 900 });
    for (const game of GAMES) await makeAndShare(hands, game);
    await runTheSample(hands);
    hasHosted = await hostATable(hands);
    await hands.find("//html[@data-offline='ready']");
  } finally {
    server.close().closeAllConnections();
  }
  await hands.reopen("#/arda/sample");
  await hands.click("//nav//a[.='Fight']");
  await hands.find("//ol[@aria-label='Turn order']/li");
  return hasHosted;
}

for (const { driver, capabilities } of BROWSERS) {
  const { server, port } = await listen();
  await once(server.close(), "close");
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await sleep(2000);
  const base = `http://127.0.0.1:${port}/session`;
  try {
    const session = await sender(base)("", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 60_000 } } } });
    const send = sender(`${base}/${session.sessionId}`);
    try {
      const but = (await tryAll(send)) ? "" : ", which has no WebRTC for a live table";
      console.log(`Passed in ${session.capabilities.browserName} ${session.capabilities.browserVersion}${but}.`);
    } finally {
      await send("", undefined, "DELETE");
    }
  } finally {
    running.kill();
  }
}
