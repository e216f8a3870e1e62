// From a link to a puzzle: one that is generated, the player's own, or an empty grid to type into.

import { type Extra, givens, type Graded, type Pack, type Solved } from "../api/index.js";
import { background } from "./background.js";
import { BLANK, type Game } from "./game.js";
import { follow, optionsOf, randomSeed } from "./link.js";
import type { Message } from "./message.js";
import { cleaned, gridOf, linkToOwn } from "./pasted.js";
import { cards, hasMoves, rename, startOf } from "./storage.js";
import { facts, techniqueTitle } from "./wording.js";

/** The id under which the grid to type into is saved. */
export const TYPED = "typed";

export interface Opened {
  /** A grid to type into has an empty solution. */
  puzzle: Solved;
  link: string;
  title: string;
  /** The text of a file that the command can read. */
  file?: string;
  /** What is said in place of the rules, if anything. */
  greeting?: (game: Game, redraw: () => void) => Message | undefined;
  /** Goes on to a puzzle like this one. */
  another: () => void;
}

export async function open(link: URLSearchParams): Promise<Opened> {
  const own = link.get("puzzle");
  if (own === "") return emptyGrid();
  const opened = await (own === null ? generated(link) : checked(own));
  const [saved] =
    cards().find(([id, card]) => cleaned(card.link) === opened.link && hasMoves(id)) ?? [];
  if (!saved || saved === opened.puzzle.id) return opened;
  return resumed(saved, opened).catch(() => opened);
}

/** A saved game goes on with its own givens, even if its link has come to mean other ones. */
async function resumed(id: string, { puzzle }: Opened): Promise<Opened> {
  const opened = await checked(JSON.stringify({ ...givens(puzzle), puzzle: startOf(id) }));
  rename(id, opened.puzzle.id);
  return opened;
}

async function generated(link: URLSearchParams): Promise<Opened> {
  const options = optionsOf(link);
  const extras: Extra[] = options.needs ? ["minutes", "position"] : ["minutes"];
  const file = await background.ask("generateJson", { ...options, count: 1, extras });
  const [puzzle] = (JSON.parse(file) as Pack).puzzles;
  if (!puzzle) throw new Error("the link names no puzzle");
  const another = () => {
    follow({ ...Object.fromEntries(link), seed: randomSeed() });
  };
  const [title, greeting] = [facts(puzzle), practice(puzzle)];
  return { puzzle, link: link.toString(), file, title, greeting, another };
}

function practice({ needs, position }: Graded): Opened["greeting"] {
  return (game, redraw) => {
    if (!needs || !position || game.progress[0] > 0) return undefined;
    const skip = () => {
      game.jumpTo(position);
      redraw();
    };
    const detail = "Solve it from the start, or skip to where this is the next step.";
    return {
      tone: "plain",
      headline: `Practice: ${techniqueTitle(needs)}`,
      detail,
      action: ["Skip to it", skip],
    };
  };
}

async function checked(text: string): Promise<Opened> {
  const own = linkToOwn(text);
  const puzzle = await background.ask("grade", gridOf(own.puzzle), ["level", "minutes"]);
  const greeting = (game: Game): Message | undefined => {
    const hardest = puzzle.hardest ? ` Its hardest step: ${techniqueTitle(puzzle.hardest)}.` : "";
    const headline = "It has exactly one solution";
    return game.progress[0] > 0
      ? undefined
      : { tone: "solved", headline, detail: game.layout.shape.instructions + hardest };
  };
  const another = () => {
    follow({ puzzle: "" });
  };
  const [link, file] = [new URLSearchParams(own).toString(), `${JSON.stringify(puzzle)}\n`];
  return { puzzle, link, file, title: facts(puzzle), greeting, another };
}

function emptyGrid(): Opened {
  const puzzle = { id: TYPED, puzzle: BLANK.repeat(81), solution: "", clues: 0 };
  const greeting = (game: Game): Message => {
    const check = () => {
      follow({ puzzle: game.grid.puzzle });
    };
    const detail = "Type its digits into the grid, and have it checked and graded.";
    return { tone: "plain", headline: "Your own puzzle", detail, action: ["Check", check] };
  };
  return { puzzle, link: "puzzle=", title: "Your own puzzle", greeting, another: () => undefined };
}
