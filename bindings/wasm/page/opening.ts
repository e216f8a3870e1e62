// From a link to a puzzle: one that is generated, the player's own, or an empty grid to type into.

import {
  emptyGrid,
  type Extra,
  type Givens,
  givens,
  type Graded,
  type Grid,
  type Pack,
  PuzzleError,
  type Solved,
} from "../api/index.js";
import { background } from "./background.js";
import type { Game } from "./game.js";
import { say } from "./language.js";
import { optionsOf, randomSeed } from "./link.js";
import type { Message } from "./message.js";
import { cleaned, gridOf, linkToDraft, linkToOwn } from "./own.js";
import { practiceMessage } from "./practice.js";
import { BLANK } from "./sheet.js";
import { cards, hasMoves, rename, startOf } from "./storage.js";
import { facts, techniqueTitle } from "./wording.js";

export interface Opened {
  /** A grid to type into has an empty solution. */
  puzzle: Solved;
  link: string;
  title: () => string;
  /** The text of a file that the command can read. */
  file?: string;
  /** What is said in place of the rules, if anything. */
  greeting?: (game: Game, redraw: () => void) => Message | undefined;
  /** The link to another puzzle like this one. */
  another: () => Record<string, string>;
  /** The digits that a grid to type into starts with, and that are no puzzle as they stand. */
  flawed?: string;
}

export async function open(link: URLSearchParams): Promise<Opened> {
  const [own, empty] = [link.get("puzzle"), link.get("draft")];
  if (own === "" || empty !== null) return draft(empty ? givens(gridOf(empty)) : emptyGrid());
  const opened = await (own === null ? generated(link) : checked(gridOf(own)));
  const [saved] =
    cards().find(([id, card]) => cleaned(card.link) === opened.link && hasMoves(id)) ?? [];
  if (!saved || saved === opened.puzzle.id) return opened;
  return resumed(saved, opened).catch(() => opened);
}

/** A saved game goes on with its own givens, even if its link has come to mean other ones. */
async function resumed(id: string, { puzzle }: Opened): Promise<Opened> {
  const opened = await graded({ ...givens(puzzle), puzzle: startOf(id) });
  rename(id, opened.puzzle.id);
  return opened;
}

async function generated(link: URLSearchParams): Promise<Opened> {
  const options = optionsOf(link);
  const extras: Extra[] = options.needs ? ["minutes", "position", "steps"] : ["minutes"];
  const file = await background.ask("generateJson", { ...options, count: 1, extras });
  const [puzzle] = (JSON.parse(file) as Pack).puzzles;
  if (!puzzle) throw new Error("the link names no puzzle");
  const another = () => {
    const { date, ...fields } = Object.fromEntries(link);
    // A calendar's level depends on the day.
    if (date && puzzle.level)
      fields[link.has("level") ? "level" : "difficulty"] = `${puzzle.level}`;
    return { ...fields, seed: randomSeed() };
  };
  const greeting = practiceMessage.bind(undefined, puzzle);
  return { puzzle, link: link.toString(), file, title: () => facts(puzzle), greeting, another };
}

/** A grid that is no puzzle is opened for mending. */
async function checked(grid: Grid): Promise<Opened> {
  try {
    return await graded(grid);
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.status === "unique") throw error;
    const typed = givens(gridOf(linkToOwn(grid).puzzle));
    return { ...draft(typed), flawed: typed.puzzle };
  }
}

async function graded(grid: Grid): Promise<Opened> {
  const own = linkToOwn(grid);
  const puzzle = await background.ask("grade", gridOf(own.puzzle), ["level", "minutes"]);
  const [link, file] = [new URLSearchParams(own).toString(), `${JSON.stringify(puzzle)}\n`];
  const [greeting, another] = [verdict.bind(undefined, puzzle), () => linkToDraft(puzzle)];
  return { puzzle, link, file, title: () => facts(puzzle), greeting, another };
}

function verdict({ hardest, variant }: Graded, game: Game): Message | undefined {
  if (game.progress[0] > 0) return undefined;
  const step = hardest ? say("hardest", { technique: techniqueTitle(hardest, variant) }) : "";
  const detail = `${game.layout.shape.instructions} ${step}`;
  return { tone: "solved", headline: say("unique"), detail };
}

/** Each shape has one of its own. That of the plain grid has the shortest id. */
function draft(shape: Givens): Opened {
  const link = linkToDraft(shape);
  const id = link.draft === BLANK.repeat(81) ? "typed" : `typed:${link.draft}`;
  const puzzle = { ...givens(gridOf(link.draft)), id, solution: "", clues: 0 };
  const title = () => say("own");
  return { puzzle, link: new URLSearchParams(link).toString(), title, another: () => link };
}
