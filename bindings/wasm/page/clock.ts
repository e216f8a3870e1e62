// A game's time, which any number of tabs and windows may share.

import { loadCard, loadMoves } from "./storage.js";

export class Clock {
  /** This tab's own count. It stands still in the background, and then falls behind. */
  private counted: number;

  constructor(private readonly id: string) {
    this.counted = this.stored || Number(loadMoves(id).seconds) || 0;
  }

  /** The time of the tab that is furthest on, so that none can turn the clock back. */
  get seconds(): number {
    return Math.max(this.counted, this.stored);
  }

  /** Each window adds to its own count. Adding to the stored one, two would run double. */
  tick(): void {
    this.counted = Math.max(this.counted + 1, this.stored);
  }

  private get stored(): number {
    return Number(loadCard(this.id).seconds) || 0;
  }
}
