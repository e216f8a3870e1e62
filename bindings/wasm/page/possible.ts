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
