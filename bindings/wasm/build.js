// Fills dist/ with all but the compiled TypeScript: the module, its glue, the languages, and the
// page's reader and static files.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const MODULES = `../target/${TARGET}/wasm`;

/**
 * @param {string} verb
 * @param {string[]} flags
 */
function cargo(verb, ...flags) {
  execFileSync("cargo", [verb, "--locked", "--target-dir", "../target", ...flags], {
    stdio: "inherit",
  });
}

/** Puts each language's file beside the module. A bundler needs each address spelt out. */
function writeLanguages() {
  const names = readdirSync("../../languages").map((file) => file.replace(".ftl", ""));
  const codes = names.filter((name) => name !== "en" && name !== "notation");
  const address = (code) =>
    `["${code}", () => new URL("sudokusmith/${code}.ftl", import.meta.url)]`;
  writeFileSync(
    "dist/api/addresses.js",
    `export const files = new Map([${codes.map(address)}]);\n`,
  );
  writeFileSync("dist/api/addresses.d.ts", "export const files: Map<string, () => URL>;\n");
  for (const code of codes)
    cpSync(`../../languages/${code}.ftl`, `dist/api/sudokusmith/${code}.ftl`);
}

cargo(
  "build",
  "--profile",
  "wasm",
  "--target",
  TARGET,
  ...["wasm", "reader"].map((name) => `--package=sudokusmith-${name}`),
);
rmSync("dist", { recursive: true, force: true });
cargo("run", "--package", "bindgen", "--", `${MODULES}/sudokusmith_wasm.wasm`, "dist/api/glue");
cargo(
  "run",
  "--package",
  "bindgen",
  "--",
  `${MODULES}/sudokusmith_reader.wasm`,
  "dist/page/reader",
);
// api/module.ts says why the module lies here.
mkdirSync("dist/api/sudokusmith");
renameSync("dist/api/glue/sudokusmith_bg.wasm", "dist/api/sudokusmith/sudokusmith.wasm");
writeLanguages();
cpSync("page/static", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  cpSync(`../../${licence}`, `dist/${licence}`);
}
