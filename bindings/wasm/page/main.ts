// Opens the puzzle that the address names, and wires the page to it.

import { init } from "../api/index.js";
import { cancel } from "./background.js";
import { choose, startChooser } from "./chooser.js";
import { button, element, write } from "./dom.js";
import { press } from "./keyboard.js";
import { currentLink, follow, today } from "./link.js";
import { open } from "./opening.js";
import { Session } from "./session.js";
import { showShelf } from "./shelf.js";
import { forgetOldUntouched, onMoveElsewhere } from "./storage.js";
import { complaint } from "./wording.js";

/** Each is a button's id and a method of the session. */
const TOOLS = ["undo", "erase", "notes", "fill", "hint", "zoom"] as const;

/** It stays while the next puzzle is being made, so that there is a game to go back to. */
let session: Session | undefined;
let isPlaying = false;

async function openLink(): Promise<void> {
  cancel();
  announce("Making the puzzle…", "Cancel");
  try {
    session = new Session(await open(currentLink()));
    write("facts", session.opened.title);
    announce();
  } catch (error) {
    announce(complaint(error), session ? "Back to the game" : "Today’s puzzle");
  }
}

/** Lays a notice over the board, with a way out. Without one, the game goes on. */
function announce(notice = "", wayOut = ""): void {
  isPlaying = notice === "";
  write("notice", notice);
  write("back", wayOut);
  element("table", HTMLElement).ariaBusy = String(wayOut === "Cancel");
  element("controls", HTMLFieldSetElement).disabled = !isPlaying;
  button("download").disabled = !isPlaying || !session?.opened.file;
  if (isPlaying) session?.focus();
}

function goBack(): void {
  cancel();
  if (!session) {
    follow({ seed: today() });
    return;
  }
  history.replaceState(null, "", `#${session.opened.link}`);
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
  for (const tool of TOOLS) {
    button(tool).onclick = ({ detail: clicks }) => {
      session?.[tool]();
      // After a click, Enter should take the hint's step, and not press this button again.
      if (clicks > 0) session?.focus();
    };
  }
  const actions = { back: goBack, download, share, games: showShelf };
  for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
  button("new").onclick = () => {
    choose(currentLink());
  };
  button("today").onclick = () => {
    follow({ seed: today() });
  };
  for (const dialog of document.querySelectorAll("dialog")) dialog.onclose = () => session?.focus();
  onkeydown = (event) => {
    if (session && isPlaying) press(event, session);
  };
  onresize = () => session?.draw();
  onhashchange = openLink;
  onMoveElsewhere(() => session?.sync());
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
