// Playing on the page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { choices, generate, shape } from "sudokusmith";

import { PHONE } from "./browser.js";
import { button, cell, contents, LINK, play, puzzleOf, says, shows } from "./player.js";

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

test("the page's source names no rule", () => {
  // A chain has arrows too.
  const names = choices().variants.flatMap(({ name }) => (name === "arrow" ? [] : [name]));
  const named = new RegExp(`\\b(${[...names, "cages?", "regions?"].join("|")})\\b`, "i");
  for (const file of readdirSync("page", { recursive: true }).filter((it) => it.includes("."))) {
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
    for (const size of [4, 9, 16]) {
      const { page } = await play({ ...LINK, size }, { ...PHONE, viewport });
      await button(page, "Hint").tap();
      await button(page, "Fill in").waitFor();
      for (const part of ["#board", "#digits", "#hint", "#detail", "#action"]) {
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
  const parts = page.locator("h1, #board, #facts, #clock, button:visible");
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
