// Loads and calls the WebAssembly module. It takes and returns JSON text, and throws JSON too.

import { InputError, PuzzleError, SearchError } from "./errors.js";
import * as glue from "./glue/sudokusmith.js";

/** The module's address, its bytes, or the module compiled. */
export type Source = string | URL | Response | BufferSource | WebAssembly.Module;

type Failure = { input: string } | { search: string } | { puzzle: string };

let loaded = false;

/** Loads the module, by default the package's own. Node has done so on import. */
export async function init(source?: Source): Promise<void> {
  // This address is both a path from this file and one of the package's exports. Vite's dev server
  // moves this file, and then finds the module by the export. Bundlers need it written out here.
  source ??= new URL("sudokusmith/sudokusmith.wasm", import.meta.url);
  await glue.default({ module_or_path: source });
  loaded = true;
}

export function initFromBytes(module: BufferSource): void {
  glue.initSync({ module });
  loaded = true;
}

export function call(work: (exports: typeof glue) => string): string {
  if (!loaded) throw new Error("sudokusmith is not loaded yet: `await init()` first");
  try {
    return work(glue);
  } catch (thrown) {
    throw typeof thrown === "string" ? exception(JSON.parse(thrown) as Failure) : thrown;
  }
}

function exception(failure: Failure): Error {
  if ("input" in failure) return new InputError(failure.input);
  if ("search" in failure) return new SearchError(failure.search);
  const { message, status, solutions, clash } = JSON.parse(failure.puzzle) as PuzzleError;
  return new PuzzleError(message, status, solutions, clash);
}

/** Plain JSON would turn NaN into null, which stands for an option not given. */
export function encode(value: unknown): string {
  return JSON.stringify(value, (name, field: unknown) => {
    if (typeof field === "number" && !Number.isFinite(field)) {
      throw new InputError(`${name}: ${field} is not a finite number`);
    }
    return field;
  });
}
