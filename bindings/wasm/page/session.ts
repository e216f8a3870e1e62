// The puzzle being played: what each of the player's actions does.

import type { Puzzle, Shape, Square, Step } from "../api/index.js";
import { Board } from "./board.js";
import { button, capitalized, element, write } from "./dom.js";
import { BLANK, Game } from "./game.js";
import { Keypad } from "./keypad.js";
import { ask } from "./library.js";

type Message = [tone: "plain" | "hint" | "wrong" | "solved", headline: string, detail: string];

export class Session {
  private readonly game: Game;
  private readonly board: Board;
  private readonly keypad: Keypad;
  private selected: number;
  private takingNotes = false;
  /** What is left of a hint. Its first step is on show. */
  private steps: Step[] = [];
  /** Why there was no hint. */
  private refusal?: string;

  constructor(puzzle: Puzzle, shape: Shape) {
    this.game = new Game(puzzle, shape);
    this.selected = Math.max(0, this.game.position.indexOf(BLANK));
    this.board = new Board(this.game, (cell) => {
      this.selected = cell;
      this.draw();
    });
    this.keypad = new Keypad(this.game, (digit) => {
      this.enter(digit);
    });
    this.draw();
  }

  focus(): void {
    this.board.focus(this.selected);
  }

  /** Moves the selection by so many rows and columns, around the edges. */
  move(by: Square): void {
    const { layout } = this.game;
    const { row, col } = layout.square(this.selected);
    const wrap = (number: number) => ((number - 1 + layout.size) % layout.size) + 1;
    this.selected = layout.cell({ row: wrap(row + by.row), col: wrap(col + by.col) });
    this.draw();
    this.focus();
  }

  enter(digit: string): void {
    if (!this.game.layout.symbols.includes(digit)) return;
    if (this.takingNotes) this.game.toggleNote(this.selected, digit);
    else this.game.place(this.selected, digit);
    this.changed();
  }

  erase(): void {
    this.game.erase(this.selected);
    this.changed();
  }

  undo(): void {
    this.game.undo();
    this.changed();
  }

  notes(): void {
    this.takingNotes = !this.takingNotes;
    this.draw();
  }

  /** Fetches a hint, shows its next step, or writes in the digit that it ends with. */
  hint(): void {
    const { game } = this;
    const shown = this.steps.shift();
    const [placed] = shown?.place ?? [];
    if (placed) {
      this.selected = game.layout.cell(placed);
      game.place(this.selected, game.layout.symbols[placed.digit - 1] ?? BLANK);
      this.changed();
    } else if (shown) this.showStep();
    else void this.fetchHint();
  }

  tick(): void {
    if (this.game.solved) return;
    this.game.seconds += 1;
    this.game.save();
    write("clock", this.time);
  }

  private async fetchHint(): Promise<void> {
    const { puzzle, position } = this.game;
    const result = await ask("hint", puzzle, position).catch((error: unknown) => error as Error);
    if (position !== this.game.position) return;
    if (result instanceof Error) this.refusal = result.message;
    else this.steps = result;
    this.showStep();
  }

  private showStep(): void {
    const [target] = this.steps[0]?.place ?? [];
    if (target) this.selected = this.game.layout.cell(target);
    this.draw();
  }

  private changed(): void {
    [this.steps, this.refusal] = [[], undefined];
    this.game.save();
    this.draw();
  }

  private get time(): string {
    const { seconds } = this.game;
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  private get message(): Message {
    const [step] = this.steps;
    if (this.game.solved) return ["solved", `Solved in ${this.time}`, "Press Random for another."];
    if (step) return ["hint", headline(step), step.text];
    if (this.refusal) return ["wrong", "No hint from here", `${capitalized(this.refusal)}.`];
    if (this.game.position.includes(BLANK)) return ["plain", "", this.game.layout.rule];
    return ["wrong", "Not quite", "The grid is full, but not right. A hint shows where."];
  }

  private draw(): void {
    const { game, selected, refusal } = this;
    const [step] = this.steps;
    const mistakes = refusal ? game.layout.cells.filter((cell) => game.isMistaken(cell)) : [];
    this.board.draw({ selected, step, mistakes });
    this.keypad.draw();
    const [tone, heading, detail] = this.message;
    element("message", HTMLElement).dataset.tone = tone;
    write("headline", heading);
    write("detail", detail);
    write("clock", this.time);
    write("hint", step ? (step.place.length > 0 ? "Fill in" : "Next") : "Hint");
    button("notes").ariaPressed = String(this.takingNotes);
  }
}

/** `hidden-pair` becomes `Hidden pair`, while `x-wing` keeps its hyphen. */
function headline({ technique }: Step): string {
  return capitalized(technique.replace(/(?<!\b[xyz]+)-/g, " "));
}
