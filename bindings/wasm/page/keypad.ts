// The digits to tap.

import { element, setProperties } from "./dom.js";
import type { Game } from "./game.js";

export class Keypad {
  private readonly keys: HTMLButtonElement[];

  constructor(
    private readonly game: Game,
    enter: (digit: string) => void,
  ) {
    const { size, digitCols, symbols } = game.layout;
    this.keys = symbols.map((digit) => {
      const key = document.createElement("button");
      key.textContent = digit;
      key.onclick = () => {
        enter(digit);
      };
      return key;
    });
    const pad = element("digits", HTMLElement);
    setProperties(pad, {
      "narrow-keys": size > 9 ? Math.ceil(size / 2) : size,
      "wide-keys": digitCols,
    });
    pad.replaceChildren(...this.keys);
  }

  /** Fades the digits that are all placed, and underlines the notes of the selected cell. */
  draw(selected: number): void {
    for (const key of this.keys) {
      key.disabled = this.game.solved;
      key.classList.toggle(
        "placed",
        this.game.count(key.textContent) >= this.game.layout.timesEachDigit,
      );
      key.classList.toggle("noted", this.game.notes(selected).includes(key.textContent));
    }
  }
}
