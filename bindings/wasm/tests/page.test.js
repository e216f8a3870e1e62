// Playing on the page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { choices, generate, hint, shape } from "sudokusmith";

import { ENGLISH } from "../dist/page/english.js";
import { PHONE } from "./browser.js";
import {
  button,
  cell,
  contents,
  hintToResult,
  LINK,
  play,
  puzzleOf,
  says,
  shows,
  visit,
} from "./player.js";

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

test("a cage that is over its sum, and neighbours one apart, are shown", async () => {
  const killer = await play({ seed: "page", variant: "killer" });
  const { cells } = killer.cages.find(({ sum }) => sum < 9);
  await cell(killer.page, cells[0]).click();
  await killer.page.keyboard.press("9");
  assert.equal(await killer.page.locator("[aria-invalid=true]").count(), 1);
  assert.equal(await killer.page.locator(".backdrop text").count(), killer.cages.length);
  assert.match(await cell(killer.page, cells[0]).getAttribute("aria-label"), /adds up to [1-8]:/);

  const { page, puzzle } = await play({ ...LINK, variant: "non-consecutive" });
  const given = [...puzzle.matchAll(/[1-8]\./g)].find(({ index }) => index % 9 < 8).index;
  await cell(page, given + 1).click();
  await page.keyboard.press(String(Number(puzzle[given]) + 1));
  assert.equal(await cell(page, given).getAttribute("aria-invalid"), "true");
});

test("a variant's own houses are shaded, and its rule is told", async () => {
  for (const [variant, shaded] of Object.entries({ classic: 0, diagonal: 17, windoku: 36 })) {
    const { page, puzzle } = await play({ ...LINK, variant });
    const found = await page.evaluate(() => {
      const tints = [...document.querySelectorAll(".backdrop .shade path")];
      return [...document.querySelectorAll("[role=gridcell]")].filter((view) => {
        const { x, y, width, height } = view.getBoundingClientRect();
        const middle = new DOMPoint(x + width / 2, y + height / 2);
        return tints.some((it) =>
          it.isPointInFill(middle.matrixTransform(it.getScreenCTM().inverse())),
        );
      }).length;
    });
    assert.equal(found, shaded);
    await says(page, "status", shape({ puzzle, variant }).instructions);
  }
});

test("every part of every rule's drawing follows the colour scheme", async () => {
  const { page } = await play(LINK);
  for (const { name: variant } of choices().variants) {
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(`/#seed=page&variant=${variant}`);
    await shows(page, puzzleOf({ seed: "page", variant }).puzzle);
    const colours = () =>
      page
        .locator(".backdrop g > *")
        .evaluateAll((all) =>
          all.map((it) => getComputedStyle(it).fill + getComputedStyle(it).stroke),
        );
    const light = await colours();
    await page.emulateMedia({ colorScheme: "dark" });
    const dark = await colours();
    assert.ok(light.length > 1 && light.every((colour, index) => colour !== dark[index]), variant);
  }
});

test("the page's code names no rule", () => {
  // A chain has arrows too.
  const names = choices().variants.flatMap(({ name }) => (name === "arrow" ? [] : [name]));
  const named = new RegExp(`\\b(${[...names, "cages?", "regions?"].join("|")})\\b`, "i");
  for (const file of readdirSync("page", { recursive: true }).filter((it) =>
    /\.(ts|css|html)$/.test(it),
  )) {
    assert.doesNotMatch(readFileSync(`page/${file}`, "utf8"), named, file);
  }
});

test("notes, erasing and undo work, and givens stay", async () => {
  const { page, puzzle, blank } = await play(LINK);
  const moves = [
    ["n127", "blank 1 2 7"],
    ["2", "blank 1 7"],
    ["n5", "5"],
    ["0", "blank 1 7"],
    ["u", "5"],
  ];
  for (const [keys, expected] of moves) {
    await page.keyboard.type(keys);
    assert.equal((await contents(page))[blank], expected);
  }
  await cell(page, puzzle.search(/\d/)).click();
  await page.keyboard.type("120");
  await shows(page, puzzle.replace(".", "5"));
});

test("all notes are what the peers leave, before and after a digit, and one undo takes them back", async () => {
  const { page, puzzle, solution, blank } = await play({ ...LINK, variant: "anti-knight" });
  const { peers } = shape({ puzzle, variant: "anti-knight" });
  const expected = (digits) =>
    [...digits].map((digit, index) => {
      const seen = peers[index].map(({ row, col }) => digits[9 * row + col - 10]);
      const left = [..."123456789"].filter((note) => !seen.includes(note));
      return digit === "." ? ["blank", ...left].join(" ") : digit;
    });
  const before = await contents(page);
  await button(page, "All notes").click();
  assert.deepEqual(await contents(page), expected(puzzle));
  await page.keyboard.press(solution[blank]);
  assert.deepEqual(await contents(page), expected(puzzle.replace(".", solution[blank])));
  await page.keyboard.type("uu");
  assert.deepEqual(await contents(page), before);
});

test("the board, the keys and the message fit a phone either way up", async () => {
  for (const viewport of [PHONE.viewport, { width: 667, height: 375 }]) {
    for (const size of [4, 9, 16, 25]) {
      const { page } = await play({ ...LINK, size }, { ...PHONE, viewport });
      await hintToResult(page);
      for (const part of ["#board", "#digits", "#hint", "[role=status]", "#action"]) {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        const fits =
          x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height;
        assert.ok(fits && height >= 36, `${part} at size ${size} on ${viewport.width}`);
      }
    }
  }
});

