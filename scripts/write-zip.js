// Packs the built site into one file, to unpack on any static host.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { siteFiles } from "./site-files.js";

const files = siteFiles("dist").map((name) => [name, readFileSync(join("dist", name))]);
writeFileSync("tableside.zip", zipSync(Object.fromEntries(files), { level: 9 }));
console.log("The site is in dist/ and tableside.zip.");
