// Checks a puzzle that the player is typing in, and shows what is wrong with it.

import { PuzzleError } from "../api/index.js";
import { background } from "./background.js";
import type { Emphasis } from "./board.js";
import type { Game } from "./game.js";
import { say } from "./language.js";
import { follow } from "./link.js";
import type { Message } from "./message.js";
import { linkToOwn } from "./own.js";
import { cellNames, complaint } from "./wording.js";

export class Checker {
  /** What the last check has found, and the state of the grid at that time. */
  private flaw?: { error: unknown; about: string };

  /** `redraw` is called whenever there is something new to show. */
  constructor(
    private readonly game: Game,
    private readonly redraw: () => void,
  ) {}

  get emphasis(): Emphasis {
    const error = this.flaw?.error;
    const clash = error instanceof PuzzleError ? error.clash : [];
    return { mistakes: clash.map((mark) => this.game.layout.cell(mark)) };
  }

  get message(): Message {
    const action: Message["action"] = [say("check"), () => void this.check()];
    if (!this.flaw) return { tone: "plain", headline: say("own"), detail: say("ownHow"), action };
    const { error } = this.flaw;
    if (error instanceof PuzzleError && error.clash.length > 0) {
      const detail = say("clash", { cells: cellNames(error.clash) });
      return { tone: "wrong", headline: say("noSolution"), detail, action };
    }
    return { tone: "wrong", headline: say("own"), detail: complaint(error), action };
  }

  /** Drops what the player's own moves have made stale. */
  catchUp(): void {
    if (this.flaw?.about !== this.game.sheet.state) this.flaw = undefined;
  }

  /** Opens the puzzle if it is one. */
  async check(): Promise<void> {
    const { grid, sheet } = this.game;
    const about = sheet.state;
    try {
      await background.ask("solve", grid);
      if (about === sheet.state) follow(linkToOwn(grid));
    } catch (error) {
      this.flaw = { error, about };
      this.redraw();
    }
  }
}
