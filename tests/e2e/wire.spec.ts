// The transport by itself, on a page that has boot.js and no app.
import type { Page } from "@playwright/test";
import { expect, startRelay, test } from "./support/index.ts";
import type { Site } from "./support/site.ts";

type Told = [kind: string, peer: string, text: string];
type Ticket = Record<string, string | null>;

declare global {
  interface Window {
    told: Told[];
    /** The page's own end of each link, for sending what the wire never would. */
    channels: RTCDataChannel[];
    iceServers: RTCIceServer[];
  }
}

function watchConnections(): void {
  Object.assign(window, { told: [], channels: [], iceServers: [] });
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (label, options) {
    const channel = create.call(this, label, options);
    if (label === "tableside") window.channels.push(channel);
    window.iceServers.push(...(this.getConfiguration().iceServers ?? []));
    return channel;
  };
}

async function bare(page: Page, site: Site): Promise<Page> {
  const html = '<!doctype html><link rel="icon" href="data:,"><script src="boot.js"></script><button>Tap</button>';
  site.host((request, response) => request.url === "/bare" && response.writeHead(200, { "Content-Type": "text/html" }).end(html));
  await page.addInitScript(watchConnections);
  await page.goto(`${site.url}bare`);
  return page;
}

const request = (page: Page, verb: string, text = "") =>
  page.evaluate(
    (call) =>
      new Promise<string>((done) => {
        const tell = (kind: string, _: string, text: string) => done(kind === "done" ? text : `${kind}: ${text}`);
        dispatchEvent(new CustomEvent("tableside:wire", { detail: [...call, tell] }));
      }),
    [verb, text],
  );

const open = (page: Page, ticket: Ticket) =>
  page.evaluate((ticket) => {
    dispatchEvent(new CustomEvent("tableside:wire", { detail: ["open", ticket, (...told: Told) => window.told.push(told)] }));
  }, JSON.stringify(ticket));

/** Sends to the last peer that joined. */
const send = (page: Page, text: string, repeats = 1) =>
  page.evaluate(
    ({ text, repeats }) => {
      const peer = window.told.findLast(([kind]) => kind === "joined")?.[1];
      dispatchEvent(new CustomEvent("tableside:wire", { detail: ["send", peer, text.repeat(repeats)] }));
    },
    { text, repeats },
  );

/** The words of each event of one kind. A long text is given as its length. */
const told = (page: Page, kind: string) =>
  page.evaluate((kind) => window.told.filter(([its]) => its === kind).map(([, , text]) => (text.length > 999 ? text.length : text)), kind);

const expectTold = (page: Page, kind: string, count: number) =>
  expect.poll(async () => (await told(page, kind)).length, { message: kind, intervals: [50], timeout: 20_000 }).toBe(count);

async function tickets(page: Page, relays: string): Promise<{ host: Ticket; seat: Ticket }> {
  const [room, password, key, secret] = (await request(page, "mint")).split(".");
  const seat = { room, password, key, secret: null, relays, stun: "", turn: "" };
  return { host: { ...seat, secret }, seat };
}

test("a phone with a fast clock joins, hears a long text, and is back after either end reloads", async ({ page, freshPage, site, relay }) => {
  const [gm, phone] = [await bare(page, site), await bare(await freshPage(), site)];
  await phone.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
  });
  await phone.reload();
  expect(site.sent).not.toContain("/wire.js");
  const { host, seat } = await tickets(gm, relay.url);
  expect(relay.heard).toEqual([]);
  await open(gm, host);
  await open(phone, seat);
  await expectTold(gm, "joined", 1);
  await send(gm, "🐉é", 600_000);
  await expect.poll(() => phone.evaluate(() => window.told.at(-1)?.[2] === "🐉é".repeat(600_000))).toBe(true);

  await gm.reload();
  await expectTold(phone, "left", 1);
  await open(gm, host);
  await expectTold(phone, "joined", 2);
  await phone.reload();
  await expectTold(gm, "left", 1);
  await open(phone, seat);
  await expectTold(phone, "joined", 1);
  await send(phone, "My turn");
  await expect.poll(() => told(gm, "text")).toEqual(["My turn"]);

  for (const hidden of ["My turn", host.room, host.password, "a=fingerprint"]) expect(relay.heard.join()).not.toContain(hidden);
  for (const end of [gm, phone]) expect(await end.evaluate(() => window.iceServers)).toEqual([]);
});

