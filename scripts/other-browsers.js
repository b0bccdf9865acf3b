// Creates, reloads, shares and rolls in WebKitGTK and Firefox. docs/development.md says what it needs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import sirv from "sirv";

const GAMES = ["medjan", "arda", "medaevum", "mana-ki", "roll-up"];
const BROWSERS = [
  { driver: "WebKitWebDriver", capabilities: {} },
  { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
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
 * @param {string} game
 */
async function play(send, url, game) {
  const find = async (/** @type {string} */ xpath) =>
    `/element/${Object.values(await send("/element", { using: "xpath", value: xpath }))[0]}`;
  const click = async (/** @type {string} */ xpath) => send(`${await find(xpath)}/click`, {});
  const tap = (/** @type {string} */ label) => click(`//button[normalize-space()="${label}"]`);
  const health = async () => send(`${await find("//*[@role='meter']")}/attribute/aria-valuemax`);
  const name = `Žofia of ${game}`;

  await send("/url", { url: `${url}#/${game}/new` });
  await send(`${await find("//input[@aria-label='Name']")}/value`, { text: name });
  await tap("Roll everything");
  await tap("Finish");
  await find(`//h1[.="${name}"]`);
  const rolled = await health();
  await send("/refresh", {});
  await find(`//h1[.="${name}"]`);
  assert.equal(await health(), rolled);

  await send(`${await find("//input[@aria-label='Any dice']")}/value`, { text: "5d1+2" });
  await tap("Throw");
  await find("//*[@class='total'][.='7']");

  await tap("Share");
  await send("/url", { url: await send(`${await find("//textarea[@aria-label='Link']")}/property/value`) });
  await find("//*[contains(@class,'shared')]");
  assert.equal(await health(), rolled);
}

const site = await listen(sirv(process.env.TABLESIDE_DIST ?? "dist"));
for (const { driver, capabilities } of BROWSERS) {
  const { server, port } = await listen();
  await once(server.close(), "close");
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await sleep(2000);
  const base = `http://127.0.0.1:${port}/session`;
  try {
    const session = await sender(base)("", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } } });
    const send = sender(`${base}/${session.sessionId}`);
    try {
      await send("/window/rect", { width: 1366, height: 900 });
      for (const game of GAMES) await play(send, `http://127.0.0.1:${site.port}/`, game);
      console.log(`Passed in ${session.capabilities.browserName} ${session.capabilities.browserVersion}.`);
    } finally {
      await send("", undefined, "DELETE");
    }
  } finally {
    running.kill();
  }
}
site.server.close();
