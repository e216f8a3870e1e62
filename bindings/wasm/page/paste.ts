// The box for a player's own puzzle, in any format that the command reads.

import { type Givens, PuzzleError } from "../api/index.js";
import { Background } from "./background.js";
import { element, write } from "./dom.js";
import { say } from "./language.js";
import { follow } from "./link.js";
import { gridOf, linkToOwn } from "./own.js";
import initReader, { read } from "./reader/sudokusmith.js";
import { complaint } from "./wording.js";

/** The game's own worker may be making a puzzle. */
const solver = new Background();

/** Opens it, and tells whether it did. If not, the text stays in its box with the reason. */
export async function openPasted(variant: string): Promise<boolean> {
  write("refusal", "");
  try {
    const link = linkToOwn(await readPasted(variant));
    await solver.ask("solve", gridOf(link.puzzle)).catch((error: unknown) => {
      // Givens that clash are best seen in the grid.
      const isShown = error instanceof PuzzleError && ["none", "invalid"].includes(error.status);
      if (!isShown) throw error;
    });
    follow(link);
    return true;
  } catch (error) {
    write("refusal", complaint(error));
    return false;
  }
}

async function readPasted(variant: string): Promise<Givens> {
  const module = new URL("reader/sudokusmith_bg.wasm", import.meta.url);
  await initReader({ module_or_path: module }).catch(() => {
    throw new Error(say("notLoaded"));
  });
  try {
    return JSON.parse(read(element("pasted", HTMLTextAreaElement).value, variant)) as Givens;
  } catch (cause) {
    throw new Error(String(cause), { cause });
  }
}
