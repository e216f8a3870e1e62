// The puzzle on the screen: what each of the player's actions does.

import type { Square, Step } from "../api/index.js";
import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Coach } from "./coach.js";
import { button, element, write } from "./dom.js";
import { Game } from "./game.js";
import { Keypad } from "./keypad.js";
import { type Message, show } from "./message.js";
import type { Opened } from "./opening.js";
import { saveCard } from "./storage.js";
import { clockTime } from "./wording.js";

export class Session {
  private readonly game: Game;
  private readonly board: Board;
  private readonly keypad: Keypad;
  private readonly coach: Coach;
  private readonly clock: Clock;
  private selected: number;
  private takingNotes = false;
  private stepOnShow?: Step;

  constructor(readonly opened: Opened) {
    this.game = new Game(opened.puzzle);
    this.clock = new Clock(opened.puzzle.id);
    this.selected = this.game.layout.cells.find((cell) => this.game.isBlank(cell)) ?? 0;
    this.board = new Board(this.game, (cell) => {
      this.selected = cell;
      this.draw();
    });
    this.keypad = new Keypad(this.game, this.enter.bind(this));
    this.coach = new Coach(this.game, this.draw.bind(this));
    for (const tool of ["notes", "fill", "hint"]) button(tool).disabled = this.isTyping;
    this.setZoom(false);
  }

  /** Whether the player is typing a puzzle in, and not solving one. */
  private get isTyping(): boolean {
    return this.game.puzzle.solution === "";
  }

  focus(): void {
    this.board.focus(this.selected);
  }

  /** Moves the selection by so many rows and columns, around the edges. */
  move(by: Square): void {
    const { layout } = this.game;
    const { row, col } = layout.square(this.selected);
    const wrap = (number: number) => ((number - 1 + layout.side) % layout.side) + 1;
    this.selected = layout.cell({ row: wrap(row + by.row), col: wrap(col + by.col) });
    if (layout.isGap(this.selected)) {
      this.move(by);
      return;
    }
    this.draw();
    this.focus();
    this.board.reveal(this.selected);
  }

  enter(digit: string): void {
    if (!this.game.layout.symbols.includes(digit)) return;
    if (this.takingNotes) this.game.toggleNote(this.selected, digit);
    else this.game.place(this.selected, digit);
    this.draw();
  }

  erase(): void {
    this.game.erase(this.selected);
    this.draw();
  }

  undo(): void {
    this.game.undo();
    this.draw();
  }

  notes(): void {
    this.takingNotes = !this.takingNotes;
    this.draw();
  }

  /** Notes every candidate of each cell that has no notes yet. */
  fill(): void {
    const { game } = this;
    game.fillNotes(game.layout.cells.filter((cell) => !game.notes(cell)));
    this.draw();
  }

  hint(): void {
    // From the board, Enter takes the hint's step.
    this.focus();
    void this.coach.hint();
  }

  zoom(): void {
    this.setZoom(button("zoom").ariaPressed !== "true");
    this.board.reveal(this.selected);
  }

  /** Shows the moves and the time of other tabs. */
  sync(): void {
    if (this.game.restore()) this.draw();
    else this.showTime();
  }

  tick(): void {
    if (this.game.solved || this.isTyping) return;
    this.clock.tick();
    this.record();
  }

  draw(): void {
    const { coach, game } = this;
    coach.catchUp();
    const { step, mistakes } = coach;
    const isNew = step !== this.stepOnShow;
    this.stepOnShow = step;
    const [target] = isNew && step ? [...step.place, ...step.remove] : [];
    if (target) this.selected = game.layout.cell(target);
    // A removal cannot be followed on notes that are packed together.
    if (target && step?.remove.length && this.board.hasSmallCells) this.setZoom(true);
    const isZoomed = button("zoom").ariaPressed === "true";
    button("zoom").hidden = !isZoomed && !this.board.hasSmallCells;
    button("notes").ariaPressed = String(this.takingNotes);
    this.board.draw({ selected: this.selected, step, mistakes });
    if (target && isZoomed) this.board.reveal(this.selected);
    this.keypad.draw(this.selected);
    this.record();
  }

  private setZoom(isOn: boolean): void {
    button("zoom").ariaPressed = String(isOn);
    element("frame", HTMLElement).classList.toggle("zoomed", isOn);
    this.draw();
  }

  /** The message is part of it, since that of a solved game has the time. */
  private showTime(): void {
    write("clock", this.isTyping ? "" : clockTime(this.clock.seconds));
    show(this.coach.message ?? this.message);
  }

  /** Shows the time, and keeps the game's card up to date unless the tab only looks on. */
  private record(): void {
    this.showTime();
    if (this.isTyping || document.hidden) return;
    const { game } = this;
    const [{ link, title }, { seconds }] = [this.opened, this.clock];
    const progress = game.solved ? "solved" : `${game.progress.join(" of ")} cells`;
    saveCard(game.puzzle.id, { link, title, seconds, progress, seen: Date.now() });
  }

  private get message(): Message {
    const { game } = this;
    const [filled, all] = game.progress;
    if (game.solved) {
      const headline = `Solved in ${clockTime(this.clock.seconds)}`;
      return {
        tone: "solved",
        headline,
        detail: "Well done.",
        action: ["Another", this.opened.another],
      };
    }
    if (filled === all && !this.isTyping) {
      const detail = "The grid is full, but not right. A hint shows where.";
      return { tone: "wrong", headline: "Not quite", detail };
    }
    const rules: Message = { tone: "plain", headline: "", detail: game.layout.shape.instructions };
    return this.opened.greeting?.(game, this.draw.bind(this)) ?? rules;
  }
}
