// Cuts the compiled app into a core and its parts, and writes the page for Trunk to finish:
// `node scripts/split.js MODULE FOLDER`. docs/development.md explains the steps.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import binaryen from "binaryen";
import { buildSync } from "esbuild";
import { siteFiles } from "./site-files.js";

const [compiled, folder] = process.argv.slice(2);
if (!compiled || !folder) throw new Error("Name the module that was compiled with the feature `split`, and a folder to work in.");
const [cut, app] = [join(folder, "cut"), join(folder, "app")];

/** The splitter's own loader. The core imports it by this name. */
const LINK = "__wasm_split.js";
const HUB = join(cut, "hub.wat");

/** What rustc uses. Stripping drops its own list, and with any more Binaryen writes what browsers cannot read. */
const FEATURES = {
  "bulk-memory": binaryen.Features.BulkMemory,
  "bulk-memory-opt": binaryen.Features.BulkMemoryOpt,
  "call-indirect-overlong": binaryen.Features.CallIndirectOverlong,
  multivalue: binaryen.Features.Multivalue,
  "mutable-globals": binaryen.Features.MutableGlobals,
  "nontrapping-float-to-int": binaryen.Features.NontrappingFPToInt,
  "reference-types": binaryen.Features.ReferenceTypes,
  "sign-ext": binaryen.Features.SignExt,
};

/**
 * The splitter makes a piece of each part's own code, and one for each set of parts that share some.
 * @returns {{ file: string, users: string[] }[]}
 */
