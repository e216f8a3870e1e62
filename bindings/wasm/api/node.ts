// Node's entry: it cannot fetch a file, so the module is read from disk on import.

import { readFileSync } from "node:fs";

import { initFromBytes } from "./module.js";

initFromBytes(readFileSync(new URL("sudokusmith/sudokusmith.wasm", import.meta.url)));

export * from "./index.js";
