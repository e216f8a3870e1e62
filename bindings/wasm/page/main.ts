// Opens the puzzle that the address names, and wires the page to it.

import type { Pack, Puzzle } from "../api/index.js";
import { button, capitalized, element, write } from "./dom.js";
import { press, TOOLS } from "./keyboard.js";
import { ask } from "./library.js";
import { linkedOptions, showInForm, startForm } from "./request.js";
import { Session } from "./session.js";

/** The puzzle being played, with the text of its pack. */
let current: { session: Session; pack: string; name: string } | undefined;

async function open(): Promise<void> {
  const options = linkedOptions();
  current = undefined;
  showInForm(options);
  announce("Making the puzzle…", "busy");
  const pack = await ask("generateJson", options);
  for (const puzzle of (JSON.parse(pack) as Pack).puzzles) {
    const session = new Session(puzzle, await ask("shape", puzzle));
    current = { session, pack, name: `sudoku-${puzzle.id.slice(0, 8)}.json` };
    showInForm(puzzle);
    write("facts", facts(puzzle));
    announce("", "done");
    // A player who is stepping through a menu with the arrow keys must keep the focus there.
    if (!document.activeElement?.matches("select")) current.session.focus();
  }
}

function facts({ rating, clues, minutes }: Puzzle): string {
  const time = minutes === undefined ? "" : ` · about ${Math.round(minutes)} min`;
  return `Rated ${rating.toFixed(1)} · ${clues} clues${time}`;
}

/** Lays a notice over the board, or with none, takes it away. */
function announce(notice: string, state: "busy" | "done"): void {
  write("notice", notice);
  element("table", HTMLElement).ariaBusy = String(state === "busy");
  element("controls", HTMLFieldSetElement).disabled = button("download").disabled = !current;
}

function fail(error: unknown): void {
  announce(capitalized((error as Error).message), "done");
}

function download(): void {
  if (!current) return;
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(current.pack)}`;
  link.download = current.name;
  link.click();
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    write("share", "Copied");
    setTimeout(write, 2000, "share", "Copy link");
  } catch {
    // Only a secure page has a clipboard.
    prompt("The link to this puzzle", location.href);
  }
}

for (const tool of TOOLS) button(tool).onclick = () => current?.session[tool]();
button("download").onclick = download;
button("share").onclick = share;
onkeydown = (event) => {
  if (current) press(event, current.session);
};
setInterval(() => {
  if (!document.hidden) current?.session.tick();
}, 1000);

ask("choices")
  .then((choices) => {
    startForm(choices);
    onhashchange = () => open().catch(fail);
    return open();
  })
  .catch(fail);