function readPieces() {
  const link = readFileSync(join(cut, LINK), "utf8");
  const shared = [...link.matchAll(/\/\* ([\w, ]+) \*\/\nconst __chunk_\d+ = [^"]+"\.\/(\w+\.wasm)"/g)];
  const users = new Map(shared.map(([, names, file]) => [file, names.split(", ")]));
  const files = siteFiles(cut).filter((file) => file.endsWith(".wasm") && file !== "core.wasm");
  return files.map((file) => {
    const named = users.get(file) ?? /^split_(\w+)\.wasm$/.exec(file)?.slice(1);
    if (!named) throw new Error(`The splitter's loader does not say which parts need ${file}.`);
    return { file, users: named };
  });
}

/** A game's parts have a capital: `Arda`, and `ArdaSheets` for as much of it as a shared sheet needs. */
const isSheets = (/** @type {string} */ part) => /^[A-Z]\w+Sheets$/.test(part);
const owner = (/** @type {string} */ part) => part.replace(/Sheets$/, "");

/**
 * There are hundreds of shared pieces, so they travel in four packs. A shared sheet in the largest
 * game needs only the first two.
 * @param {string[]} users
 * @param {string} largest
 */
function packFor(users, largest) {
  if (new Set(users.map(owner)).size === 1) return owner(users[0]).toLowerCase() + (users.some(isSheets) ? "-sheets" : "");
  if (users.includes("shared")) return "common-sheet";
  if (users.includes(`${largest}Sheets`)) return "common-rules";
  return users.some(isSheets) ? "common-games" : "common-screens";
}

/**
 * As `wasm-opt -Oz`, without starting it for each pack.
 * @param {string} path
 */
function optimised(path) {
  const module = binaryen.readBinary(readFileSync(path));
  module.setFeatures(Object.values(FEATURES).reduce((all, feature) => all | feature));
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Low memory is the far end of the stack. Small functions, with their like beside them, gzip 3% smaller.
  binaryen.setLowMemoryUnused(true);
  binaryen.setOneCallerInlineMaxSize(0);
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

/** Each piece imports the core's memory, table and stack pointer. Linked through this, a pack imports them once. */
function writeHub() {
  const core = binaryen.readBinary(readFileSync(join(cut, "core.wasm")));
  const imports = [
    ["memory", "memory", core.getMemoryInfo().initial],
    ["__indirect_function_table", "table", `${binaryen.getTableInfo(core.getTableByIndex(0)).initial} funcref`],
    ["__wasm_split_shared0", "global", "(mut i32)"],
  ];
  core.dispose();
  const fields = imports.map(([name, kind, type]) => `(${kind} (export "${name}") (import "core" "${name}") ${type})`);
  writeFileSync(HUB, `(module ${fields.join(" ")})`);
}

/**
 * Joins pieces into one module, and gives its path.
 * @param {string} pack
 * @param {string[]} pieces
 */
function merged(pack, pieces) {
  const path = join(cut, `pack-${pack}.wasm`);
  const inputs = pieces.flatMap((piece) => [join(cut, piece), piece]);
  const features = Object.keys(FEATURES).map((feature) => `--enable-${feature}`);
  execFileSync("wasm-merge", [HUB, "__wasm_split", ...inputs, ...features, "--debuginfo", "-o", path], { stdio: "inherit" });
  return path;
}

function writeParts() {
  const pieces = readPieces();
  const size = (/** @type {string} */ game) => statSync(join(cut, `split_${game}.wasm`)).size;
  const [largest] = [...new Set(pieces.flatMap(({ users }) => users.filter(isSheets).map(owner)))].sort((a, b) => size(b) - size(a));
  const packsOf = (/** @type {typeof pieces} */ some) => [...new Set(some.map(({ users }) => packFor(users, largest)))];
  for (const pack of packsOf(pieces)) {
    const held = pieces.filter(({ users }) => packFor(users, largest) === pack);
    writeFileSync(join(app, `${pack}.wasm`), optimised(merged(pack, held.map(({ file }) => file))));
  }
  const loaders = [...readFileSync(join(cut, LINK), "utf8").matchAll(/export const (__wasm_split_load_(\w+))/g)].map(([, name, part]) => {
    const packs = packsOf(pieces.filter(({ users }) => users.includes(part)));
    return `export const ${name} = loader(initSync, ${JSON.stringify(packs)});`;
  });
  const imports = ['import { initSync } from "./core.js";', `import { loader } from "${relative(cut, "public/parts.js")}";`];
  writeFileSync(join(cut, LINK), [...imports, ...loaders].join("\n"));
}

function writeCore() {
  const options = ["--target", "web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
  execFileSync("wasm-bindgen", [...options, "--out-dir", cut, join(cut, "core.wasm")], { stdio: "inherit" });
  writeFileSync(join(app, "core.wasm"), optimised(join(cut, "core_bg.wasm")));
  buildSync({ entryPoints: [join(cut, "core.js")], outdir: app, bundle: true, format: "esm", target: "es2022", minify: true, logLevel: "error" });
}

/** No part can then be mistaken for one of another version. */
function nameByContents() {
  const hash = createHash("sha256");
  for (const file of siteFiles(app)) hash.update(file).update(readFileSync(join(app, file)));
  const name = `app-${hash.digest("hex").slice(0, 16)}`;
  renameSync(app, join(folder, name));
  return name;
}

/**
 * index.html, with the finished app in place of the one that Trunk would compile.
 * @param {string} name
 */
function writePage(name) {
  const start = `<link data-trunk rel="copy-dir" href="${name}">
    <link rel="preload" href="${name}/core.wasm" as="fetch" crossorigin>
    <script type="module">
import("./${name}/core.js")
  .then((app) => app.default({ module_or_path: "${name}/core.wasm" }))
  .catch((error) => {
    console.error(error);
    dispatchEvent(new Event("tableside:crash"));
  });
</script>
    <link rel="modulepreload" href="${name}/core.js">`;
  const page = readFileSync("index.html", "utf8")
    .replace(/(<link data-trunk [^>]*href=")/g, `$1${relative(folder, ".")}/`)
    .replace(/<link data-trunk rel="rust"[^>]*>/, start);
  writeFileSync(join(folder, "index.html"), page);
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(app, { recursive: true });
execFileSync("wasm-split-cli", ["--out-name", "core", compiled, cut], { stdio: "inherit" });
writeHub();
writeParts();
writeCore();
writePage(nameByContents());
