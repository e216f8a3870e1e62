// Node's entry: it cannot fetch a file, so the module is read from disk on import.

import { readFileSync } from "node:fs";

import { files } from "./addresses.js";
import { loaded } from "./languages.js";
import { initFromBytes } from "./module.js";

initFromBytes(readFileSync(new URL("sudokusmith/sudokusmith.wasm", import.meta.url)));
for (const [code, address] of files) loaded.set(code, readFileSync(address(), "utf8"));

export * from "./index.js";
