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

/** Each key presses the button with this id. */
const SHORTCUTS: Record<string, string> = {
  BACKSPACE: "erase",
  DELETE: "erase",
  "0": "erase",
  ENTER: "action",
  H: "hint",
  M: "fill",
  N: "notes",
  U: "undo",
  "CONTROL+Z": "undo",
};

export function press(event: KeyboardEvent, session: Session): void {
  const key = (event.ctrlKey || event.metaKey ? "CONTROL+" : "") + event.key.toUpperCase();
  const isForButton = key === "ENTER" && (event.target as Element).matches("button, a");
  if (event.altKey || document.querySelector("dialog[open]")) return;
  // Enter that is held down would run through hint after hint.
  if (key === "ENTER" && event.repeat) event.preventDefault();
  if (event.defaultPrevented || isForButton) return;
  const [move, tool] = [MOVES[key], SHORTCUTS[key]];
  if (move) session.move(move);
  else if (tool) button(tool).click();
  else if (/^[1-9A-G]$/.test(key)) session.enter(key);
  else return;
  event.preventDefault();
  // The player has left whatever button had the focus, so Enter must not press it.
  session.focus();
}
