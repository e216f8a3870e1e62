// Hints, from the player's own digits and notes. Each step comes in three stages.

import type { StagedStep } from "../api/index.js";
import { background } from "./background.js";
import type { Emphasis } from "./board.js";
import type { Game } from "./game.js";
import { language, say } from "./language.js";
import type { Message } from "./message.js";
import { capitalized, cellNames, complaint } from "./wording.js";

export class Coach {
  /** What is left of a hint. Its first step is on show. */
  private steps: StagedStep[] = [];
  private stage: "nudge" | "reason" | "result" = "nudge";
  /** What is said while there is no step. */
  private remark?: Message;
  /** The cells that stand in the way of a hint. */
  private mistakes: number[] = [];
  /** The state of the game that all this is about. */
  private about = "";

  /** `redraw` is called whenever there is something new to show. */
  constructor(
    private readonly game: Game,
    private readonly redraw: () => void,
  ) {}

  get emphasis(): Emphasis {
    const [[step], { layout }] = [this.steps, this.game];
    if (!step) return { mistakes: this.mistakes };
    const pattern = step.cells.map((square) => layout.cell(square));
    if (this.stage === "result") return { pattern, step };
    // The pattern of a single is its result.
    if (this.stage === "nudge" || pattern.length < 2) return { pattern: layout.around(step) };
    return { pattern, step: { ...step, place: [], remove: [] } };
  }

  get message(): Message | undefined {
    const [step] = this.steps;
    if (!step) return this.remark;
    const told = { tone: "hint", headline: step.title } as const;
    const goOn = () => void this.hint();
    if (this.stage === "nudge") return { ...told, detail: step.nudge, action: [say("why"), goOn] };
    if (this.stage === "reason") {
      return { ...told, detail: `${step.argument}.`, action: [say("result"), goOn] };
    }
    const [result = "", ...notes] = step.text.replace(step.argument, "").split("\n");
    return {
      ...told,
      detail: [`${step.argument}.`, ...notes].join("\n"),
      conclusion: capitalized(result.replace(/^[,.]\s*/, "")),
      action: [say(step.place.length > 0 ? "fillIn" : "next"), this.apply.bind(this, step)],
    };
  }

  /** Drops what the player's own moves have made stale. */
  catchUp(): void {
    const { state } = this.game.sheet;
    if (this.about !== state) [this.steps, this.remark, this.mistakes] = [[], undefined, []];
    this.about = state;
  }

  /** Goes on to the next stage. It only ever shows something, however often it is called. */
  async hint(): Promise<void> {
    const { game } = this;
    const { wrongDigits, wrongNotes, sheet } = game;
    if (this.steps.length > 0) {
      this.stage = this.stage === "nudge" ? "reason" : "result";
    } else if (wrongDigits.length > 0) {
      this.refuse(wrongDigits, say("wrongDigits", { cells: this.names(wrongDigits) }));
    } else if (wrongNotes.length > 0) {
      const detail = say("wrongNotes", { cells: this.names(wrongNotes) });
      this.refuse(wrongNotes, detail, [say("complete"), this.complete.bind(this)]);
    } else {
      const { state } = sheet;
      this.remark = { tone: "plain", headline: say("thinking"), detail: "" };
      this.redraw();
      const asked = background.ask("hint", game.puzzle, game.position, language());
      const result = await asked.catch(complaint);
      if (state !== sheet.state) return;
      if (typeof result === "string") this.refuse([], result);
      else [this.steps, this.stage, this.remark] = [result, "nudge", undefined];
    }
    this.redraw();
  }

  private refuse(cells: number[], detail: string, action?: Message["action"]): void {
    this.remark = { tone: "wrong", headline: say("noHint"), detail, action };
    this.mistakes = cells;
  }

  private apply(step: StagedStep): void {
    this.game.apply(step);
    this.steps.shift();
    [this.stage, this.about] = ["nudge", this.game.sheet.state];
    this.redraw();
  }

  private complete(): void {
    this.game.mendNotes();
    this.redraw();
    void this.hint();
  }

  private names(cells: number[]): string {
    return cellNames(cells.map((cell) => this.game.layout.square(cell)));
  }
}