test("the notes of a 16x16 grid can be read on a phone", async () => {
  const { page } = await play({ ...LINK, size: 16 }, PHONE);
  const typeSize = () =>
    page
      .locator(".marks")
      .first()
      .evaluate((marks) => parseFloat(getComputedStyle(marks).fontSize));
  await button(page, "All notes").tap();
  assert.ok((await typeSize()) >= 9);
  await button(page, "Zoom").tap();
  assert.ok((await typeSize()) >= 12);
  assert.equal(await page.locator(".packed").count(), 0);
});

test("with large text nothing overlaps, and nothing runs off the side", async () => {
  const { page } = await play(LINK, PHONE);
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  const parts = page.locator("#code, #board, #facts, #clock, button:visible");
  const boxes = await parts.evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );
  boxes.forEach((one, index) => {
    assert.ok(one.right <= PHONE.viewport.width);
    for (const other of boxes.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      assert.ok(Math.min(across, down) < 1, JSON.stringify([one, other]));
    }
  });
});

test("notes that a digit has rubbed out come back when it is overtyped or erased", async () => {
  const { page, solution } = await play({ seed: "page", difficulty: "hard" });
  await page.keyboard.press("m");
  const noted = await contents(page);
  const index = noted.findIndex((it) => it.split(" ").length > 2);
  const wrong = noted[index].match(/\d/g).find((note) => note !== solution[index]);
  await cell(page, index).click();
  await page.keyboard.type(solution[index]);
  const mended = await contents(page);
  for (const [keys, expected] of [
    [`u${wrong}${solution[index]}`, mended],
    [`0${wrong}0`, noted],
    // Nor do notes that are filled in while it stands lack anything afterwards.
    [`${"u".repeat(9)}${wrong}m0m`, noted],
  ]) {
    await page.keyboard.type(keys.slice(0, -1));
    await page.reload();
    await page.locator("#controls:enabled").waitFor();
    await cell(page, index).click();
    await page.keyboard.type(keys.slice(-1));
    assert.deepEqual(await contents(page), expected, keys);
  }
});

test("a move is redone until another is made, and a solved grid takes no more keys", async () => {
  const { page, puzzle, solution, blank } = await play({ ...LINK, size: 4 });
  for (const [keys, expected] of [
    ["12uur", "1"],
    ["r", "2"],
    ["u3r", "3"],
  ]) {
    await page.keyboard.type(keys);
    assert.equal((await contents(page))[blank], expected);
  }
  for (const { index } of puzzle.matchAll(/\./g)) {
    await cell(page, index).click();
    await page.keyboard.press(solution[index]);
  }
  await page.keyboard.type("12340un1");
  await page.keyboard.press("Backspace");
  assert.equal((await contents(page)).join(""), solution);
  await says(page, "status", /Solved in/);
});

test("large boards and small sums can be zoomed on a phone, and every letter can be typed", async () => {
  for (const shape of [{ variant: "killer" }, { variant: "samurai" }, { size: 25 }]) {
    const { page, blank } = await play({ seed: "page", level: 1, ...shape }, PHONE);
    await button(page, "Zoom").tap();
    assert.ok((await cell(page, blank).boundingBox()).width * 0.24 >= 13);
    if (!shape.size) continue;
    await page.keyboard.press("n");
    assert.equal((await contents(page))[blank], "N");
    for (const key of ["Delete", "Alt+n", "h"]) await page.keyboard.press(key);
    assert.equal((await contents(page))[blank], "blank H");
  }
});

test("the page and its hints follow the browser's language, until another is chosen", async () => {
  const { page, puzzle } = await play(LINK, { locale: "de-AT" });
  await says(page, "status", "Füllen Sie jede Zeile");
  await button(page, "Tipp").click();
  await says(page, "status", hint(puzzle, puzzle, { language: "de" })[0].nudge);
  await page.getByLabel("Sprache").selectOption("fr");
  await says(page, "status", "Remplissez chaque ligne");
  await page.reload();
  await button(page, "Indice").click();
  await says(page, "status", hint(puzzle, puzzle, { language: "fr" })[0].nudge);
  assert.match(await page.locator("#facts").textContent(), /^Débutant/);
});

test("every language has all the page's words, with the same slots", () => {
  const slots = (words) =>
    Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  const files = readdirSync("page/static/languages");
  assert.equal(files.length, 6);
  for (const file of files) {
    assert.deepEqual(
      slots(JSON.parse(readFileSync(`page/static/languages/${file}`))),
      slots(ENGLISH),
      file,
    );
  }
});

test("a cancelled first puzzle and a module that failed to arrive both leave a way on", async () => {
  const page = await visit({ seed: 1, rating: 6.6, clues: 76 });
  await button(page, "Cancel").click();
  await button(page, "Choose a puzzle").click();
  await button(page, "Close").click();

  // The page fetches the module first, and then its worker does.
  for (const failing of [1, 2]) {
    const fresh = await page.context().newPage();
    let fetches = 0;
    await page
      .context()
      .route("**/*.wasm", (route) => (++fetches === failing ? route.abort() : route.continue()));
    await fresh.goto(`/#${new URLSearchParams(LINK)}`);
    await button(fresh, "Try again").click();
    await shows(fresh, puzzleOf(LINK).puzzle);
    await page.context().unrouteAll();
  }
});
