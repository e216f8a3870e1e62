// Sudoku puzzles at the difficulty asked for. Every call but `init` is synchronous.

import { localDay } from "./day.js";
import { InputError } from "./errors.js";
import { textOf } from "./languages.js";
import { call, encode } from "./module.js";
import type {
  AllStepsOptions,
  Backdrop,
  Choices,
  Extra,
  Givens,
  Graded,
  Grid,
  Ladder,
  Language,
  Options,
  Pack,
  Rules,
  Shape,
  Solved,
  Square,
  StagedStep,
  Step,
  StepOptions,
  StepSvgOptions,
  SymbolOptions,
  Technique,
} from "./types.js";

export { InputError, PuzzleError, SearchError } from "./errors.js";
export { addLanguage, loadLanguage } from "./languages.js";
export { init, type Source } from "./module.js";
export type * from "./types.js";

/** Makes a pack. Throws `InputError` if the request cannot be met, `SearchError` on giving up. */
export function generate(options?: Options): Pack {
  return JSON.parse(generateJson(options)) as Pack;
}

/** The text of the pack, byte for byte as the command writes it. */
export function generateJson(given: Options = {}): string {
  if (typeof given !== "object") throw new InputError("the options must be an object");
  const { seed, maxAttempts, toolkitSteps, cageSize, language, ...options } = given;
  const text = typeof seed === "number" ? String(seed) : (seed ?? randomSeed());
  if (options.date instanceof Date) options.date = localDay(options.date);
  const renamed = { max_attempts: maxAttempts, toolkit_steps: toolkitSteps, cage_size: cageSize };
  return call(({ generate }) =>
    generate(encode({ ...renamed, ...options, seed: text }), textOf(language)),
  );
}

function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("");
}

/** The grid with its solution. Throws `PuzzleError` unless there is exactly one. */
export function solve(grid: Grid, options?: SymbolOptions): Solved {
  return JSON.parse(ask(grid, "solve", options)) as Solved;
}

/** The grid with its solution, rating and techniques. */
export function grade(grid: Grid, extras: readonly Extra[] = [], options?: StepOptions): Graded {
  return JSON.parse(ask(grid, { grade: extras }, options)) as Graded;
}

/** The graded puzzle with its human solve. */
export function explain(grid: Grid, options?: StepOptions): Graded & { steps: Step[] } {
  return JSON.parse(ask(grid, "explain", options)) as Graded & { steps: Step[] };
}

/**
 * The steps from a player's digits or pencil marks up to the next placement. A `PuzzleError` names
 * the cells that are wrong, or whose true digit has been erased.
 */
export function hint(grid: Grid, position?: Grid, options?: StepOptions): Step[] {
  return (JSON.parse(ask(grid, "hint", options, position)) as { steps: Step[] }).steps;
}

/** The same steps, for showing each in stages: its `nudge`, its `argument`, and then its `text`. */
export function stagedHint(grid: Grid, position?: Grid, options?: StepOptions): StagedStep[] {
  return JSON.parse(ask(grid, "staged_hint", options, position)) as StagedStep[];
}

/** Every step on offer in a position, easiest first. */
export function allSteps(grid: Grid, position?: Grid, options?: AllStepsOptions): Step[] {
  return (JSON.parse(ask(grid, "all_steps", options, position)) as { steps: Step[] }).steps;
}

/** The grid and its shape alone, without a solution or whatever else came with them. */
export function givens(grid: Grid, options?: SymbolOptions): Givens {
  return JSON.parse(ask(grid, "givens", options)) as Givens;
}

/** A grid without digits. Throws `InputError` for rules that differ from puzzle to puzzle. */
export function emptyGrid(size = 9, variant: Rules = "classic"): Givens {
  if (!Number.isInteger(size)) throw new InputError("the size must be a whole number");
  if (typeof variant !== "string") throw new InputError("the variant must be a name");
  return JSON.parse(call(({ empty_grid }) => empty_grid(size, variant))) as Givens;
}

/** The houses of any grid, and the peers of each of its cells. */
export function shape(grid: Grid, options?: Omit<StepOptions, "ladder">): Shape {
  return JSON.parse(ask(grid, "shape", options)) as Shape;
}

/** For each cell in reading order, the digits that the written ones and any marks leave it. */
export function candidates(grid: Grid, options?: SymbolOptions): number[][] {
  return JSON.parse(ask(grid, "candidates", options)) as number[][];
}

/** The cells whose digits break a rule as they stand. */
export function conflicts(grid: Grid, options?: SymbolOptions): Square[] {
  return JSON.parse(ask(grid, "conflicts", options)) as Square[];
}

/** The drawing of the grid's shape without digits, to lay under a board of your own. */
export function backdrop(grid: Grid, options?: SymbolOptions): Backdrop {
  return JSON.parse(ask(grid, "backdrop", options)) as Backdrop;
}

/** A picture of the grid as it stands. */
export function svg(grid: Grid, options?: SymbolOptions): string {
  return ask(grid, "svg", options);
}

/** A picture of the solution. */
export function solutionSvg(grid: Grid, options?: SymbolOptions): string {
  return ask(grid, "solution_svg", options);
}

/** A picture of one step, counted from 0; by default, of the human solve. */
export function stepSvg(grid: Grid, index: number, options: StepSvgOptions = {}): string {
  const { position, all = false, ...others } = options;
  return ask(grid, { step_svg: { index, all } }, others, position);
}

/** The techniques of a ladder under some rules, easiest first. */
export function techniques(
  ladder: Ladder = "player",
  variant: Rules = "classic",
  language?: Language,
): Technique[] {
  if (typeof ladder !== "string") throw new InputError("the ladder must be a name");
  if (typeof variant !== "string") throw new InputError("the variant must be a name");
  return JSON.parse(
    call(({ techniques }) => techniques(ladder, variant, textOf(language))),
  ) as Technique[];
}

/** The built-in profiles and levels, the sizes of each variant, and the settings of a profile. */
export function choices(language?: Language): Choices {
  return JSON.parse(call(({ choices }) => choices(textOf(language)))) as Choices;
}

function ask(grid: Grid, what: unknown, options?: StepOptions, played?: Grid | null): string {
  // `grids.map(solve)` passes a number for the options, which spreads to nothing.
  if (typeof options === "string") throw new InputError("the options must be an object");
  const fields = typeof grid === "object" ? grid : { puzzle: grid };
  const position = played && typeof played === "object" ? encode(played) : played;
  const { language, ...question } = { ...options, ask: what, position };
  return call(({ ask }) => ask(encode(fields), encode(question), textOf(language)));
}
