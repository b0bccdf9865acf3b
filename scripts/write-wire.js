// Trunk's pre_build hook: bundles public/wire/ and its libraries as wire.js, with their licences beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("TRUNK_STAGING_DIR must name the built site. Trunk sets it for its hooks.");

const LICENCES = "wire-licences.txt";

mkdirSync(site, { recursive: true });
const { metafile } = await build({
  entryPoints: ["public/wire/main.js"],
  outfile: join(site, "wire.js"),
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  legalComments: "none",
  banner: { js: `// The libraries in this file are listed, with their licences, in ${LICENCES}.` },
  metafile: true,
});

const libraries = new Set(Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...libraries].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
});
writeFileSync(join(site, LICENCES), notices.join("\n\n"));
