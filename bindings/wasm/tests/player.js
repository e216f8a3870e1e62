// What a player does and sees on the page. Importing it starts a browser for the file's tests.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";

import { generate } from "sudokusmith";

import { start } from "./browser.js";

export const LINK = { seed: "page", difficulty: "beginner" };
export const puzzleOf = (options) => generate(options).puzzles[0];

let site;
before(async () => (site = await start()));
afterEach(async () => {
  await site.closePages();
  assert.deepEqual(site.errors.splice(0), []);
});
after(() => site.stop());

export const visit = (...how) => site.visit(...how);
export const cell = (page, index) => page.getByRole("gridcell").nth(index);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const says = (page, role, text) => page.getByRole(role).getByText(text).waitFor();

/** Each cell's digit, or `blank` and its notes. */
export async function contents(page) {
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  return labels.map((label) => label.split(": ")[1]);
}

/** Waits until the board shows these digits, and is ready. */
export function shows(page, digits) {
  return page.waitForFunction((expected) => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const shown = cells.map((view) => view.firstChild.nodeValue ?? ".").join("");
    return shown === expected && !document.querySelector("#controls").disabled;
  }, digits);
}

export async function play(link, ...how) {
  const [page, puzzle] = [await visit(link, ...how), puzzleOf(link)];
  await shows(page, puzzle.puzzle);
  return { page, ...puzzle, blank: puzzle.puzzle.indexOf(".") };
}

/** Fills in the dialog for a new puzzle, and presses Play. */
export async function chooseNew(page, { shape, difficulty, seed }) {
  await button(page, "New").click();
  if (shape) await page.getByLabel("Shape").selectOption(shape);
  if (difficulty) await page.getByLabel("Difficulty").selectOption(difficulty);
  if (seed) await page.getByLabel("Seed").fill(seed);
  await button(page, "Play").click();
}

/** Taps Hint until its step's result is on show. */
export async function hintToResult(page) {
  await button(page, "Hint").click();
  await button(page, "Why?").waitFor();
  for (let stage = 0; stage < 2; stage++) await page.keyboard.press("Enter");
  await page.locator("#conclusion:not(:empty)").waitFor();
}
