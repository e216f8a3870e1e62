// A puzzle for practising a technique, and the position at which that is the next step.

import type { Graded } from "../api/index.js";
import type { Game } from "./game.js";
import { say } from "./language.js";
import type { Message } from "./message.js";
import { BLANK } from "./sheet.js";
import { techniqueTitle } from "./wording.js";

/** What is said in place of the rules until the player has got to that position. */
export function practiceMessage(
  puzzle: Graded,
  game: Game,
  redraw: () => void,
): Message | undefined {
  const { needs, variant } = puzzle;
  if (!needs) return undefined;
  const [digits, marks] = positionOf(puzzle, game);
  const headline = say("practice", { technique: techniqueTitle(needs, variant) });
  const isAhead = digits.some((digit, cell) => digit !== BLANK && game.isBlank(cell));
  const hasBegun = game.layout.cells.some((cell) => game.notes(cell)) || game.progress[0] > 0;
  if (!isAhead && hasBegun)
    return { tone: "plain", headline, detail: game.layout.shape.instructions };
  const skip = () => {
    game.jumpTo(digits, marks);
    redraw();
  };
  return { tone: "plain", headline, detail: say("practiceHow"), action: [say("skip"), skip] };
}

/**
 * Each cell's digit and marks. A lone mark may stand for a digit or for a single that is still to be
 * found. Only the solve tells those apart, and no single is left where a step removes marks.
 */
function positionOf(
  { needs, position = "", steps = [] }: Graded,
  game: Game,
): [string[], string[]] {
  const { layout } = game;
  const marks = layout.cells.map((cell) =>
    position.slice(cell * layout.size, (cell + 1) * layout.size).replaceAll(BLANK, ""),
  );
  const next = steps.findIndex(({ technique }) => technique === needs);
  const later = steps[next]?.place.length ? steps.slice(next) : [];
  const open = later.flatMap(({ place }) => place.map((mark) => layout.cell(mark)));
  const digit = (own: string, cell: number) => {
    if (game.isGiven(cell)) return game.digit(cell);
    return own.length === 1 && !open.includes(cell) ? own : BLANK;
  };
  return [marks.map(digit), marks];
}
