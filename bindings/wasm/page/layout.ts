// A puzzle's shape, looked up by cell. Cells count from 0 in reading order.

import type { House, Mark, Shape, Square } from "../api/index.js";

/** The houses that the board's lines show. Any other is shaded. */
const OUTLINED: readonly House["kind"][] = ["row", "column", "box"];

export class Layout {
  readonly size: number;
  readonly cells: number[];
  /** The digits fill a block of this many rows and columns, as notes and on the keypad. */
  readonly digitRows: number;
  readonly digitCols: number;
  /** The part of a cell that holds its notes. In a cage they keep clear of the sum. */
  readonly noteArea: Record<"left" | "top" | "width" | "height", number>;
  private readonly housesByCell: House[][];

  constructor(readonly shape: Shape) {
    this.size = shape.size;
    this.cells = [...shape.peers.keys()];
    this.digitRows = Math.floor(Math.sqrt(this.size));
    this.digitCols = this.size / this.digitRows;
    this.noteArea = shape.cages
      ? { left: 0.14, top: 0.27, width: 0.72, height: 0.63 }
      : { left: 0.06, top: 0.06, width: 0.88, height: 0.88 };
    this.housesByCell = this.cells.map(() => []);
    for (const house of shape.houses) {
      for (const square of house.cells) this.housesByCell[this.cell(square)]?.push(house);
    }
  }

  /** The digits as a grid's text spells them. */
  get symbols(): string[] {
    return Array.from("123456789ABCDEFG".slice(0, this.size));
  }

  symbol({ digit }: Pick<Mark, "digit">): string {
    return this.symbols[digit - 1] ?? "";
  }

  /** The middle of a note, in cells from the board's corner. */
  noteCentre({ row, col, digit }: Mark): [number, number] {
    const { left, top, width, height } = this.noteArea;
    const [across, down] = [(digit - 1) % this.digitCols, Math.floor((digit - 1) / this.digitCols)];
    return [
      col - 1 + left + (width * (across + 0.5)) / this.digitCols,
      row - 1 + top + (height * (down + 0.5)) / this.digitRows,
    ];
  }

  square(cell: number): Square {
    return { row: Math.floor(cell / this.size) + 1, col: (cell % this.size) + 1 };
  }

  cell({ row, col }: Square): number {
    return (row - 1) * this.size + col - 1;
  }

  box(cell: number): House | undefined {
    return this.housesByCell[cell]?.find(({ kind }) => kind === "box");
  }

  isShaded(cell: number): boolean {
    return this.housesByCell[cell]?.some(isShaded) ?? false;
  }

  /** The other cells that cannot hold the same digit. */
  peers(cell: number): number[] {
    return this.shape.peers[cell]?.map((square) => this.cell(square)) ?? [];
  }
}

function isShaded({ kind }: House): boolean {
  return !OUTLINED.includes(kind);
}
