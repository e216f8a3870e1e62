// The options of `generate` and the fields of a pack. Grids are text in reading order, with `.` for
// a blank, `A` to `P` above 9, and `#` for a samurai's gaps.
// Rows, columns and digits count from 1.

export type Difficulty = "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme";
export type Variant =
  | "classic"
  | "diagonal"
  | "windoku"
  | "jigsaw"
  | "killer"
  | "anti-knight"
  | "anti-king"
  | "non-consecutive"
  | "thermo"
  | "arrow"
  | "kropki"
  | "partial-kropki"
  | "xv"
  | "partial-xv"
  | "greater-than"
  | "odd-even"
  | "whispers"
  | "renban"
  | "sandwich"
  | "little-killer"
  | "samurai";
/** One rule, or several with `+` between them. */
export type Rules = Variant | `${Variant}+${string}`;
export type Symmetry =
  | "none"
  | "rotate180"
  | "rotate90"
  | "mirror"
  | "flip"
  | "diagonal"
  | "anti-diagonal"
  | "double-mirror"
  | "dihedral";
export type Ladder = "explainer" | "player";
/** All but English are machine-made. Any other code is one that `addLanguage` has given. */
export type Language = "en" | "de" | "fr" | "es" | "it" | "pt" | "nl" | (string & {});
export type Extra = "level" | "minutes" | "pearl" | "diamond" | "position" | "canonical" | "steps";

/** One value, or both ends included: `28`, `"24-30"`, `[24, 30]`. */
export type Range = number | string | readonly [number, number] | { min: number; max: number };

/**
 * A level from 1 to 7 (8 for classic 9x9), or a band. A list of either, or a range such as `"1-7"` or
 * `"easy-hard"`, is a cycle that the puzzles take in turn.
 */
export type Hardness =
  | number
  | `${number}${string}`
  | `level-${string}`
  | readonly number[]
  | Difficulty
  | `${Difficulty}${"-" | ","}${string}`
  | readonly Difficulty[];

/** Settings that describe puzzles, as in a profile file. */
export interface Profile {
  difficulty?: Hardness;
  /** The same as `difficulty`. A level in one and a band in the other narrow each other. */
  level?: Exclude<Hardness, string> | string;
  /** The player's ladder up to this technique solves the puzzle, and the ladder below does not. */
  needs?: string;
  /** On the Sudoku Explainer 1.2.1 scale. */
  rating?: Range;
  clues?: Range;
  symmetry?: Symmetry;
  /** The cells on which the clues stand, with `.` for a blank: as one text, or as rows. */
  pattern?: string | readonly string[];
  /** A grid of clues that every puzzle has, among others: as one text, or as rows. */
  givens?: string | readonly string[];
  /** A grid of digits that every solution has: a few, or all. */
  solution?: string | readonly string[];
  minimal?: boolean;
  /** Techniques that the graded solve uses, such as `x-wing`. */
  require?: readonly string[];
  forbid?: readonly string[];
  /** The technique of the hardest step. */
  hardest?: string;
  /** Estimated solving time, for classic 9x9. */
  minutes?: Range;
  /** The level whose techniques are needed, up to the level whose techniques are allowed. */
  toolkit?: Range;
  /** How many times, at least, the needed toolkit is the only way to the next digit. */
  toolkit_steps?: number;
  size?: number | `${number}${"x" | "X" | "×"}${number}`;
  variant?: Rules;
  /** The number of cells in a killer's cage. */
  cage_size?: Range;
}

