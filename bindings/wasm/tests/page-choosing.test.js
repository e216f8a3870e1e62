// Links, the dialog for a new puzzle, and a player's own puzzle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { generateJson } from "sudokusmith";

import { cellsOf } from "../dist/page/pasted.js";
import { button, cell, chooseNew, LINK, play, puzzleOf, says, shows, visit } from "./player.js";

const OWN = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

async function offered(page, menu) {
  await page.locator("#difficulty[aria-busy=false]").waitFor();
  const options = page.getByLabel(menu).locator("option:enabled");
  return options.evaluateAll((all) => all.map((it) => it.value));
}

async function paste(page, text) {
  await button(page, "New").click();
  await page.getByLabel("paste your own").fill(text);
  await button(page, "Check and play").click();
}

const fieldsOf = (address) => Object.fromEntries(new URLSearchParams(address.split("#")[1]));

test("the link and the download hold the seed as typed", async () => {
  const { page } = await play(LINK);
  for (const seed of ["007", ' <img src=x onerror="throw 1"> &size=4#+%41 é🎲']) {
    const options = { seed, difficulty: "hard", extras: ["minutes"] };
    await chooseNew(page, { difficulty: "Hard", seed });
    await shows(page, puzzleOf(options).puzzle);

    const download = page.waitForEvent("download");
    await button(page, "Download").click();
    assert.equal(readFileSync(await (await download).path(), "utf8"), generateJson(options));

    await button(page, "Copy link").click();
    const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    await shows(await visit(link.hash.slice(1)), puzzleOf(options).puzzle);
  }
});

test("after a choice, keys go to the board; and a menu alone changes no puzzle", async () => {
  const { page } = await play(LINK);
  await chooseNew(page, { difficulty: "Level 2", seed: "a" });
  const { puzzle } = puzzleOf({ level: 2, seed: "a" });
  await shows(page, puzzle);
  await page.keyboard.press("5");
  await button(page, "New").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("6");
  await page.keyboard.press("Escape");
  await shows(page, puzzle.replace(".", "5"));
});

test("Play keeps a link's other settings, unless they are let go", async () => {
  const link = { rating: "3.0-3.4", symmetry: "mirror", minimal: true, start: 2 };
  const { page } = await play({ seed: "x", ...link });
  await chooseNew(page, { seed: "y" });
  await shows(page, puzzleOf({ seed: "y", ...link }).puzzle);
  await button(page, "New").click();
  await page.getByLabel("Keep the link").uncheck();
  await page.getByLabel("Seed").fill("z");
  await button(page, "Play").click();
  await shows(page, puzzleOf({ seed: "z", rating: link.rating }).puzzle);
});

test("the menus offer levels first, and the ends of what they offer for each shape work", async () => {
  const { page } = await play(LINK);
  await button(page, "New").click();
  assert.equal((await offered(page, "Difficulty"))[0], "level=1");
  const shapes = await offered(page, "Shape");
  assert.ok(
    shapes.includes("size=9&variant=killer") && !shapes.includes("size=4&variant=anti-king"),
  );
  for (const shape of shapes) {
    await page.getByLabel("Shape").selectOption(shape);
    const targets = await offered(page, "Difficulty");
    assert.ok(targets.includes(await page.getByLabel("Difficulty").inputValue()), shape);
    for (const target of [targets[0], targets.at(-1)]) {
      puzzleOf({ seed: "page", ...Object.fromEntries(new URLSearchParams(`${shape}&${target}`)) });
    }
  }
});

test("the menu offers each shape's levels, and moves to the nearest", async () => {
  const { page } = await play({ seed: "x", difficulty: 7, size: "9x9" });
  assert.match(await page.locator("#facts").textContent(), /^Level 7 · rated/);
  await button(page, "New").click();
  const levels = async () => (await offered(page, "Difficulty")).filter((it) => /^level/.test(it));
  const chosen = () => page.getByLabel("Difficulty").inputValue();
  assert.deepEqual([(await levels()).length, await chosen()], [8, "level=7"]);
  await page.getByLabel("Shape").selectOption("size=9&variant=killer");
  assert.deepEqual([(await levels()).length, await chosen()], [7, "level=7"]);

  await page.getByLabel("Shape").selectOption("size=4&variant=classic");
  const few = await levels();
  assert.equal(await chosen(), few.at(-1));
  assert.throws(() => puzzleOf({ size: 4, level: few.length + 1 }), /no level/);
  await button(page, "Play").click();
  await page.locator("#facts", { hasText: `Level ${few.length} · 4×4` }).waitFor();
  assert.doesNotMatch(await page.locator("#facts").textContent(), /min|Beginner/);
});

