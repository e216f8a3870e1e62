// A player's own puzzle in a link.

import { type Givens, givens, type Grid } from "../api/index.js";
import { say } from "./language.js";
import { BLANK } from "./sheet.js";

/** The library spells it afresh, so that it holds the givens and their shape, and nothing else. */
function spelt(grid: Grid): string {
  const { puzzle, ...shape }: Givens = { ...givens(grid), marks: undefined };
  if (!puzzle.includes(BLANK)) throw new Error(say("full"));
  return Object.values(shape).some(Boolean) ? JSON.stringify({ puzzle, ...shape }) : puzzle;
}

/** Throws if the grid is not one, or is full. */
export function linkToOwn(grid: Grid): { puzzle: string } {
  return { puzzle: spelt(grid) };
}

/** The link to a grid of the same shape, for typing a puzzle into. */
export function linkToDraft(grid: Givens): { draft: string } {
  return { draft: spelt({ ...grid, puzzle: grid.puzzle.replace(/\w/g, BLANK) }) };
}

/** A stored link may hold all that was pasted. */
export function cleaned(link: string): string {
  const own = new URLSearchParams(link).get("puzzle");
  try {
    return own ? new URLSearchParams(linkToOwn(gridOf(own))).toString() : link;
  } catch {
    return link;
  }
}

/** From the text in a link. */
export function gridOf(text: string): Grid {
  if (!text.startsWith("{")) return text;
  try {
    return JSON.parse(text) as Grid;
  } catch {
    throw new Error("this is not a whole puzzle");
  }
}
