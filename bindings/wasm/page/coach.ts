// Hints, from the player's own digits and notes.

import type { Step } from "../api/index.js";
import { background } from "./background.js";
import type { Game } from "./game.js";
import type { Message } from "./message.js";
import { complaint, techniqueTitle } from "./wording.js";

export class Coach {
  /** What is left of a hint. Its first step is on show. */
  private steps: Step[] = [];
  /** What is said while there is no step. */
  private remark?: Message;
  /** The cells that stand in the way of a hint. */
  mistakes: number[] = [];
  /** The state of the game that all this is about. */
  private about = "";

  /** `redraw` is called whenever there is something new to show. */
  constructor(
    private readonly game: Game,
    private readonly redraw: () => void,
  ) {}

  get step(): Step | undefined {
    return this.steps[0];
  }

  get message(): Message | undefined {
    const { step } = this;
    if (!step) return this.remark;
    const label = step.place.length > 0 ? "Fill in" : "Next";
    const action: Message["action"] = [label, this.apply.bind(this, step)];
    return { tone: "hint", headline: techniqueTitle(step.technique), detail: step.text, action };
  }

  /** Drops what the player's own moves have made stale. */
  catchUp(): void {
    if (this.about !== this.game.state)
      [this.steps, this.remark, this.mistakes] = [[], undefined, []];
    this.about = this.game.state;
  }

  /** Only ever shows something, however often it is called. */
  async hint(): Promise<void> {
    const { game } = this;
    const { wrongDigits, wrongNotes, state } = game;
    if (this.step || game.solved) return;
    if (wrongDigits.length > 0) {
      this.refuse(wrongDigits, `The digit is wrong in ${this.names(wrongDigits)}.`);
    } else if (wrongNotes.length > 0) {
      const detail = `The true digit is missing from your notes in ${this.names(wrongNotes)}.`;
      this.refuse(wrongNotes, detail, ["Complete them", this.complete.bind(this)]);
    } else {
      this.remark = { tone: "plain", headline: "Thinking…", detail: "" };
      this.redraw();
      const result = await background.ask("hint", game.puzzle, game.position).catch(complaint);
      if (state !== game.state) return;
      if (typeof result === "string") this.refuse([], result);
      else [this.steps, this.remark] = [result, undefined];
    }
    this.redraw();
  }

  private refuse(cells: number[], detail: string, action?: Message["action"]): void {
    this.remark = { tone: "wrong", headline: "No hint from here", detail, action };
    this.mistakes = cells;
  }

  private apply(step: Step): void {
    this.game.apply(step);
    this.steps.shift();
    this.about = this.game.state;
    this.redraw();
  }

  private complete(): void {
    this.game.mendNotes();
    this.redraw();
    void this.hint();
  }

  private names(cells: number[]): string {
    const squares = cells.map((cell) => this.game.layout.square(cell));
    return new Intl.ListFormat("en-GB").format(squares.map(({ row, col }) => `r${row}c${col}`));
  }
}
