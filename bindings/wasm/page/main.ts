// Opens the puzzle that the address names, and wires the page to it.

import { init } from "../api/index.js";
import { background } from "./background.js";
import { choose, startChooser } from "./chooser.js";
import { button, element, write } from "./dom.js";
import { press } from "./keyboard.js";
import { currentLink, follow, rewrite, today } from "./link.js";
import { open } from "./opening.js";
import { cellsOf, linkToOwn } from "./pasted.js";
import { Session } from "./session.js";
import { showShelf } from "./shelf.js";
import { forgetOldUntouched, onSaveElsewhere } from "./storage.js";
import { complaint } from "./wording.js";

/** Each is a button's id and a method of the session. */
const TOOLS = ["undo", "erase", "notes", "fill", "hint", "zoom"] as const;

/** It stays while the next puzzle is being made, so that there is a game to go back to. */
let session: Session | undefined;
let isPlaying = false;

async function openLink(): Promise<void> {
  background.cancel();
  announce("Making the puzzle…", "Cancel");
  try {
    session = new Session(await open(currentLink()));
    rewrite(session.opened.link);
    write("facts", session.opened.title);
    announce();
  } catch (error) {
    refuse(error);
  }
}

/** What cannot be read as a puzzle never reaches the address. */
function openPasted(): void {
  try {
    follow(linkToOwn(cellsOf(element("pasted", HTMLTextAreaElement).value)));
  } catch (error) {
    background.cancel();
    refuse(error);
  }
}

function refuse(error: unknown): void {
  announce(complaint(error), session ? "Back to the game" : "Today’s puzzle");
}

/** Lays a notice over the board, with a way out. Without one, the game goes on. */
function announce(notice = "", wayOut = ""): void {
  isPlaying = notice === "";
  write("notice", notice);
  write("back", wayOut);
  element("table", HTMLElement).ariaBusy = String(wayOut === "Cancel");
  element("controls", HTMLFieldSetElement).disabled = !isPlaying;
  button("share").disabled = !isPlaying;
  button("download").disabled = !isPlaying || !session?.opened.file;
  if (isPlaying) session?.focus();
}

function goBack(): void {
  background.cancel();
  if (!session) {
    follow({ seed: today() });
    return;
  }
  rewrite(session.opened.link);
  announce();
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
    write("share", "Copied");
    setTimeout(write, 2000, "share", "Copy link");
  } catch {
    // Only a secure page has a clipboard.
    prompt("The link to this puzzle", location.href);
  }
}

function start(): void {
  for (const tool of TOOLS) button(tool).onclick = () => session?.[tool]();
  // A button that is clicked leaves the focus on the board, or Enter would press it again.
  onmousedown = (event) => {
    if (!(event.target as Element).closest("button:not(dialog *)")) return;
    event.preventDefault();
    session?.focus();
  };
  const actions = { back: goBack, download, share, games: showShelf };
  for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
  button("new").onclick = () => {
    choose(currentLink());
  };
  button("today").onclick = () => {
    follow({ seed: today() });
  };
  element("own", HTMLFormElement).onsubmit = openPasted;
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
  void openLink();
  startChooser();
  forgetOldUntouched();
}

init().then(start, () => {
  write("notice", "The page could not be loaded. Try again.");
});