/** The flags of the command's `generate`, with the same defaults. */
export interface Options extends Profile {
  /** Any text. Without one a random seed is drawn, and kept in the pack. */
  seed?: string | number;
  count?: number;
  /** The index of the first puzzle. */
  start?: number;
  /** In place of `start`: a puzzle a day from this one on, as `YYYY-MM-DD` or in local time. */
  date?: string | Date;
  /** Settings for the others to override: a profile file's text or fields, or a pack's request. */
  profile?: Profile | string;
  /** The command's `--with`. */
  extras?: readonly Extra[];
  /** The ladder of the steps; by default the player's. */
  ladder?: Ladder;
  /** That of the steps. */
  language?: Language;
  /** Those in which `givens` and `solution` are written, and steps are worded. */
  symbols?: string;
  maxAttempts?: number;
  /** The same as a profile's `toolkit_steps` and `cage_size`. */
  toolkitSteps?: number;
  cageSize?: Range;
}

/** Cells of a killer whose digits all differ, and add up to `sum`. */
export interface Cage {
  sum: number;
  /** Counted from 0 in reading order. */
  cells: readonly number[];
}

/** A line, a dot or another mark. Only one outside the grid has a `sum`. */
export interface Constraint {
  kind:
    | "thermo"
    | "arrow"
    | "white-dot"
    | "black-dot"
    | "x"
    | "v"
    | "greater"
    | "odd"
    | "even"
    | "whisper"
    | "renban"
    | "sandwich"
    | "little-killer";
  /** Counted from 0 in reading order. */
  cells: readonly number[];
  sum?: number;
}

/** A grid and its shape. The size follows from the number of cells. */
export interface Givens {
  puzzle: string;
  /** Left out, with `variant`, for a classic 9x9 grid. */
  size?: number;
  variant?: Rules;
  /** A jigsaw's regions, one symbol a cell. */
  regions?: string;
  cages?: readonly Cage[];
  constraints?: readonly Constraint[];
  /** Pencil marks: for each cell, a place for each digit, with the digit or `.`. */
  marks?: string;
}

/** A classic grid's cells or pencil marks, or any grid with its shape, such as a pack's puzzle. */
export type Grid = string | Givens;

export interface SymbolOptions {
  /** The grid's symbols in order, for reading and drawing, such as `0123456789ABCDEF`; or `numbers`. */
  symbols?: string;
}

export interface StepOptions extends SymbolOptions {
  /** By default the player's. */
  ladder?: Ladder;
  /** That of `text` and `nudge`. A browser must `loadLanguage` first. */
  language?: Language;
}

export interface AllStepsOptions extends StepOptions {
  /** Techniques, such as `skyscraper`. */
  only?: readonly string[];
}

/** The step is one of `allSteps` with `all` or `only`, else of the hint from a `position`. */
export interface StepSvgOptions extends AllStepsOptions {
  position?: Grid;
  all?: boolean;
}

export interface Solved extends Givens {
  /** A stable hash of the shape and the givens. */
  id: string;
  solution: string;
  clues: number;
}

export interface Graded extends Solved {
  /** The value of the hardest step. */
  rating: number;
  difficulty: Difficulty;
  /** The technique of the hardest step; null for a full grid. */
  hardest: string | null;
  /** How many steps use each technique. */
  techniques: Record<string, number>;
  /** The estimated solving time of a classic 9x9 puzzle, if it was asked for. */
  minutes?: number;
  /** How hard it is for a person, from 1 to 8, if it was asked for. */
  level?: number;
  /** The value of the hardest step up to the first digit written, if it was asked for. */
  pearl?: number;
  /** The value of the first step, if it was asked for. */
  diamond?: number;
  /** The highest technique that a player needs, if the position was asked for. */
  needs?: string;
  /** The pencil marks at which `needs` is first the next step. */
  position?: string;
  /** A fingerprint that equivalent puzzles share, and no others, if it was asked for. */
  canonical?: string;
  /** The human solve, if it was asked for. */
  steps?: Step[];
  /** The ladder of `steps`, unless it is Explainer's. */
  ladder?: Ladder;
}

export interface Puzzle extends Graded {
  index: number;
  /** Its day in a calendar. */
  date?: string;
}

