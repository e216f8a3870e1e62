import type { Mark } from "./types.js";

/** An argument could not be understood, or a request contradicts itself. */
export class InputError extends Error {
  override name = "InputError";
}

/** The search gave up. The message says what to loosen. */
export class SearchError extends Error {
  override name = "SearchError";
}

/** A grid does not have exactly one solution, or a player's position is wrong. */
export class PuzzleError extends Error {
  override name = "PuzzleError";

  constructor(
    message: string,
    /** `unique` if the fault lies with the position, or the puzzle is beyond the grader. */
    readonly status: "multiple" | "none" | "invalid" | "undecided" | "unique",
    /** Two different solutions if the status is `multiple`, else none. */
    readonly solutions: string[] = [],
    /** If the status is `none`: givens that allow no solution, none of which can be spared. */
    readonly clash: Mark[] = [],
  ) {
    super(message);
  }
}
