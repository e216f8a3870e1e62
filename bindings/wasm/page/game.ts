// A puzzle and what the player has written in it.

import type { Puzzle, Shape } from "../api/index.js";
import { Layout } from "./layout.js";

export const BLANK = ".";

interface Writing {
  digits: string[];
  /** The pencil marks of each cell. */
  notes: string[];
}

export class Game {
  readonly layout: Layout;
  seconds = 0;
  private writing: Writing;
  private readonly history: Writing[] = [];
  private touched = false;

  /** Restores any progress on the puzzle that this browser has saved. */
  constructor(
    readonly puzzle: Puzzle,
    shape: Shape,
  ) {
    this.layout = new Layout(shape);
    this.writing = { digits: Array.from(puzzle.puzzle), notes: [] };
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.key) ?? "{}"));
    } catch {
      // Without storage, every visit starts afresh.
    }
  }

  private get key(): string {
    return `sudokusmith:${this.puzzle.id}`;
  }

  save(): void {
    if (!this.touched) return;
    try {
      localStorage.setItem(
        this.key,
        JSON.stringify(this, ["seconds", "writing", "digits", "notes"]),
      );
    } catch {
      // The game goes on unsaved.
    }
  }

  get position(): string {
    return this.writing.digits.join("");
  }

  get solved(): boolean {
    return this.position === this.puzzle.solution;
  }

  digit(cell: number): string {
    return this.writing.digits[cell] ?? BLANK;
  }

  notes(cell: number): string {
    return this.writing.notes[cell] ?? "";
  }

  isGiven(cell: number): boolean {
    return this.puzzle.puzzle[cell] !== BLANK;
  }

  isMistaken(cell: number): boolean {
    return ![BLANK, this.puzzle.solution[cell]].includes(this.digit(cell));
  }

  clashes(cell: number): boolean {
    const digit = this.digit(cell);
    return digit !== BLANK && this.layout.peers(cell).some((peer) => this.digit(peer) === digit);
  }

  count(digit: string): number {
    return this.writing.digits.filter((written) => written === digit).length;
  }

  /** Writes a digit, and rubs it out of the notes that it rules out. */
  place(cell: number, digit: string): void {
    if (this.digit(cell) === digit) return;
    this.change(cell, ({ digits, notes }) => {
      digits[cell] = digit;
      for (const peer of this.layout.peers(cell)) {
        notes[peer] = this.notes(peer).replace(digit, "");
      }
    });
  }

  toggleNote(cell: number, digit: string): void {
    const noted = this.notes(cell);
    if (this.digit(cell) !== BLANK) return;
    this.change(cell, ({ notes }) => {
      notes[cell] = noted.includes(digit) ? noted.replace(digit, "") : noted + digit;
    });
  }

  /** Takes out the digit, or else the notes that lay under it. */
  erase(cell: number): void {
    if (this.digit(cell) !== BLANK) this.place(cell, BLANK);
    else if (this.notes(cell)) this.change(cell, ({ notes }) => (notes[cell] = ""));
  }

  undo(): void {
    this.writing = this.history.pop() ?? this.writing;
  }

  private change(cell: number, edit: (writing: Writing) => void): void {
    if (this.isGiven(cell)) return;
    this.history.push(structuredClone(this.writing));
    edit(this.writing);
    this.touched = true;
  }
}
