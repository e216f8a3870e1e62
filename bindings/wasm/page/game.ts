// A puzzle and the moves that can be made in it. Every rule is the library's.

import {
  candidates,
  conflicts,
  type Givens,
  givens,
  type Solved,
  type Step,
} from "../api/index.js";
import { Layout } from "./layout.js";
import { BLANK, Sheet } from "./sheet.js";

export class Game {
  readonly layout: Layout;
  readonly sheet: Sheet;
  private readonly givens: Givens;

  /** A grid to type into has an empty solution. */
  constructor(readonly puzzle: Solved) {
    this.layout = new Layout(puzzle);
    this.givens = givens(puzzle);
    this.sheet = new Sheet(puzzle.id, puzzle.puzzle, this.layout);
  }

  /** Whether the player is typing a puzzle in, and not solving one. */
  get isDraft(): boolean {
    return this.puzzle.solution === "";
  }

  /** The puzzle with the player's digits. */
  get grid(): Givens {
    return this.gridOf(this.sheet.digits);
  }

  /** The same with the player's notes, if there are any. A cell without notes is open to all. */
  get position(): Givens {
    const { cells, symbols } = this.layout;
    if (!cells.some((cell) => this.notes(cell))) return this.grid;
    const places = cells.flatMap((cell) => {
      const allowed = this.isBlank(cell) ? this.notes(cell) || symbols.join("") : this.digit(cell);
      return symbols.map((symbol) => (allowed.includes(symbol) ? symbol : BLANK));
    });
    return { ...this.grid, marks: places.join("") };
  }

  get solved(): boolean {
    return this.sheet.digits.join("") === this.puzzle.solution;
  }

  /** How many cells the player has filled, and how many there are to fill. */
  get progress(): [number, number] {
    const own = this.layout.cells.filter((cell) => !this.isGiven(cell));
    return [own.filter((cell) => !this.isBlank(cell)).length, own.length];
  }

  /** The cells whose digits break a rule. */
  get conflicts(): number[] {
    return conflicts(this.grid).map((square) => this.layout.cell(square));
  }

  get wrongDigits(): number[] {
    const isWrong = (cell: number) => ![BLANK, this.truth(cell)].includes(this.digit(cell));
    return this.layout.cells.filter(isWrong);
  }

  /** The cells whose notes lack their true digit. */
  get wrongNotes(): number[] {
    const lacksTruth = (cell: number) => !this.notes(cell).includes(this.truth(cell));
    return this.layout.cells.filter((cell) => this.notes(cell) && lacksTruth(cell));
  }

  digit(cell: number): string {
    return this.sheet.digits[cell] ?? BLANK;
  }

  /** The notes that show. */
  notes(cell: number): string {
    return this.isBlank(cell) ? (this.sheet.notes[cell] ?? "") : "";
  }

  isBlank(cell: number): boolean {
    return this.digit(cell) === BLANK;
  }

  isGiven(cell: number): boolean {
    return this.puzzle.puzzle[cell] !== BLANK;
  }

  count(digit: string): number {
    return this.sheet.digits.filter((written) => written === digit).length;
  }

  /** Writes a digit, and rubs out the notes that it rules out. */
  place(cell: number, digit: string): void {
    if (this.isGiven(cell) || this.digit(cell) === digit) return;
    const { sheet, layout } = this;
    const alone = layout.cells.map((other) => (other === cell ? digit : BLANK));
    const left = this.candidatesOf(alone);
    sheet.move(() => {
      this.lift(cell);
      sheet.digits[cell] = digit;
      for (const other of layout.cells.filter((it) => it !== cell)) {
        this.sort(other, (note) => this.isNoted(other, note) && left[other]?.includes(note));
      }
    });
  }

  /** Takes out the digit, or else the notes that lay under it. */
  erase(cell: number): void {
    const { sheet } = this;
    if (this.isGiven(cell)) return;
    sheet.move(() => {
      if (this.isBlank(cell)) sheet.notes[cell] = sheet.rubbedOut[cell] = "";
      else this.lift(cell);
    });
  }

