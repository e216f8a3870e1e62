import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";

import { choices, generate, generateJson } from "sudokusmith";

import { PHONE, start } from "./browser.js";

const LINK = { seed: "page", difficulty: "beginner" };
const puzzleOf = (options) => generate(options).puzzles[0];

let site;
before(async () => (site = await start()));
afterEach(async () => {
  await site.closePages();
  assert.deepEqual(site.errors, []);
});
after(() => site.stop());

const cell = (page, index) => page.getByRole("gridcell").nth(index);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const says = (page, role, text) => page.getByRole(role).getByText(text).waitFor();

/** Waits until the board shows these digits. */
function shows(page, digits) {
  return page.waitForFunction((expected) => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    return cells.map((view) => view.firstChild.nodeValue ?? ".").join("") === expected;
  }, digits);
}

async function play(link, device) {
  const [page, puzzle] = [await site.visit(link, device), puzzleOf(link)];
  await shows(page, puzzle.puzzle);
  return { page, ...puzzle, blank: puzzle.puzzle.indexOf(".") };
}

test("a puzzle is played to its end by keyboard alone", async () => {
  const { page, solution, blank } = await play({ ...LINK, size: 6 });
  for (let index = blank; index < solution.length; index++) {
    await page.keyboard.press(solution[index]);
    await page.keyboard.press("ArrowRight");
    if (index % 6 === 5) await page.keyboard.press("ArrowDown");
  }
  await says(page, "status", /Solved in/);
});

test("a puzzle is played to its end by touch", async () => {
  const { page, puzzle, solution } = await play({ ...LINK, size: 4 }, PHONE);
  for (const { index } of puzzle.matchAll(/\./g)) {
    await cell(page, index).tap();
    await button(page, solution[index]).tap();
  }
  await says(page, "status", /Solved in/);
});

test("a clash in a variant's own house is shown", async () => {
  // Each pair of cells shares a diagonal or a window, and no other house.
  for (const [variant, [blank, given]] of Object.entries({
    diagonal: [0, 40],
    windoku: [10, 30],
  })) {
    const { index, puzzle } = generate({ ...LINK, variant, count: 100 }).puzzles.find(
      ({ puzzle }) => puzzle[blank] === "." && puzzle[given] !== ".",
    );
    const { page } = await play({ ...LINK, variant, start: index });
    await cell(page, blank).click();
    await page.keyboard.press(puzzle[given]);
    assert.equal(await cell(page, given).getAttribute("aria-invalid"), "true");
  }
});

test("a variant's own houses are shaded, and its rule names them", async () => {
  for (const [variant, shaded, houses] of [
    ["classic", 0, "row, column and box"],
    ["diagonal", 17, "row, column, box and shaded diagonal"],
    ["windoku", 36, "row, column, box and shaded window"],
    ["jigsaw", 0, "row, column and outlined region"],
  ]) {
    const { page } = await play({ ...LINK, variant });
    assert.equal(await page.locator(".shaded").count(), shaded);
    await says(page, "status", `Each ${houses} holds every digit once.`);
  }
});

test("notes, erasing and undo work, givens stay, and a reload loses nothing", async () => {
  const { page, puzzle, blank } = await play(LINK);
  const label = async () => (await cell(page, blank).getAttribute("aria-label")).split(": ")[1];
  const moves = [
    ["n127", "blank 1 2 7"],
    ["2", "blank 1 7"],
    ["n5", "5"],
    ["0", "blank 1 7"],
    ["u", "5"],
  ];
  for (const [keys, expected] of moves) {
    await page.keyboard.type(keys);
    assert.equal(await label(), expected);
  }
  await cell(page, puzzle.search(/\d/)).click();
  await page.keyboard.type("120");
  await page.reload();
  await shows(page, puzzle.replace(".", "5"));
});

test("a hint names a wrong cell, and then leads to a right digit", async () => {
  const { page, puzzle, solution, blank } = await play(LINK);
  await page.keyboard.press(solution[blank] === "1" ? "2" : "1");
  await button(page, "Hint").click();
  await says(page, "status", `wrong in r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`);
  assert.equal(await cell(page, blank).getAttribute("aria-invalid"), "true");
  for (const name of ["Erase", "Hint", "Fill in"]) await button(page, name).click();
  const [{ row, col }] = puzzleOf({ ...LINK, extras: ["steps"] }).steps[0].place;
  const placed = 9 * (row - 1) + col - 1;
  await shows(page, puzzle.slice(0, placed) + solution[placed] + puzzle.slice(placed + 1));
});

test("every shape fits a phone, and its givens show no clash", async () => {
  const { page } = await play(LINK, PHONE);
  for (const { name: variant, sizes } of choices().variants) {
    for (const size of sizes) {
      await page.getByLabel("Shape").selectOption(`${size} ${variant}`);
      await shows(page, puzzleOf({ ...LINK, size, variant }).puzzle);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width);
      assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
    }
  }
});

test("the link and the download hold the seed as typed", async () => {
  const { page } = await play(LINK);
  for (const seed of ["007", ' <img src=x onerror="throw 1"> &size=4#+%41 é🎲']) {
    const options = { seed, difficulty: "hard", extras: ["minutes"] };
    await page.getByLabel("Difficulty").selectOption("hard");
    await page.getByLabel("Seed").fill(seed);
    await button(page, "Play").click();
    await shows(page, puzzleOf(options).puzzle);

    const download = page.waitForEvent("download");
    await button(page, "Download").click();
    assert.equal(readFileSync(await (await download).path(), "utf8"), generateJson(options));

    await button(page, "Copy link").click();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    const friend = await site.visit(link.hash.slice(1));
    await shows(friend, puzzleOf(options).puzzle);
    assert.equal(await friend.getByLabel("Seed").inputValue(), seed);
  }
});

test("a link can hold any request, or none for today's puzzle", async () => {
  await play({ seed: "x", rating: "3.0-3.4", symmetry: "mirror", minimal: true, start: 2 });
  const page = await site.visit({});
  await says(page, "status", "Each row");
  const seed = await page.getByLabel("Seed").inputValue();
  assert.match(seed, /^\d{4}-\d\d-\d\d$/);
  await shows(page, puzzleOf({ seed }).puzzle);
  await button(page, "Random").click();
  await shows(page, puzzleOf({ seed: await page.getByLabel("Seed").inputValue() }).puzzle);
  await page.goBack();
  await shows(page, puzzleOf({ seed }).puzzle);
});

test("a bad link is explained as text, and a long search can be left", async () => {
  const links = [
    [{ ...LINK, variant: "<b>odd</b>" }, "`<b>odd</b>`"],
    [{ ...LINK, difficulty: "hard", clues: 17, symmetry: "none" }, "Making the puzzle"],
  ];
  for (const [link, notice] of links) {
    const page = await site.visit(link);
    await says(page, "alert", notice);
    await page.getByLabel("Difficulty").selectOption("easy");
    await shows(page, puzzleOf({ ...LINK, difficulty: "easy" }).puzzle);
  }
});
