import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { prepareZXingModule, readBarcodes, writeBarcode } from "zxing-wasm";
import { findChrome } from "../../scripts/chrome.js";
import { dialog, expect, expectOffline, heading, openSampleHero, tap, test, textbox } from "./support/index.ts";

const [WIDTH, HEIGHT] = [1280, 720];
/** What Chromium's fake camera shows. It is read each time that the camera is opened. */
const FILM = join(tmpdir(), `tableside-camera-${process.pid}.y4m`);

// Left to itself, ZXing fetches its code from a CDN.
const zxing = readFileSync(new URL(import.meta.resolve("zxing-wasm/full/zxing_full.wasm")));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(zxing).buffer } });

test.use({
  launchOptions: {
    executablePath: findChrome(),
    args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${FILM}`],
  },
});
test.afterEach(() => rmSync(FILM, { force: true }));

/** The grey pixels of a screenshot, in the middle of a frame and turned by `tilt` radians. */
async function frameOf(page: Page, screenshot: Buffer, tilt: number): Promise<Buffer> {
  const grey = await page.evaluate(
    async ([png, width, height, tilt]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const pen = new OffscreenCanvas(width, height).getContext("2d")!;
      pen.fillStyle = "#555";
      pen.fillRect(0, 0, width, height);
      pen.translate(width / 2, height / 2);
      pen.rotate(tilt);
      pen.drawImage(picture, -Math.round(picture.width / 2), -Math.round(picture.height / 2));
      const green = pen.getImageData(0, 0, width, height).data.filter((_, place) => place % 4 === 1);
      return btoa(Array.from(green, (byte) => String.fromCharCode(byte)).join(""));
    },
    [screenshot.toString("base64"), WIDTH, HEIGHT, tilt] as const,
  );
  return Buffer.from(grey, "base64");
}

function film(grey: Buffer): void {
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  writeFileSync(FILM, Buffer.concat([Buffer.from(header), grey, Buffer.alloc(grey.length / 2, 128)]));
}

async function showCode(page: Page, game: string, hero: string): Promise<{ link: string; screenshot: Buffer }> {
  await openSampleHero(page, game, hero);
  await tap(page, "Share");
  const link = await textbox(page, "Link").inputValue();
  await tap(page, "QR code");
  return { link, screenshot: await page.getByRole("img", { name: "QR code" }).screenshot() };
}

/** Keeps each camera stream that the page opens, to tell when the camera is off again. */
function watchStreams(): void {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const streams: MediaStream[] = [];
  navigator.mediaDevices.getUserMedia = (wanted) => open(wanted).then((stream) => (streams.push(stream), stream));
  Object.defineProperty(window, "cameras", { get: () => streams.map((stream) => stream.active) });
}

const cameras = (page: Page) => expect.poll(() => page.evaluate("cameras"));

for (const [colorScheme, width, height] of [["light", 1366, 768], ["dark", 390, 844]] as const) {
  test(`an independent decoder reads a screenshot of the longest sample's code, ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const { link, screenshot } = await showCode(page, "roll-up", "Ysolde");
    const codes = await readBarcodes(screenshot, { formats: ["QRCode"] });
    expect(codes.map((code) => code.text)).toEqual([link]);
  });
}

test("the camera scans a tilted code with the server stopped, and is turned off", async ({ page, freshPage, site }) => {
  film(await frameOf(page, (await showCode(page, "medjan", "Maren")).screenshot, 0.1));
  const friend = await freshPage({ permissions: ["camera"] });
  await friend.addInitScript(watchStreams);
  await friend.goto(`${site.url}#/backup`);
  await expectOffline(friend, "ready");
  await site.stop();
  await friend.reload();
  await tap(friend, "Scan");
  await expect(heading(friend)).toHaveText("Maren Holt", { timeout: 30_000 });
  await cameras(friend).toEqual([false]);
});

test("another kind of code is refused while the camera stays on, until the scanner is closed", async ({ page, context }) => {
  const { image } = await writeBarcode("https://example.org/menu", { format: "QRCode", scale: 12 });
  film(await frameOf(page, Buffer.from(await image!.arrayBuffer()), 0));
  await context.grantPermissions(["camera"]);
  await page.addInitScript(watchStreams);
  await page.goto("#/backup");
  await tap(page, "Scan");
  await expect(dialog(page).getByRole("alert")).toContainText("not a Tableside link");
  await expect(dialog(page).locator("video")).toBeVisible();
  await cameras(page).toEqual([true]);
  await tap(dialog(page), "Close");
  await cameras(page).toEqual([false]);
});

test("a refused camera falls back to pasting", async ({ page, context }) => {
  film(Buffer.alloc(WIDTH * HEIGHT, 90));
  await context.grantPermissions([]);
  await page.goto("#/backup");
  await tap(page, "Scan");
  await expect(page.getByRole("alert")).toContainText("paste it here");
  await expect(textbox(page, "Paste a link")).toBeFocused();
});
