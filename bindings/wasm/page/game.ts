// A puzzle and what the player has written in it. Every rule is the library's.

import {
  candidates,
  conflicts,
  type Givens,
  givens,
  type Solved,
  type Step,
} from "../api/index.js";
import { Layout } from "./layout.js";
import { type Former, loadMoves, saveMoves } from "./storage.js";

export const BLANK = ".";

export class Game {
  readonly layout: Layout;
  private readonly givens: Givens;
  private digits: string[];
  /** The pencil marks of each cell, which stay under a digit that is written over them. */
  private marks: string[];
  private history: Former[][] = [];
  /** If the last move could not be saved, what is stored is older than what is here. */
  private isSaved = true;

  constructor(readonly puzzle: Solved) {
    this.layout = new Layout(puzzle);
    this.givens = givens(puzzle);
    this.digits = Array.from(puzzle.puzzle);
    this.marks = this.digits.map(() => "");
    this.restore();
  }

  /** Takes up what this browser has saved, perhaps in another tab. Tells whether that was news. */
  restore(): boolean {
    const { writing, history } = loadMoves(this.puzzle.id);
    const { digits, notes } = Object(writing) as Partial<NonNullable<typeof writing>>;
    const isDigit = (digit: string, cell: number) =>
      digit === BLANK || this.layout.symbols.includes(digit) || this.layout.isGap(cell);
    const fits = Array.isArray(digits) && digits.length === this.digits.length;
    if (!this.isSaved || !fits || !digits.every(isDigit)) return false;
    const before = this.state;
    this.digits = digits;
    this.marks = digits.map((_, cell) => notes?.[cell] ?? "");
    this.history = Array.isArray(history) ? history : [];
    return this.state !== before;
  }

  /** It differs whenever a digit or a note does. */
  get state(): string {
    return [...this.digits, ...this.marks].join();
  }

  /** The puzzle with the player's digits. */
  get grid(): Givens {
    return this.gridOf(this.digits);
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
    return this.digits.join("") === this.puzzle.solution;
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
    return this.digits[cell] ?? BLANK;
  }

  /** The notes that show. */
  notes(cell: number): string {
    return this.isBlank(cell) ? (this.marks[cell] ?? "") : "";
  }

  isBlank(cell: number): boolean {
    return this.digit(cell) === BLANK;
  }

  isGiven(cell: number): boolean {
    return this.puzzle.puzzle[cell] !== BLANK;
  }

  count(digit: string): number {
    return this.digits.filter((written) => written === digit).length;
  }

  /** Writes a digit, and rubs out the notes that it rules out. */
  place(cell: number, digit: string): void {
    if (this.isGiven(cell) || this.digit(cell) === digit) return;
    const left = this.candidatesOf(this.digits.map((_, other) => (other === cell ? digit : BLANK)));
    this.move(() => {
      this.digits[cell] = digit;
      this.marks = this.marks.map((notes, other) =>
        other === cell ? notes : shared(notes, left[other]),
      );
    });
  }

  toggleNote(cell: number, digit: string): void {
    const noted = this.notes(cell);
    if (!this.isBlank(cell)) return;
    this.move(
      () => (this.marks[cell] = noted.includes(digit) ? noted.replace(digit, "") : noted + digit),
    );
  }

  /** Notes every candidate of these cells. */
  fillNotes(cells: number[]): void {
    const all = this.candidatesOf(this.digits);
    this.move(() => {
      for (const cell of cells) if (this.isBlank(cell)) this.marks[cell] = all[cell] ?? "";
    });
  }

  /** Puts back each true digit that the notes lack. Every other elimination was right, and stays. */
  mendNotes(): void {
    this.move(() => {
      for (const cell of this.wrongNotes) this.marks[cell] = this.notes(cell) + this.truth(cell);
    });
  }

  /** Writes the step's digit, or takes its victims out of the notes. */
  apply({ place: [placed], remove }: Step): void {
    const { layout } = this;
    if (placed) {
      this.place(layout.cell(placed), layout.symbol(placed));
      return;
    }
    const all = this.candidatesOf(this.digits);
    this.move(() => {
      for (const victim of remove) {
        const cell = layout.cell(victim);
        this.marks[cell] = (this.notes(cell) || (all[cell] ?? "")).replace(
          layout.symbol(victim),
          "",
        );
      }
    });
  }

  /**
   * Goes to a position of pencil marks, in which a cell's only mark is its digit. What the player
   * has rightly eliminated stays out.
   */
  jumpTo(position: string): void {
    const { cells, size } = this.layout;
    this.move(() => {
      for (const cell of cells) {
        const marks = position.slice(cell * size, (cell + 1) * size).replaceAll(BLANK, "");
        const own = this.notes(cell);
        const left = own.includes(this.truth(cell)) ? shared(marks, own) : marks;
        [this.digits[cell], this.marks[cell]] = marks.length === 1 ? [marks, ""] : [BLANK, left];
      }
    });
  }

  /** Takes out the digit, or else the notes that lay under it. */
  erase(cell: number): void {
    if (this.isGiven(cell)) return;
    this.move(() => (this.isBlank(cell) ? (this.marks[cell] = "") : (this.digits[cell] = BLANK)));
  }

  undo(): void {
    const last = this.history.pop();
    for (const [cell, digit, notes] of last ?? [])
      [this.digits[cell], this.marks[cell]] = [digit, notes];
    if (last) this.save();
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

  /** Makes an edit one step for Undo. */
  private move(edit: () => unknown): void {
    const before = this.digits.map((digit, cell): Former => [cell, digit, this.marks[cell] ?? ""]);
    edit();
    const changed = before.filter(
      ([cell, digit, notes]) => digit !== this.digits[cell] || notes !== this.marks[cell],
    );
    if (changed.length === 0) return;
    this.history.push(changed);
    this.save();
  }

  private save(): void {
    const writing = { digits: this.digits, notes: this.marks };
    this.isSaved = saveMoves(this.puzzle.id, { writing, history: this.history });
  }
}

function shared(notes: string, allowed = ""): string {
  return Array.from(notes)
    .filter((symbol) => allowed.includes(symbol))
    .join("");
}
