// Hints on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { hint, stagedHint } from "sudokusmith";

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
} from "./player.js";

const indexOf = ({ row, col }) => 9 * row + col - 10;

/** The page at the position where the technique is next, with its hint on show. */
async function practise(needs, ...how) {
  const link = { seed: "page", needs };
  const { page, ...puzzle } = await play(link, ...how);
  const [step] = stagedHint(puzzle.puzzle, puzzleOf({ ...link, extras: ["position"] }).position);
  await button(page, "Skip to it").click();
  await hintToResult(page);
  await says(page, "status", step.argument.split("\n")[0]);
  return { page, step, ...puzzle };
}

test("a hint comes in three taps: the nudge, the reason and the result", async () => {
  const { page, puzzle } = await play(LINK, PHONE);
  const [
    {
      nudge,
      argument,
      place: [placed],
    },
  ] = stagedHint(puzzle, puzzle);
  const result = `r${placed.row}c${placed.col} is ${placed.digit}`;
  for (const [text, hasResult] of [
    [nudge, false],
    [argument, false],
    [result, true],
    [result, true],
  ]) {
    await button(page, "Hint").tap();
    await says(page, "status", text);
    assert.equal((await page.getByRole("status").textContent()).includes(result), hasResult);
    assert.equal(await page.locator(".marks .place").count(), Number(hasResult));
  }
  // No number of taps on Hint writes a digit.
  await shows(page, puzzle);
});

test("on a phone, a long hint shows its conclusion and a way to the rest", async () => {
  const { page, step } = await practise("als-xy-wing", PHONE);
  assert.ok(step.text.length > 200);
  const { y, height } = await page.locator("#conclusion").boundingBox();
  assert.ok(height > 15 && y + height <= PHONE.viewport.height);
  const unseen = () =>
    page.locator("#detail").evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
  assert.ok((await unseen()) > 0);
  while ((await unseen()) > 2) await button(page, "More").tap();
  await button(page, "More").waitFor({ state: "hidden" });
});

test("practice starts at the technique, even a single, and goes on naming it", async () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const { page } = await play({ seed, needs: "naked-single" });
    await button(page, "Skip to it").click();
    await hintToResult(page);
    assert.equal(await page.locator("#headline").textContent(), "Naked single", seed);
    await page.keyboard.press("Enter");
    await says(page, "status", "Practice: Naked single");
  }
});

test("a hint names a wrong cell, and then leads to a right digit", async () => {
  const { page, puzzle, solution, blank } = await play(LINK);
  await page.keyboard.press(solution[blank] === "1" ? "2" : "1");
  await button(page, "Hint").click();
  await says(page, "status", `wrong in r${Math.floor(blank / 9) + 1}c${(blank % 9) + 1}`);
  assert.equal(await cell(page, blank).getAttribute("aria-invalid"), "true");
  await button(page, "Erase").click();
  await hintToResult(page);
  await button(page, "Fill in").click();
  const placed = indexOf(hint(puzzle, puzzle, { ladder: "player" })[0].place[0]);
  await shows(page, puzzle.slice(0, placed) + solution[placed] + puzzle.slice(placed + 1));
});

test("notes that lack the true digit are named, and can be completed", async () => {
  const { page, solution, blank } = await play(LINK);
  await page.keyboard.type(solution[blank] === "1" ? "n2h" : "n1h");
  await says(page, "status", "missing from your notes");
  await button(page, "Complete them").click();
  await button(page, "Why?").waitFor();
  assert.ok((await contents(page))[blank].includes(solution[blank]));
});

test("completing notes keeps every right elimination, and is one move", async () => {
  const { page, solution } = await play({ seed: "page", difficulty: "hard" });
  await page.keyboard.type("mn");
  const expected = await contents(page);
  const roomy = [...expected.keys()].filter((index) => expected[index].split(" ").length > 3);
  assert.ok(roomy.length > 6);
  // Each of these cells loses a false note, and every other one its true note too.
  for (const [turn, index] of roomy.slice(0, 6).entries()) {
    const wrong = expected[index].match(/\d/g).find((note) => note !== solution[index]);
    await cell(page, index).click();
    await page.keyboard.type(wrong + (turn % 2 ? solution[index] : ""));
    expected[index] = expected[index].replace(` ${wrong}`, "");
  }
  const before = await contents(page);
  await page.keyboard.press("h");
  await button(page, "Complete them").click();
  assert.deepEqual(await contents(page), expected);
  await page.keyboard.press("u");
  assert.deepEqual(await contents(page), before);
});