test("a device with the link but not the secret is never taken for the host", async ({ page, freshPage, site, relay }) => {
  const [gm, phone, impostor] = [await bare(page, site), await bare(await freshPage(), site), await bare(await freshPage(), site)];
  const { host, seat } = await tickets(gm, relay.url);
  await open(impostor, { ...host, secret: (await tickets(impostor, "")).host.secret });
  await open(phone, seat);
  await expect.poll(() => told(phone, "trouble")).toEqual([expect.stringContaining("could not prove")]);
  expect(await told(phone, "joined")).toEqual([]);

  await open(gm, host);
  await expectTold(gm, "joined", 1);
  await impostor.evaluate(() => window.channels[0].send(new Uint8Array([3, 65])));
  await send(gm, "Welcome");
  await expect.poll(() => told(phone, "text")).toEqual(["Welcome"]);
  expect(await told(phone, "joined")).toHaveLength(1);
});

test("malformed, over-large and too frequent frames are dropped, and another seat is still heard", async ({ page, freshPage, site, relay }) => {
  const [gm, rude, polite] = [await bare(page, site), await bare(await freshPage(), site), await bare(await freshPage(), site)];
  const { host, seat } = await tickets(gm, relay.url);
  await Promise.all([open(gm, host), open(rude, seat), open(polite, seat)]);
  await expectTold(gm, "joined", 2);
  expect(await polite.evaluate(() => window.channels.length), "seats do not connect to each other").toBe(1);

  await rude.evaluate(() => {
    const frame = (kind: number, length: number) => window.channels[0].send(new Uint8Array(1 + length).fill(65).fill(kind, 0, 1));
    window.channels[0].send("not bytes");
    window.channels[0].send(new Uint8Array([3, 0xff]));
    frame(200, 5);
    frame(3, 16_001);
    // An end with no start, and then a text that is one byte too long.
    frame(6, 5);
    for (let part = 0; part < 250; part++) frame(part ? 5 : 4, 16_000);
    frame(6, 1);
  });
  await send(rude, "a", 4_000_000);
  await expect.poll(() => told(gm, "text")).toEqual([4_000_000]);

  await rude.evaluate(() => {
    for (let count = 0; count < 5_000; count++) window.channels[0].send(new Uint8Array([3, 65]));
  });
  await expect.poll(() => rude.evaluate(() => window.channels[0].bufferedAmount)).toBe(0);
  await send(polite, "Still here");
  await expect.poll(() => told(gm, "text")).toContain("Still here");
  expect((await told(gm, "text")).length).toBeLessThan(500);
  expect(await told(gm, "left")).toEqual([]);
});

test("a dead relay is reported, and is used once it is back", async ({ page, site, relay, errors }) => {
  const gm = await bare(page, site);
  await relay.stop();
  await open(gm, (await tickets(gm, relay.url)).host);
  await expect.poll(() => told(gm, "trouble")).toEqual([expect.stringMatching(/No relay could be reached.*pair without internet/)]);
  const again = await startRelay(relay.port);
  await expectTold(gm, "open", 1);
  await gm.goto("about:blank");
  await again.stop();
  for (const error of errors.splice(0)) expect(error).toContain("WebSocket connection");
});

test("a host can still be found after a cancelled unload, and after its socket died unseen", async ({ page, freshPage, site, relay }) => {
  const [gm, first, second] = [await bare(page, site), await bare(await freshPage(), site), await bare(await freshPage(), site)];
  const { host, seat } = await tickets(gm, relay.url);
  await Promise.all([open(gm, host), open(first, seat)]);
  await expectTold(gm, "joined", 1);
  relay.deafen();
  await gm.evaluate(() => {
    dispatchEvent(new Event("beforeunload"));
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await open(second, seat);
  await expectTold(gm, "joined", 2);
  await send(first, "Never left");
  await expect.poll(() => told(gm, "text")).toEqual(["Never left"]);
});

test("two devices pair by two short codes, after wrong ones, and stay paired when the table goes live", async ({ page, freshPage, site, relay }) => {
  const [gm, phone] = [await bare(page, site), await bare(await freshPage(), site)];
  const { host, seat } = await tickets(gm, "");
  await Promise.all([open(gm, host), open(phone, seat)]);
  const stale = await request(phone, "answer", await request(gm, "offer"));
  const offer = await request(gm, "offer");
  expect(await request(phone, "answer", offer.slice(0, -9))).toContain("damaged");
  const answer = await request(phone, "answer", offer);
  expect(Math.max(offer.length, answer.length)).toBeLessThan(350);
  expect(await request(gm, "accept", stale)).toContain("an earlier code");
  for (const wrong of ["", "é", offer, answer.slice(0, 60)]) expect(await request(gm, "accept", wrong)).toContain("not a whole answer");
  expect(await request(gm, "accept", ` ${answer}\n`)).toBe("");

  await open(gm, { ...host, relays: relay.url });
  await expectTold(phone, "joined", 2);
  await send(phone, "Paired");
  await expect.poll(() => told(gm, "text")).toEqual(["Paired"]);
});
