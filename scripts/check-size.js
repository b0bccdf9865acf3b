// Opens dist/ in a browser, and fails if Home or a shared sheet fetches more than its budget.
import { bytesOf, files } from "../bench/host.js";
import { TARGETS, firstFiles } from "../bench/loading.js";
import { close } from "../bench/site.js";

/** @type {(names: Iterable<string>, label: string) => void} */
const weigh = (names, label) => console.log(`${(bytesOf(names) / 1000).toFixed(1).padStart(8)}  ${label}`);

/** @type {(screen: string, fetched: string[], budget: number) => void} */
function check(screen, fetched, budget) {
  console.log(`\nGzipped KB before ${screen}`);
  for (const name of fetched.toSorted((a, b) => bytesOf([b]) - bytesOf([a]))) weigh([name], name);
  weigh(fetched, `in all, of ${budget / 1000}`);
  if (bytesOf(fetched) > budget) {
    console.error(`That is ${bytesOf(fetched) - budget} bytes over budget. See “Parts” in docs/architecture.md.`);
    process.exitCode = 1;
  }
}

const { home, sheet } = await firstFiles().finally(close);
check("Home is usable", home, TARGETS.home);
check("a shared sheet shows, in the largest game", sheet, TARGETS.sheet);
console.log();
weigh(files.keys(), "the whole site");