test("a search can be cancelled, and an error is plain text with a way back", async () => {
  const { page, puzzle } = await play(LINK);
  const address = page.url();
  await page.keyboard.press("5");
  const hopeless = "rating=6.6&clues=76";
  for (const [link, notice, wayOut] of [
    [hopeless, "Making the puzzle", "Cancel"],
    [`${hopeless}&maxAttempts=1`, /^No puzzle was found with these settings/, "Back to the game"],
    ["variant=<b>odd</b>", "`<b>odd</b>`", "Back to the game"],
  ]) {
    await page.goto(`/#seed=1&${link}`);
    await says(page, "alert", notice);
    await button(page, wayOut).click();
    await shows(page, puzzle.replace(".", "5"));
    assert.equal(page.url(), address);
  }
  const newcomer = await visit({ seed: 1, size: 7 });
  await button(newcomer, "Today’s puzzle").click();
  await says(newcomer, "status", "Fill each row");
});

test("a pasted puzzle is checked, graded and hinted", async () => {
  const { page } = await play(LINK);
  for (const [text, fault] of [
    [OWN.replace("53.", "535"), "r1c1 and r1c3 both hold 5"],
    [OWN.replace(/[12]/g, "."), "more than one solution"],
    [OWN.slice(1), "80"],
    ["{ half", "not a whole puzzle"],
  ]) {
    await paste(page, text);
    await says(page, "alert", fault);
  }
  await paste(page, OWN.replaceAll(".", "0").replace(/.{9}/g, "$&\n"));
  await shows(page, OWN);
  assert.match(await page.locator("#facts").textContent(), /^Level \d · rated 1\.2 · about/);
  await button(page, "Hint").click();
  await button(page, "Fill in").waitFor();

  const killer = { seed: "page", variant: "killer" };
  await paste(page, generateJson(killer));
  await shows(page, puzzleOf(killer).puzzle);
});

test("a link holds the givens and their shape, and nothing else of what was pasted", async () => {
  const { page } = await play(LINK);
  for (const shape of [{}, { size: 6 }, { variant: "killer" }, { variant: "jigsaw+diagonal" }]) {
    const options = { seed: "secret", ...shape, extras: ["steps"] };
    const entry = puzzleOf(options);
    const { puzzle, solution, size, variant, regions, cages } = entry;
    const places = (digit, index) => {
      const kept = puzzle[index] === "." ? `${digit}1` : digit;
      return "123456789".slice(0, size).replace(new RegExp(`[^${kept}]`, "g"), ".");
    };
    const marks = [...solution].map(places).join("");
    const expected = size ? JSON.stringify({ puzzle, size, variant, regions, cages }) : puzzle;
    for (const pasted of [generateJson(options), JSON.stringify({ ...entry, marks, note: "hi" })]) {
      await paste(page, pasted);
      await shows(page, puzzle);
      await button(page, "Copy link").waitFor();
      await button(page, "Copy link").click();
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      assert.deepEqual(fieldsOf(copied), { puzzle: expected });
    }
    // Nor is a link passed on that came with more.
    const friend = await visit({ puzzle: JSON.stringify(entry), solution });
    await shows(friend, puzzle);
    assert.deepEqual(fieldsOf(friend.url()), { puzzle: expected });
  }
});

test("a paste that is refused stays out of the address", async () => {
  const { page, puzzle, solution } = await play(LINK);
  const address = page.url();
  for (const text of [
    solution,
    `${puzzle},${solution}`,
    JSON.stringify([{ puzzle, solution }]),
    JSON.stringify({ solution }),
    JSON.stringify({ puzzle, solution }).slice(0, -2),
    generateJson({ count: 2 }),
    "my password",
  ]) {
    await paste(page, text);
    await button(page, "Back to the game").waitFor();
    assert.equal(page.url(), address);
    await button(page, "Back to the game").click();
  }
});

test("a puzzle can be typed into the grid, and mended if it is wrong", async () => {
  const { page } = await play(LINK);
  await button(page, "New").click();
  await button(page, "Type it into a grid").click();
  await shows(page, ".".repeat(81));
  await button(page, "Check").click();
  await button(page, "Back to the game").click();
  for (const { 0: digit, index } of OWN.matchAll(/\d/g)) {
    await cell(page, index).click();
    await page.keyboard.press(digit);
  }
  await button(page, "Check").click();
  await says(page, "status", "exactly one solution");
  await shows(page, OWN);
});

test("a puzzle is found in whatever frame it is pasted", () => {
  const rows = OWN.match(/.{9}/g);
  const framed = rows.map((row) => `| ${row.match(/.{3}/g).join(" | ")} |`);
  for (const text of [
    ` ${OWN}\r\n`,
    rows.map((row) => [...row].join(", ")).join("\r\n"),
    ["+-----+-----+", ...framed.slice(0, 3), "-".repeat(19), ...framed.slice(3), "╚═══╧═══╝"].join(
      "\n",
    ),
    `https://example.com/sudoku.htm?bd=${OWN}&x=1`,
  ]) {
    assert.equal(cellsOf(text), OWN);
  }
  assert.equal(cellsOf("12--\n----\n-1--\n4--1"), "12-------1--4--1");
});
