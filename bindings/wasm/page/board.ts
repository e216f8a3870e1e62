// Draws a game.

import type { Mark, Step } from "../api/index.js";
import { Arrows } from "./arrows.js";
import { create, element, setProperties } from "./dom.js";
import type { Game } from "./game.js";
import { say } from "./language.js";
import { BLANK } from "./sheet.js";

/** Below this many pixels, a cell has no room for a place for each note. */
const SMALL_CELL = 32;
/** Below this many, the numbers of a drawing are hard to read. */
const SMALL_CELL_WITH_NUMBERS = 50;
/** A small cell shows so many notes, packed together. */
const PACKED_NOTES = 6;

/** What the board shows beside the digits. */
export interface Emphasis {
  /** The cells to look at. */
  pattern?: number[];
  /** Its candidates and its chain are shown, and whatever it places or removes. */
  step?: Step;
  mistakes?: number[];
}

export class Board {
  private readonly view = element("board", HTMLElement);
  private readonly grid = withRole("grid");
  private readonly cells: HTMLElement[];
  private readonly arrows: Arrows;

  constructor(
    private readonly game: Game,
    select: (cell: number) => void,
  ) {
    const { layout } = game;
    const { side, digitRows, digitCols, backdrop } = layout;
    const [left, top, width, height] = backdrop.notes;
    this.cells = layout.cells.map((cell) => {
      const { row, col } = layout.square(cell);
      const view = withRole("gridcell");
      view.inert = layout.isGap(cell);
      view.ariaReadOnly = String(game.isGiven(cell));
      view.onfocus = view.onpointerdown = () => {
        select(cell);
      };
      setProperties(view, { "wave-order": row + col });
      if (col === 1) this.grid.append(withRole("row"));
      this.grid.lastElementChild?.append(view);
      return view;
    });
    this.grid.ariaLabel = "Sudoku";
    this.arrows = new Arrows(layout);
    setProperties(this.view, { size: side, "mark-rows": digitRows, "mark-cols": digitCols });
    setProperties(this.view, { left, top, width, height, margin: backdrop.margin });
    const [under, over] = layersOf(backdrop.svg);
    this.view.replaceChildren(under, this.grid, over, this.arrows.picture);
  }

  get hasSmallCells(): boolean {
    return this.cellWidth < SMALL_CELL && this.game.layout.side > 9;
  }

  get needsZoom(): boolean {
    const hasNumbers = this.view.querySelector(".backdrop .text") !== null;
    return this.hasSmallCells || (hasNumbers && this.cellWidth < SMALL_CELL_WITH_NUMBERS);
  }

  private get cellWidth(): number {
    return this.view.clientWidth / this.game.layout.side;
  }

  focus(cell: number): void {
    this.cells[cell]?.focus({ preventScroll: true });
  }

  /** Scrolls a board that is zoomed in. */
  reveal(cell: number): void {
    this.cells[cell]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  draw(selected: number, { pattern = [], step, mistakes = [] }: Emphasis): void {
    const { game } = this;
    const { layout, solved } = game;
    const [peers, wrong] = [layout.peers(selected), [...mistakes, ...game.conflicts]];
    const followsSelection = pattern.length === 0 && !step && !solved;
    this.grid.classList.toggle("solved", solved);
    this.grid.classList.toggle("packed", this.hasSmallCells);
    this.arrows.show(step?.chain ?? []);
    this.cells.forEach((view, cell) => {
      const digit = game.digit(cell);
      const classes = {
        peer: followsSelection && peers.includes(cell),
        twin: followsSelection && digit !== BLANK && digit === game.digit(selected),
        pattern: pattern.includes(cell),
        wrong: wrong.includes(cell),
      };
      for (const [name, applies] of Object.entries(classes)) view.classList.toggle(name, applies);
      view.tabIndex = cell === selected ? 0 : -1;
      view.ariaSelected = String(cell === selected && !solved);
      view.ariaInvalid = String(classes.wrong);
      view.ariaLabel = this.label(cell);
      view.replaceChildren(digit === BLANK ? this.marks(cell, step) : digit);
    });
  }

  private label(cell: number): string {
    const { game } = this;
    const { row, col } = game.layout.square(cell);
    const place = [`r${row}c${col}`, game.layout.backdrop.captions[cell]].filter(Boolean).join(" ");
    const notes = Array.from(game.notes(cell)).sort();
    const content = game.isBlank(cell) ? [say("blank"), ...notes].join(" ") : game.digit(cell);
    return `${place}: ${content}`;
  }

  /** The player's notes, and over them the candidates that a step speaks of. */
  private marks(cell: number, step?: Step): HTMLElement {
    const { layout } = this.game;
    const notes = this.game.notes(cell);
    const roles = { place: step?.place, remove: step?.remove, pattern: step?.candidates };
    const marks = create("div", notes.length > PACKED_NOTES ? "marks crowded" : "marks");
    layout.symbols.forEach((symbol, index) => {
      const isThis = (mark: Mark) => layout.cell(mark) === cell && mark.digit === index + 1;
      const role = Object.entries(roles).find(([, listed]) => listed?.some(isThis))?.[0];
      marks.append(create("span", role ?? "", role || notes.includes(symbol) ? symbol : ""));
    });
    return marks;
  }
}

/** The grid's lines and all that is drawn after them lie over the cells, and the rest under them. */
function layersOf(svg: string): [under: Element, over: Element] {
  const under = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  under.classList.add("backdrop");
  under.ariaHidden = "true";
  const over = under.cloneNode() as Element;
  over.append(...under.querySelectorAll(".thin, .thin ~ *"));
  return [under, over];
}

function withRole(role: string): HTMLElement {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  return made;
}
