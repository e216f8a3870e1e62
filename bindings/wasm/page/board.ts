// Draws a game.

import type { Mark, Step } from "../api/index.js";
import { element, setProperties } from "./dom.js";
import { BLANK, type Game } from "./game.js";
import type { Layout } from "./layout.js";

const SVG = "http://www.w3.org/2000/svg";

/** What the board shows beside the digits. */
export interface Emphasis {
  selected: number;
  step?: Step;
  mistakes?: number[];
}

export class Board {
  private readonly grid = div("grid");
  private readonly cells: HTMLElement[];

  constructor(
    private readonly game: Game,
    select: (cell: number) => void,
  ) {
    const { layout } = game;
    const { size, digitRows, digitCols } = layout;
    this.cells = layout.cells.map((cell) => {
      const { row, col } = layout.square(cell);
      const view = div("gridcell");
      view.ariaReadOnly = String(game.isGiven(cell));
      view.onfocus = view.onpointerdown = () => {
        select(cell);
      };
      setProperties(view, { diagonal: row + col });
      if (col === 1) this.grid.append(div("row"));
      this.grid.lastElementChild?.append(view);
      return view;
    });
    this.grid.ariaLabel = "Sudoku";
    setProperties(this.grid, { size, "mark-rows": digitRows, "mark-cols": digitCols });
    element("board", HTMLElement).replaceChildren(this.grid, lines(layout));
  }

  focus(cell: number): void {
    this.cells[cell]?.focus({ preventScroll: true });
  }

  draw({ selected, step, mistakes = [] }: Emphasis): void {
    const { game } = this;
    const { layout, solved } = game;
    const pattern = step?.cells.map((square) => layout.cell(square)) ?? [];
    const peers = layout.peers(selected);
    const followsSelection = !step && !solved;
    this.grid.classList.toggle("solved", solved);
    this.cells.forEach((view, cell) => {
      const digit = game.digit(cell);
      const { row, col } = layout.square(cell);
      const classes = {
        shaded: layout.isShaded(cell),
        peer: followsSelection && peers.includes(cell),
        twin: followsSelection && digit !== BLANK && digit === game.digit(selected),
        pattern: pattern.includes(cell),
        wrong: mistakes.includes(cell) || game.clashes(cell),
      };
      for (const [name, applies] of Object.entries(classes)) view.classList.toggle(name, applies);
      view.tabIndex = cell === selected ? 0 : -1;
      view.ariaSelected = String(cell === selected && !solved);
      view.ariaInvalid = String(classes.wrong);
      const content =
        digit === BLANK ? ["blank", ...Array.from(game.notes(cell))].join(" ") : digit;
      view.ariaLabel = `r${row}c${col}: ${content}`;
      view.replaceChildren(digit === BLANK ? this.marks(cell, step) : digit);
    });
  }

  /** The player's notes, and over them the candidates that a step speaks of. */
  private marks(cell: number, step?: Step): HTMLElement {
    const { layout } = this.game;
    const roles = { place: step?.place, remove: step?.remove, pattern: step?.candidates };
    const marks = div("none");
    marks.className = "marks";
    layout.symbols.forEach((symbol, index) => {
      const isThis = (mark: Mark) => layout.cell(mark) === cell && mark.digit === index + 1;
      const role = Object.entries(roles).find(([, listed]) => listed?.some(isThis))?.[0];
      const view = marks.appendChild(document.createElement("span"));
      view.className = role ?? "";
      view.textContent = role || this.game.notes(cell).includes(symbol) ? symbol : "";
    });
    return marks;
  }
}

function div(role: string): HTMLElement {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  return made;
}

function lines(layout: Layout): SVGElement {
  const { size } = layout;
  const paths = { thin: "", thick: `M0 0H${size}V${size}H0Z` };
  for (const cell of layout.cells) {
    const { row, col } = layout.square(cell);
    const weight = (other: number) => (layout.box(cell) === layout.box(other) ? "thin" : "thick");
    if (col < size) paths[weight(cell + 1)] += `M${col} ${row}v-1`;
    if (row < size) paths[weight(cell + size)] += `M${col} ${row}h-1`;
  }
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.ariaHidden = "true";
  for (const [weight, outline] of Object.entries(paths)) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", weight);
    path.setAttribute("d", outline);
  }
  return picture;
}
