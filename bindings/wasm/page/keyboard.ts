// Keys, wherever the focus is outside a dialog.

import type { Square } from "../api/index.js";
import { button } from "./dom.js";
import type { Session } from "./session.js";

const MOVES: Record<string, Square> = {
  ARROWUP: { row: -1, col: 0 },
  ARROWDOWN: { row: 1, col: 0 },
  ARROWLEFT: { row: 0, col: -1 },
  ARROWRIGHT: { row: 0, col: 1 },
};

/** Each key presses the button with this id. A letter that is a digit of the grid needs Alt. */
const SHORTCUTS: Record<string, string> = {
  DELETE: "erase",
  "0": "erase",
  ".": "erase",
  " ": "erase",
  ENTER: "action",
  H: "hint",
  M: "fill",
  N: "notes",
  R: "redo",
  U: "undo",
  "CONTROL+Y": "redo",
  "CONTROL+Z": "undo",
  "CONTROL+SHIFT+Z": "redo",
};

export function press(event: KeyboardEvent, session: Session): void {
  const key = nameOf(event);
  const target = event.target as Element;
  const isForButton = ["ENTER", " "].includes(key) && target.matches("button, a");
  if (target.matches("select") || document.querySelector("dialog[open]")) return;
  // Enter that is held down would run through hint after hint.
  if (key === "ENTER" && event.repeat) event.preventDefault();
  if (event.defaultPrevented || isForButton) return;
  const [move, tool] = [MOVES[key], SHORTCUTS[key]];
  if (move) session.move(move);
  else if (session.hasDigit(key) && !event.altKey) session.enter(key);
  else if (tool) button(tool).click();
  else if (key === "BACKSPACE") session.backspace();
  else return;
  event.preventDefault();
  // The player has left whatever button had the focus, so Enter must not press it.
  session.focus();
}

function nameOf({ key, code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // With Alt, some keyboards give other characters, and the arrows are the browser's.
  if (altKey) return /^Key(.)$/.exec(code)?.[1] ?? "";
  const held = ctrlKey || metaKey ? `CONTROL+${shiftKey ? "SHIFT+" : ""}` : "";
  return held + key.toUpperCase();
}
