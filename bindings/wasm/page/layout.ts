// A puzzle's shape, looked up by cell. Cells count from 0 in reading order.

import {
  type Backdrop,
  backdrop,
  type Givens,
  type Mark,
  type Shape,
  shape,
  type Square,
  type Step,
} from "../api/index.js";
import { language } from "./language.js";

export class Layout {
  readonly shape: Shape;
  readonly backdrop: Backdrop;
  readonly size: number;
  /** The rows and columns of the whole board. */
  readonly side: number;
  readonly cells: number[];
  /** The digits fill a block of this many rows and columns, as notes and on the keypad. */
  readonly digitRows: number;
  readonly digitCols: number;

  constructor(grid: Givens) {
    this.shape = shape(grid, { language: language() });
    this.backdrop = backdrop(grid);
    this.size = this.shape.size;
    this.side = this.shape.side;
    this.cells = [...this.shape.peers.keys()];
    this.digitCols = this.size === 8 ? 4 : Math.ceil(Math.sqrt(this.size));
    this.digitRows = Math.ceil(this.size / this.digitCols);
  }

  /** The digits as a grid's text spells them. */
  get symbols(): string[] {
    return Array.from("123456789ABCDEFGHIJKLMNOP".slice(0, this.size));
  }

  symbol({ digit }: Pick<Mark, "digit">): string {
    return this.symbols[digit - 1] ?? "";
  }

  /** The middle of a note, in cells from the board's corner. */
  noteCentre({ row, col, digit }: Mark): [number, number] {
    const [left, top, width, height] = this.backdrop.notes;
    const [across, down] = [(digit - 1) % this.digitCols, Math.floor((digit - 1) / this.digitCols)];
    return [
      col - 1 + left + (width * (across + 0.5)) / this.digitCols,
      row - 1 + top + (height * (down + 0.5)) / this.digitRows,
    ];
  }

  square(cell: number): Square {
    return { row: Math.floor(cell / this.side) + 1, col: (cell % this.side) + 1 };
  }

  cell({ row, col }: Square): number {
    return (row - 1) * this.side + col - 1;
  }

  /** Whether it lies outside all the grids of its board. */
  isGap(cell: number): boolean {
    return this.shape.peers[cell]?.length === 0;
  }

  /** How often each digit stands in a solution. */
  get timesEachDigit(): number {
    return this.shape.houses.filter(({ kind }) => kind === "box").length;
  }

  /** The cells of a step's houses. */
  around({ houses }: Step): number[] {
    const isNamed = (house: Step["houses"][number]) =>
      houses.some(({ kind, number }) => kind === house.kind && number === house.number);
    return this.shape.houses
      .filter(isNamed)
      .flatMap(({ cells }) => cells.map((it) => this.cell(it)));
  }

  /** The other cells that cannot hold the same digit. */
  peers(cell: number): number[] {
    return this.shape.peers[cell]?.map((square) => this.cell(square)) ?? [];
  }
}
