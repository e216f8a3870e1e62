// A puzzle's shape, looked up by cell. Cells count from 0 in reading order.

import type { House, Shape, Square } from "../api/index.js";

/** The houses that the board's lines show. Any other is shaded. */
const OUTLINED: readonly House["kind"][] = ["row", "column", "box"];

export class Layout {
  readonly size: number;
  readonly cells: number[];
  /** The digits fill a block of this many rows and columns, as notes and on the keypad. */
  readonly digitRows: number;
  readonly digitCols: number;
  private readonly housesByCell: House[][];

  constructor(private readonly shape: Shape) {
    this.size = shape.size;
    this.cells = [...shape.peers.keys()];
    this.digitRows = Math.floor(Math.sqrt(this.size));
    this.digitCols = this.size / this.digitRows;
    this.housesByCell = this.cells.map(() => []);
    for (const house of shape.houses) {
      for (const square of house.cells) this.housesByCell[this.cell(square)]?.push(house);
    }
  }

  /** The digits as a grid's text spells them. */
  get symbols(): string[] {
    return Array.from("123456789ABCDEFG".slice(0, this.size));
  }

  /** The rule, in a sentence for the player. */
  get rule(): string {
    const box = this.shape.variant === "jigsaw" ? "outlined region" : "box";
    const shaded = new Set(this.shape.houses.filter(isShaded).map(({ kind }) => `shaded ${kind}`));
    const houses = new Intl.ListFormat("en-GB").format(["row", "column", box, ...shaded]);
    return `Each ${houses} holds every digit once.`;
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
