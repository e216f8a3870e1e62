// Opens the puzzle that the address names, and wires the page to it.

import { init } from "../api/index.js";
import { background } from "./background.js";
import { choose } from "./chooser.js";
import { button, element, write } from "./dom.js";
import { press } from "./keyboard.js";
import { say, startLanguage, type Word } from "./language.js";
import { currentLink, daily, follow, rewrite } from "./link.js";
import { open } from "./opening.js";
import { Session } from "./session.js";
import { showShelf } from "./shelf.js";
import { forgetOldUntouched, onSaveElsewhere } from "./storage.js";
import { complaint } from "./wording.js";

/** Each is a button's id and a method of the session. */
const TOOLS = ["undo", "redo", "erase", "notes", "fill", "hint", "zoom"] as const;

/** It stays while the next puzzle is being made, so that there is a game to go back to. */
let session: Session | undefined;
let isPlaying = false;

/** Each call tries again if the library could not be loaded. */
async function withLibrary(action: () => unknown): Promise<void> {
  const isLoaded = await init().then(
    () => true,
    () => false,
  );
  if (isLoaded) await action();
  else announce(say("notLoaded"), ["retry", openLink]);
}

function openLink(): void {
  void withLibrary(async () => {
    background.cancel();
    announce(say("making"), ["cancel", cancel]);
    try {
      session = new Session(await open(currentLink()));
      resume();
    } catch (error) {
      const wayOn: WayOut = session ? ["back", resume] : ["todays", openDaily];
      announce(
        complaint(error),
        (error as Error).name === "LoadError" ? ["retry", openLink] : wayOn,
      );
    }
  });
}

function openDaily(): void {
  follow(daily());
}

function cancel(): void {
  background.cancel();
  if (session) resume();
  else announce(say("cancelled"), ["choose", openChooser]);
}

function resume(): void {
  if (session) rewrite(session.opened.link);
  announce();
}

type WayOut = [label: Word, act: () => void];

/** Lays a notice over the board, with a way out. Without one, the game goes on. */
function announce(notice = "", wayOut?: WayOut): void {
  isPlaying = !wayOut;
  write("notice", notice);
  write("back", wayOut ? say(wayOut[0]) : "");
  button("back").onclick = wayOut?.[1] ?? null;
  element("table", HTMLElement).ariaBusy = String(wayOut?.[0] === "cancel");
  element("controls", HTMLFieldSetElement).disabled = !isPlaying;
  button("share").disabled = !isPlaying;
  button("download").disabled = !isPlaying || !session?.opened.file;
  if (isPlaying) session?.focus();
}

function openChooser(): void {
  void withLibrary(() => {
    choose(session && isPlaying ? session.opened.another() : Object.fromEntries(currentLink()));
  });
}

/** Shows the same puzzle afresh: in another language, or without the moves that were removed. */
function restart(): void {
  if (!session) return;
  session = new Session(session.opened);
  if (isPlaying) session.focus();
}

function openShelf(): void {
  void withLibrary(() => {
    showShelf((removed) => {
      if (removed === session?.opened.puzzle.id) restart();
    });
  });
}

function download(): void {
  const { file, puzzle } = session?.opened ?? {};
  if (!file || !puzzle) return;
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(file)}`;
  link.download = `sudoku-${puzzle.id.slice(0, 8)}.json`;
  link.click();
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    write("share", say("copied"));
    setTimeout(() => {
      write("share", say("copyLink"));
    }, 2000);
  } catch {
    // Only a secure page has a clipboard.
    prompt(say("linkPrompt"), location.href);
  }
}

for (const tool of TOOLS) button(tool).onclick = () => session?.[tool]();
const actions = { new: openChooser, today: openDaily, games: openShelf, download, share };
for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
// A button that is clicked leaves the focus on the board, or Enter would press it again.
onmousedown = (event) => {
  if (!(event.target as Element).closest("button:not(dialog *)")) return;
  event.preventDefault();
  session?.focus();
};
for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = () => session?.focus();
onkeydown = (event) => {
  if (session && isPlaying) press(event, session);
};
onresize = () => session?.draw();
onhashchange = openLink;
onSaveElsewhere(() => session?.sync());
setInterval(() => {
  if (isPlaying && !document.hidden) session?.tick();
}, 1000);
forgetOldUntouched();
void startLanguage(restart).then(openLink);
