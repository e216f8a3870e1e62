// Fills dist/ with all but the compiled TypeScript: the module, its glue, the page's static files.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, renameSync, rmSync } from "node:fs";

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

cargo("build", "--profile", "wasm", "--target", TARGET);
rmSync("dist", { recursive: true, force: true });
cargo("run", "--package", "bindgen", "--", MODULE, "dist/api/glue");
// api/module.ts says why the module lies here.
mkdirSync("dist/api/sudokusmith");
renameSync("dist/api/glue/sudokusmith_bg.wasm", "dist/api/sudokusmith/sudokusmith.wasm");
cpSync("page/static", "dist", { recursive: true });
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  cpSync(`../../${licence}`, `dist/${licence}`);
}