export interface Pack {
  format: "sudokusmith-pack";
  version: number;
  engine: number;
  seed: string;
  start: number;
  /** The day of the first puzzle, in a calendar. */
  date?: string;
  /** What was asked for, fully resolved. */
  request: Profile & { size: number };
  puzzles: Puzzle[];
}

export interface Square {
  row: number;
  col: number;
}

export interface Mark extends Square {
  digit: number;
}

/** A group of cells that holds every digit once. */
export interface House {
  /** A jigsaw's regions are its boxes. */
  kind: "box" | "column" | "row" | "diagonal" | "window";
  /** Its place among the houses of its kind, from 1. */
  number: number;
  cells: Square[];
}

/** What it takes to draw a board and to check a player's moves. */
export interface Shape {
  size: number;
  /** The rows and columns of the whole board: the size, or 21 for a samurai. */
  side: number;
  variant: Rules;
  /** How to play it, in a few sentences. */
  instructions: string;
  regions?: string;
  cages?: Cage[];
  constraints?: Constraint[];
  houses: House[];
  /** For each cell in reading order, the other cells that cannot hold the same digit. A gap has none. */
  peers: Square[][];
}

/** The lines, tints and clues of a shape, as every picture and book has them. */
export interface Backdrop {
  /**
   * A transparent picture whose view box is exactly the cells. Each part stands in a group with
   * classes for a style sheet: `fill`, `stroke` or `text`; the colour, if it is `black`, `grey`,
   * `middle`, `light`, `shade`, `pale` or `white`; and for a line `thin` or `thick`, and `dashed`.
   */
  svg: string;
  /** The cells of room that it needs beyond the view box on each side, for numbers outside the grid. */
  margin: number;
  /** The part of every cell that is free for pencil marks, in cells. */
  notes: [left: number, top: number, width: number, height: number];
  /** For each cell in reading order, the clues drawn on it in English words, or nothing. */
  captions: string[];
}

/** One arrow of a chain. A strong link makes `to` true; any other makes it false. */
export interface Link {
  from: Mark;
  to: Mark;
  strong: boolean;
}

/** Which sentence a step is, and what fills it in. It is the same in every language. */
export interface Reason {
  key: string;
  values: Record<string, ReasonValue>;
}

/** A number is a digit, a sum or a count, and a text is a technique. */
export type ReasonValue =
  | number
  | string
  | Square
  | (Mark & { holds: boolean })
  | Omit<House, "cells">
  | Reason
  | ReasonValue[];

export interface Step {
  technique: string;
  rating: number;
  place: Mark[];
  remove: Mark[];
  /** The pattern, to highlight. */
  cells: Square[];
  candidates: Mark[];
  chain: Link[];
  /** The houses of the argument. */
  houses: Omit<House, "cells">[];
  /** In a killer, the cages of the argument by their places in the puzzle's list. */
  cages?: number[];
  /** The same for the puzzle's constraints. */
  constraints?: number[];
  reason: Reason;
  /** One sentence that says where to look and for what, and does not give the result away. */
  nudge: string;
  /** The argument, in words that a player can follow. A chain may take several lines. */
  text: string;
}

export interface StagedStep extends Step {
  /** What players call its technique. */
  title: string;
  /** The first part of `text`: the reason, without the result. */
  argument: string;
}

export interface Technique {
  name: string;
  /** What players call it. */
  title: string;
  /** On the player's ladder, the lowest level whose toolkit has it. */
  level?: number;
  /** The least and the most that one of its steps is worth. */
  rating: { min: number; max: number };
  description: string;
}

/** What a menu can offer. Descriptions are always in English. */
export interface Choices {
  difficulties: { name: Difficulty; title: string; description: string }[];
  /** Those of classic 9x9. Asking for no puzzles tells whether another shape has one. */
  levels: { level: number; description: string }[];
  /** `rule` is a sentence or two, and empty for the classic one. */
  variants: { name: Variant; title: string; rule: string; sizes: number[] }[];
  settings: { name: keyof Profile; description: string }[];
}
