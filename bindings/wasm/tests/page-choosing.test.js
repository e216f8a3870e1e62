// Links, and the dialog for a new puzzle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { generateJson } from "sudokusmith";

import { button, chooseNew, LINK, play, puzzleOf, says, shows, visit } from "./player.js";

async function offered(page, menu) {
  await page.locator("#difficulty[aria-busy=false]").waitFor();
  const options = page.getByLabel(menu).locator("option:enabled");
  return options.evaluateAll((all) => all.map((it) => it.value));
}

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
  assert.ok(
    ["size=25&variant=classic", "size=9&variant=samurai"].every((it) => shapes.includes(it)),
  );
  for (const shape of shapes.filter((it) =>
    /^size=[45]&|^size=[69]&variant=(classic|killer|arrow)/.test(it),
  )) {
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
  await page.getByLabel("Shape").selectOption("size=9&variant=thermo");
  assert.deepEqual([(await levels()).length, await chosen()], [7, "level=7"]);
  await page.getByLabel("Shape").selectOption("size=4&variant=classic");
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

test("rules are mixed in the dialog, which tells each in a sentence", async () => {
  const { page } = await play({ seed: "x", level: 2 });
  await button(page, "New").click();
  await page.getByLabel("Shape").selectOption("size=6&variant=thermo");
  await page.getByText("Further rules").click();
  await page.getByRole("checkbox", { name: "Diagonal" }).check();
  assert.match(await page.locator("#rule").textContent(), /shaded diagonals.*thermometer/);
  assert.ok(await page.getByRole("checkbox", { name: "Windoku" }).isDisabled());
  await page.getByLabel("Seed").fill("mix");
  await button(page, "Play").click();
  await shows(
    page,
    puzzleOf({ seed: "mix", level: 2, size: 6, variant: "diagonal+thermo" }).puzzle,
  );
  await button(page, "New").click();
  assert.match(await page.locator("#rule").textContent(), /shaded diagonals.*thermometer/);
});
