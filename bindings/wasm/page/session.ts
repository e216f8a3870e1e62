// The puzzle on the screen: what each of the player's actions does.

import type { Square, Step } from "../api/index.js";
import { Board } from "./board.js";
import { Checker } from "./checker.js";
import { Clock } from "./clock.js";
import { Coach } from "./coach.js";
import { button, element, write } from "./dom.js";
import { Game } from "./game.js";
import { Keypad } from "./keypad.js";
import { say } from "./language.js";
import { follow } from "./link.js";
import { type Message, show } from "./message.js";
import type { Opened } from "./opening.js";
import { isRefused, loadCard, saveCard } from "./storage.js";
import { clockTime, dated } from "./wording.js";

export class Session {
  private readonly game: Game;
  private readonly board: Board;
  private readonly keypad: Keypad;
  private readonly adviser: Coach | Checker;
  private readonly clock: Clock;
  private readonly title: string;
  private selected: number;
  private takesNotes: boolean;
  private stepOnShow?: Step;

  constructor(readonly opened: Opened) {
    const { puzzle, link, flawed } = opened;
    const game = (this.game = new Game(puzzle));
    this.clock = new Clock(puzzle.id);
    this.takesNotes = loadCard(puzzle.id).takesNotes === true;
    if (flawed) game.jumpTo(Array.from(flawed));
    opened.flawed = undefined;
    // Typing goes on after the last digit.
    const last = game.isDraft ? game.sheet.digits.findLastIndex((it) => /\w/.test(it)) : -1;
    this.selected = game.layout.cells.find((cell) => cell > last && game.isBlank(cell)) ?? 0;
    this.board = new Board(game, (cell) => {
      this.selected = cell;
      this.draw();
    });
    this.keypad = new Keypad(game, this.enter.bind(this));
    this.adviser = new (game.isDraft ? Checker : Coach)(game, this.redraw.bind(this));
    this.title = opened.title();
    write("facts", dated(this.title, link));
    write("fill", say(game.isDraft ? "clear" : "allNotes"));
    this.setZoom(false);
    if (flawed && this.adviser instanceof Checker) void this.adviser.check();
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
    if (layout.isGap(this.selected)) this.move(by);
    else this.select(this.selected);
  }

  hasDigit(key: string): boolean {
    return this.game.layout.symbols.includes(key);
  }

  enter(digit: string): void {
    this.play(() => {
      if (this.takesNotes) this.game.toggleNote(this.selected, digit);
      else this.game.place(this.selected, digit);
    });
    this.typeOn(1);
  }

  /** In a draft, this leaves a blank and moves on. */
  erase(): void {
    this.emptyCell();
    this.typeOn(1);
  }

  /** In a draft, this takes back the cell that was typed last, as it does in a text. */
  backspace(): void {
    if (this.game.isBlank(this.selected)) this.typeOn(-1);
    this.emptyCell();
  }

  undo(): void {
    this.play(() => {
      this.game.sheet.undo();
    });
  }

  redo(): void {
    this.play(() => {
      this.game.sheet.redo();
    });
  }

  notes(): void {
    this.play(() => (this.takesNotes = !this.takesNotes));
  }

  /** Notes every candidate of each cell that has no notes yet, or empties a draft. */
  fill(): void {
    const { game } = this;
    this.play(() => {
      if (game.isDraft) game.jumpTo(Array.from(game.puzzle.puzzle));
      else game.fillNotes();
    });
    if (game.isDraft) this.select(0);
  }

  hint(): void {
    // From the board, Enter goes on with the hint.
    this.focus();
    if (this.adviser instanceof Coach) void this.adviser.hint();
  }

  zoom(): void {
    this.setZoom(button("zoom").ariaPressed !== "true");
    this.board.reveal(this.selected);
  }

  /** Shows the moves and the time of other tabs. */
  sync(): void {
    if (this.game.sheet.restore()) this.draw();
    else this.showTime();
  }

  tick(): void {
    if (this.game.solved || this.game.isDraft) return;
    this.clock.tick();
    this.record();
    this.showTime();
  }

  draw(hasMoved = false): void {
    const { adviser, game, board } = this;
    adviser.catchUp();
    const { emphasis } = adviser;
    const { step } = emphasis;
    const [result] = step && step !== this.stepOnShow ? [...step.place, ...step.remove] : [];
    this.stepOnShow = step;
    if (result) this.selected = game.layout.cell(result);
    // A removal cannot be followed on notes that are packed together.
    if (result && step?.remove.length && board.hasSmallCells) this.setZoom(true);
    const isZoomed = button("zoom").ariaPressed === "true";
    button("zoom").hidden = !isZoomed && !board.needsZoom;
    button("notes").ariaPressed = String(this.takesNotes);
    for (const id of ["undo", "redo", "erase", "fill"]) button(id).disabled = game.solved;
    for (const id of ["notes", "hint"]) button(id).disabled = game.solved || game.isDraft;
    board.draw(this.selected, emphasis);
    if (result && isZoomed) board.reveal(this.selected);
    this.keypad.draw(this.selected);
    // A tab that only looks on must not make its game the latest.
    if (hasMoved || !document.hidden) this.record();
    this.showTime();
  }

  private emptyCell(): void {
    this.play(() => {
      this.game.erase(this.selected);
    });
  }

  /** Makes a move of the player's, unless the game is over. */
  private play(move: () => unknown): void {
    if (this.game.solved) return;
    move();
    this.redraw();
  }

  /** After a move, which is recorded wherever the tab is. */
  private redraw(): void {
    this.draw(true);
    if (this.game.solved) this.focus();
  }

  /** In a draft, goes to the next cell or the one before. */
  private typeOn(way: 1 | -1): void {
    const { layout, isDraft } = this.game;
    if (!isDraft) return;
    const cells = layout.cells.filter((cell) => !layout.isGap(cell));
    this.select(cells[cells.indexOf(this.selected) + way] ?? this.selected);
  }

  private select(cell: number): void {
    this.selected = cell;
    this.draw();
    this.focus();
    this.board.reveal(cell);
  }

  private setZoom(isOn: boolean): void {
    button("zoom").ariaPressed = String(isOn);
    element("frame", HTMLElement).classList.toggle("zoomed", isOn);
    this.draw();
  }

  /** The message is part of it, since that of a solved game has the time. */
  private showTime(): void {
    write("clock", this.game.isDraft ? "" : clockTime(this.clock.seconds));
    write("warning", isRefused() ? say("notSaved") : "");
    show(this.adviser.message ?? this.message);
  }

  /** Keeps the game's card up to date. */
  private record(): void {
    const { game, title, takesNotes } = this;
    if (game.isDraft) return;
    const [{ link }, { seconds }] = [this.opened, this.clock];
    const progress = game.solved ? "solved" : `${game.progress.join(" of ")} cells`;
    saveCard(game.puzzle.id, { link, title, seconds, progress, seen: Date.now(), takesNotes });
  }

  private get message(): Message {
    const { game, opened } = this;
    const [filled, all] = game.progress;
    if (game.solved) {
      const headline = say("solvedIn", { time: clockTime(this.clock.seconds) });
      const another = () => {
        follow(opened.another());
      };
      return {
        tone: "solved",
        headline,
        detail: say("wellDone"),
        action: [say("another"), another],
      };
    }
    if (filled === all)
      return { tone: "wrong", headline: say("notQuite"), detail: say("fullButWrong") };
    const rules: Message = { tone: "plain", headline: "", detail: game.layout.shape.instructions };
    return opened.greeting?.(game, this.redraw.bind(this)) ?? rules;
  }
}