test("skipping to a technique keeps the player's right eliminations", async () => {
  const link = { seed: "page", needs: "xy-wing" };
  const marks = puzzleOf({ ...link, extras: ["position"] }).position.match(/.{9}/g);
  const index = marks.findIndex((places) => places.match(/\d/g).length > 1);
  const { page, solution } = await play(link);
  await cell(page, index).click();
  await page.keyboard.type(`n${solution[index]}`);
  await button(page, "Skip to it").click();
  assert.equal((await contents(page))[index], `blank ${solution[index]}`);
});

test("Enter takes the hint's step, whichever button was used before", async () => {
  const { page, puzzle, solution } = await play(LINK);
  const given = cell(page, puzzle.search(/\d/));
  const takesStep = async (name) => {
    const before = await contents(page);
    await page.locator("[data-tone=hint]").waitFor();
    await page.keyboard.type("hh");
    await page.keyboard.press("Enter");
    const news = (await contents(page)).flatMap((now, index) =>
      now !== before[index] && !now.startsWith("blank") ? [now === solution[index]] : [],
    );
    assert.deepEqual(news, [true], name);
    await page.keyboard.press("u");
  };
  const names = await page
    .locator("button:visible")
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));
  assert.ok(["5", "Copy link", "Games", "Undo"].every((name) => names.includes(name)));
  for (const name of names) {
    // With a given selected, the keypad writes nothing.
    await given.click();
    await button(page, name).focus();
    await page.keyboard.press("h");
    await takesStep(`${name} had the focus`);

    if (name === "Redo") continue;
    await page.keyboard.press("h");
    await button(page, "Why?").waitFor();
    await given.click();
    await button(page, name).click();
    if (["New", "Games"].includes(name)) await button(page, "Close").click();
    await page.locator("[role=gridcell]:focus").waitFor();
    await page.locator("#table[aria-busy=false]").waitFor();
    if (["Today", "Undo", "All notes"].includes(name)) {
      await page.goto(`/#${new URLSearchParams(LINK)}`);
      await shows(page, puzzle);
      await page.keyboard.press("h");
    }
    await takesStep(`${name} was clicked`);
  }
});

test("Enter presses a button that was reached by Tab, and after Hint takes its step", async () => {
  const { page, puzzle, blank } = await play(LINK);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal((await contents(page))[blank], "1");
  await page.keyboard.press("u");
  await shows(page, puzzle);
  await button(page, "Hint").press("Enter");
  await button(page, "Why?").waitFor();
  for (let stage = 0; stage < 3; stage++) await page.keyboard.press("Enter");
  const [placed] = hint(puzzle, puzzle, { ladder: "player" })[0].place;
  assert.equal((await contents(page))[indexOf(placed)], String(placed.digit));
});

test("a step that the player has carried out does not come back", async () => {
  const { page, step } = await practise("xy-wing");
  await says(page, "status", /^XY-wing$/);
  await button(page, "Notes").click();
  for (const victim of step.remove) {
    await cell(page, indexOf(victim)).click();
    await page.keyboard.press(String(victim.digit));
  }
  await hintToResult(page);
  assert.ok(!(await page.locator("#detail").textContent()).includes(step.argument));
});

test("a chain has an arrow for each link, and Next takes its victims out of the notes", async () => {
  const { page, step } = await practise("xy-chain");
  assert.equal(await page.locator(".link").count(), step.chain.length);
  assert.equal(await page.locator(".weak").count(), step.chain.filter((it) => !it.strong).length);
  const expected = await contents(page);
  for (const victim of step.remove) {
    expected[indexOf(victim)] = expected[indexOf(victim)].replace(` ${victim.digit}`, "");
  }
  await button(page, "Next").click();
  assert.deepEqual(await contents(page), expected);
});

test("hints alone solve a killer", async () => {
  const { page, solution } = await play({
    seed: "page",
    variant: "killer",
    size: 4,
  });
  while ((await contents(page)).join("") !== solution) {
    if (await page.locator("#action").isHidden()) await page.keyboard.press("h");
    await button(page, "Why?").waitFor();
    for (let stage = 0; stage < 3; stage++) await page.keyboard.press("Enter");
  }
  await says(page, "status", /Solved in/);
});
