// Which requests the library accepts.

import { generate, type Options } from "../api/index.js";

/** Asking for no puzzles only checks the request. For a level of a small shape, that is a search. */
export function isPossible(options: Options): boolean {
  try {
    generate({ ...options, count: 0 });
    return true;
  } catch {
    return false;
  }
}

/** Whether a short search finds a puzzle. It is quick only on the smallest grids. */
export function isSoonFound(options: Options): boolean {
  try {
    generate({ ...options, seed: "", count: 1, maxAttempts: 200 });
    return true;
  } catch {
    return false;
  }
}
