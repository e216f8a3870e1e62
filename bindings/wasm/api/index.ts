// Sudoku puzzles at the difficulty asked for. Every call but `init` is synchronous.

import { InputError } from "./errors.js";
import { call, encode } from "./module.js";
import type { Choices, Extra, Graded, Grid, Options, Pack, Shape, Solved, Step } from "./types.js";

export { InputError, PuzzleError, SearchError } from "./errors.js";
export { init, type Source } from "./module.js";
export type * from "./types.js";

/** Makes a pack. Throws `InputError` if the request cannot be met, `SearchError` on giving up. */
export function generate(options?: Options): Pack {
  return JSON.parse(generateJson(options)) as Pack;
}

/** The text of the pack, byte for byte as the command writes it. */
export function generateJson(given: Options = {}): string {
  if (typeof given !== "object") throw new InputError("the options must be an object");
  const { seed, maxAttempts, ...options } = given;
  const text = typeof seed === "number" ? String(seed) : (seed ?? randomSeed());
  return call(({ generate }) =>
    generate(encode({ max_attempts: maxAttempts, ...options, seed: text })),
  );
}

function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("");
}

/** The grid with its solution. Throws `PuzzleError` unless there is exactly one. */
export function solve(grid: Grid): Solved {
  return JSON.parse(ask(grid, "solve")) as Solved;
}

/** The grid with its solution, rating and techniques. */
export function grade(grid: Grid, extras: readonly Extra[] = []): Graded {
  return JSON.parse(ask(grid, { grade: extras })) as Graded;
}

/** The graded puzzle with its human solve. */
export function explain(grid: Grid): Graded & { steps: Step[] } {
  return grade(grid, ["steps"]) as Graded & { steps: Step[] };
}

/** The steps up to the next placement. A `PuzzleError` names the position's wrong cells. */
export function hint(grid: Grid, position?: string): Step[] {
  return (JSON.parse(ask(grid, { hint: position ?? null })) as { steps: Step[] }).steps;
}

/** The houses of any grid, and the peers of each of its cells. */
export function shape(grid: Grid): Shape {
  return JSON.parse(ask(grid, "shape")) as Shape;
}

/** A picture of the grid as it stands. */
export function svg(grid: Grid): string {
  return ask(grid, "svg");
}

/** A picture of the solution. */
export function solutionSvg(grid: Grid): string {
  return ask(grid, "solution_svg");
}

/** A picture of one step of the human solve, counted from 0. */
export function stepSvg(grid: Grid, index: number): string {
  return ask(grid, { step_svg: index });
}

/** The built-in profiles, the sizes of each variant, and the settings of a profile. */
export function choices(): Choices {
  return JSON.parse(call(({ choices }) => choices())) as Choices;
}

function ask(grid: Grid, question: unknown): string {
  const givens = typeof grid === "object" ? grid : { puzzle: grid };
  return call(({ ask }) => ask(encode(givens), encode(question)));
}
