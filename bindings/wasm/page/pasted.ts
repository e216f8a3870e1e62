// A puzzle as people paste it: on one line, in rows, in a frame, or in another site's link.

import { type Givens, givens, type Grid } from "../api/index.js";

/**
 * The link to a player's own puzzle. The library spells it afresh, so that it holds the givens and
 * their shape, and no solution, notes or other field. Throws if the text is no puzzle.
 */
export function linkToOwn(text: string): { puzzle: string } {
  const { puzzle, ...shape }: Givens = { ...givens(gridOf(text)), marks: undefined };
  if (!puzzle.includes(".")) throw new Error("this grid is full, so there is nothing to solve");
  const isPlain = !Object.values(shape).some(Boolean);
  return { puzzle: isPlain ? puzzle : JSON.stringify({ puzzle, ...shape }) };
}

/** A stored link may hold all that was pasted. */
export function cleaned(link: string): string {
  const own = new URLSearchParams(link).get("puzzle");
  try {
    return own ? new URLSearchParams(linkToOwn(own)).toString() : link;
  } catch {
    return link;
  }
}

export function gridOf(text: string): Grid {
  if (!text.startsWith("{")) return text;
  try {
    return JSON.parse(text) as Grid;
  } catch {
    throw new Error("this is not a whole puzzle");
  }
}

/** The cells alone. JSON, such as a downloaded pack, is left for the library to read. */
export function cellsOf(pasted: string): string {
  const text = pasted.trim();
  if (text.startsWith("{")) return text;
  const linked = /^https?:.*?[=/#]([\d.]{81})(?![\d.])/.exec(text)?.[1];
  const rows = text.split("\n").filter((row) => !isRule(row));
  return linked ?? rows.join("").replace(/[\s|│┃║!,]/g, "");
}

/** A line of a frame. A row of blanks written as `-` is no longer than a row, and has no corner. */
function isRule(line: string): boolean {
  const marks = line.replace(/[\s|]/g, "");
  return /^[-=+*\u2500-\u257f]*$/.test(marks) && (marks.length > 16 || /[^-*]/.test(marks));
}
