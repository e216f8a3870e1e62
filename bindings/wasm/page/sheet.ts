// What the player has written in each cell, with undo and redo. It is saved after every move.

import type { Layout } from "./layout.js";
import { type Former, loadMoves, saveMoves } from "./storage.js";

export const BLANK = ".";

export class Sheet {
  digits: string[];
  /** They stay under a digit that is written over them. */
  notes: string[];
  /** The notes that digits in other cells have rubbed out. They come back when those go. */
  rubbedOut: string[];
  private history: Former[][] = [];
  private undone: Former[][] = [];
  /** If the last move could not be saved, what is stored is older than what is here. */
  private isSaved = true;

  constructor(
    private readonly id: string,
    givens: string,
    private readonly layout: Layout,
  ) {
    this.digits = Array.from(givens);
    [this.notes, this.rubbedOut] = [this.digits.map(() => ""), this.digits.map(() => "")];
    this.restore();
  }

  /** It differs whenever a digit or a note does. */
  get state(): string {
    return [...this.digits, ...this.notes].join();
  }

  /** Takes up what this browser has saved, perhaps in another tab. Tells whether that was news. */
  restore(): boolean {
    const { writing, history, undone } = loadMoves(this.id);
    const { digits, notes, rubbedOut } = Object(writing) as Partial<NonNullable<typeof writing>>;
    const isDigit = (digit: string, cell: number) =>
      digit === BLANK || this.layout.symbols.includes(digit) || this.layout.isGap(cell);
    const fits = Array.isArray(digits) && digits.length === this.digits.length;
    if (!this.isSaved || !fits || !digits.every(isDigit)) return false;
    const before = this.state;
    this.digits = digits;
    this.notes = digits.map((_, cell) => notes?.[cell] ?? "");
    this.rubbedOut = digits.map((_, cell) => rubbedOut?.[cell] ?? "");
    this.history = Array.isArray(history) ? history : [];
    this.undone = Array.isArray(undone) ? undone : [];
    return this.state !== before;
  }

  /** Makes an edit one step for Undo. */
  move(edit: () => unknown): void {
    const before = this.digits.map((_, cell) => this.held(cell));
    edit();
    const changed = before.filter((former) => former.join() !== this.held(former[0]).join());
    if (changed.length === 0) return;
    this.history.push(changed);
    this.undone = [];
    this.save();
  }

  undo(): void {
    this.step(this.history, this.undone);
  }

  redo(): void {
    this.step(this.undone, this.history);
  }

  /** Puts back the last of `from`, and keeps in `to` what that replaces. */
  private step(from: Former[][], to: Former[][]): void {
    const last = from.pop();
    if (!last) return;
    to.push(last.map(([cell]) => this.held(cell)));
    for (const [cell, digit, notes, rubbedOut = ""] of last) {
      [this.digits[cell], this.notes[cell], this.rubbedOut[cell]] = [digit, notes, rubbedOut];
    }
    this.save();
  }

  private held(cell: number): Former {
    return [cell, this.digits[cell] ?? BLANK, this.notes[cell] ?? "", this.rubbedOut[cell] ?? ""];
  }

  private save(): void {
    const { digits, notes, rubbedOut, history, undone } = this;
    this.isSaved = saveMoves(this.id, { writing: { digits, notes, rubbedOut }, history, undone });
  }
}
