// Fills dist/ with all but the compiled TypeScript: the module, its glue, the languages, and the
// page's static files.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const MODULE = `../target/${TARGET}/wasm/sudokusmith_wasm.wasm`;

/**
 * @param {string} verb
 * @param {string[]} flags
 */
function cargo(verb, ...flags) {
  execFileSync("cargo", [verb, "--locked", "--target-dir", "../target", ...flags], {
    stdio: "inherit",
  });
}

/** Makes a script of each language's file, since every bundler can load one of those on request. */
function writeLanguages() {
  const names = readdirSync("../../languages").map((file) => file.replace(".ftl", ""));
  const codes = names.filter((name) => name !== "en" && name !== "notation");
  const loaders = codes.map((code) => `["${code}", () => import("./${code}.js")]`);
  const imports = codes.map((code) => `import ${code} from "./${code}.js";\n`);
  const scripts = new Map([
    ["index.js", `export const files = new Map([${loaders.join(", ")}]);`],
    ["index.d.ts", "export const files: Map<string, () => Promise<{ default: string }>>;"],
    ["all.js", `${imports.join("")}export const texts = { ${codes.join(", ")} };`],
    ["all.d.ts", "export const texts: Record<string, string>;"],
  ]);
  for (const code of codes) {
    const text = readFileSync(`../../languages/${code}.ftl`, "utf8");
    scripts.set(`${code}.js`, `export default ${JSON.stringify(text)};`);
  }
  mkdirSync("dist/api/languages");
  for (const [name, script] of scripts) writeFileSync(`dist/api/languages/${name}`, `${script}\n`);
}

cargo("build", "--profile", "wasm", "--target", TARGET);
rmSync("dist", { recursive: true, force: true });
cargo("run", "--package", "bindgen", "--", MODULE, "dist/api/glue");
// api/module.ts says why the module lies here.
mkdirSync("dist/api/sudokusmith");
renameSync("dist/api/glue/sudokusmith_bg.wasm", "dist/api/sudokusmith/sudokusmith.wasm");
writeLanguages();
cpSync("page/static", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  cpSync(`../../${licence}`, `dist/${licence}`);
}
