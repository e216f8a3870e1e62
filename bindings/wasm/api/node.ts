// Node's entry: it cannot fetch a file, so the module is read from disk on import.

import { readFileSync } from "node:fs";

import { loaded } from "./languages.js";
import { texts } from "./languages/all.js";
import { initFromBytes } from "./module.js";

initFromBytes(readFileSync(new URL("sudokusmith/sudokusmith.wasm", import.meta.url)));
for (const [code, text] of Object.entries(texts)) loaded.set(code, text);

export * from "./index.js";
