import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import { DIST } from "./site.ts";

const HOOK = fileURLToPath(new URL("../../../scripts/write-worker.js", import.meta.url));

/** A copy of the site whose page has `<html data-edited>`, finished by the real build hook. */
export function editedSite(profile: "release" | "debug", edit?: (folder: string) => void): string {
  const folder = test.info().outputPath("edited-site");
  cpSync(DIST, folder, { recursive: true });
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace('data-build="release"', 'data-build="development" data-edited'));
  edit?.(folder);
  execFileSync(process.execPath, [HOOK], {
    env: { TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder },
  });
  return folder;
}

/** The same with its code in another folder, as when that has changed. The old parts are gone from the host. */
export const siteWithOtherCode = (): string =>
  editedSite("release", (folder) => {
    const [code, page] = [readdirSync(folder).find((name) => name.startsWith("app-"))!, join(folder, "index.html")];
    renameSync(join(folder, code), join(folder, "app-0"));
    const html = readFileSync(page, "utf8").replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, "");
    writeFileSync(page, html.replaceAll(code, "app-0"));
  });