  toggleNote(cell: number, digit: string): void {
    const { sheet } = this;
    const noted = this.notes(cell);
    if (!this.isBlank(cell)) return;
    sheet.move(() => {
      sheet.notes[cell] = noted.includes(digit) ? noted.replace(digit, "") : noted + digit;
      sheet.rubbedOut[cell] = sheet.rubbedOut[cell]?.replace(digit, "") ?? "";
    });
  }

  /** Notes every candidate of each cell that has no notes yet. */
  fillNotes(): void {
    const { sheet, layout } = this;
    const [atFirst, now] = [Array.from(this.puzzle.puzzle), sheet.digits].map((digits) =>
      this.candidatesOf(digits),
    );
    sheet.move(() => {
      for (const cell of layout.cells.filter((it) => this.isBlank(it) && !this.notes(it))) {
        sheet.rubbedOut[cell] = atFirst?.[cell] ?? "";
        this.sort(cell, (note) => now?.[cell]?.includes(note));
      }
    });
  }

  /** Puts back each true digit that the notes lack. Every other elimination was right, and stays. */
  mendNotes(): void {
    const { sheet } = this;
    sheet.move(() => {
      for (const cell of this.wrongNotes) sheet.notes[cell] = this.notes(cell) + this.truth(cell);
    });
  }

  /** Writes the step's digit, or takes its victims out of the notes. */
  apply({ place: [placed], remove }: Step): void {
    const { layout, sheet } = this;
    if (placed) {
      this.place(layout.cell(placed), layout.symbol(placed));
      return;
    }
    const all = this.candidatesOf(sheet.digits);
    sheet.move(() => {
      for (const victim of remove) {
        const cell = layout.cell(victim);
        const notes = this.notes(cell) || (all[cell] ?? "");
        sheet.notes[cell] = notes.replace(layout.symbol(victim), "");
      }
    });
  }

  /**
   * Goes to a position, in which a cell has a digit or else marks. What the player has rightly
   * eliminated stays out.
   */
  jumpTo(digits: string[], marks: string[] = []): void {
    const { sheet } = this;
    sheet.move(() => {
      for (const cell of this.layout.cells) {
        const own = this.notes(cell);
        const stays = (note: string) => !own.includes(this.truth(cell)) || own.includes(note);
        sheet.notes[cell] = digits[cell] === BLANK ? only(marks[cell], stays) : "";
        sheet.rubbedOut[cell] = "";
      }
      sheet.digits = [...digits];
    });
  }

  /** Empties a cell, and brings back the notes that no other digit rules out. */
  private lift(cell: number): void {
    if (this.isBlank(cell)) return;
    this.sheet.digits[cell] = BLANK;
    const allowed = this.candidatesOf(this.sheet.digits);
    for (const other of this.layout.cells.filter((it) => this.isBlank(it))) {
      this.sort(other, (note) => this.isNoted(other, note) || allowed[other]?.includes(note));
    }
  }

  /** Sorts a cell's notes anew into those that show and those that are rubbed out. */
  private sort(cell: number, shows: (note: string) => boolean | undefined): void {
    const { notes, rubbedOut } = this.sheet;
    const all = [...new Set(`${notes[cell] ?? ""}${rubbedOut[cell] ?? ""}`)].join("");
    [notes[cell], rubbedOut[cell]] = [only(all, shows), only(all, (note) => !shows(note))];
  }

  private isNoted(cell: number, note: string): boolean {
    return this.sheet.notes[cell]?.includes(note) ?? false;
  }

  private truth(cell: number): string {
    return this.puzzle.solution[cell] ?? BLANK;
  }

  private gridOf(digits: string[]): Givens {
    return { ...this.givens, puzzle: digits.join("") };
  }

  private candidatesOf(digits: string[]): string[] {
    const spelt = (own: number[]) => own.map((digit) => this.layout.symbol({ digit })).join("");
    return candidates(this.gridOf(digits)).map(spelt);
  }
}

function only(notes: string | undefined, keeps: (note: string) => boolean | undefined): string {
  return Array.from(notes ?? "")
    .filter(keeps)
    .join("");
}
