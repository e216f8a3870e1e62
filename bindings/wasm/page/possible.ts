// Which requests the library accepts.

import { generate, type Options } from "../api/index.js";

/**
 * Asking for no puzzles only checks the request, unless `options` ask for some. For a level of a
 * small shape, even that is a search.
 */
export function isPossible(options: Options): boolean {
  try {
    generate({ count: 0, ...options });
    return true;
  } catch {
    return false;
  }
}
