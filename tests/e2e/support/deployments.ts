import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import { DIST } from "./site.ts";

const HOOK = fileURLToPath(new URL("../../../scripts/write-worker.js", import.meta.url));

/** A copy of the site whose page has `<html data-edited>`, finished by the real build hook. */
export function editedSite(profile: "release" | "debug"): string {
  const folder = test.info().outputPath("edited-site");
  cpSync(DIST, folder, { recursive: true });
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace('data-build="release"', 'data-build="development" data-edited'));
  execFileSync(process.execPath, [HOOK], {
    env: { TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder },
  });
  return folder;
}
