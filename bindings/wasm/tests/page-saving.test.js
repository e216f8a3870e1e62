// No progress is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  button,
  cell,
  chooseNew,
  contents,
  LINK,
  play,
  puzzleOf,
  says,
  shows,
  visit,
} from "./player.js";

const clockPasses = (page, text) => page.locator("#clock", { hasText: text }).waitFor();

test("moves, their undo and the mode for notes survive a reload", async () => {
  const { page, puzzle, blank } = await play(LINK);
  await page.keyboard.type("n12n5");
  await page.reload();
  await shows(page, puzzle.replace(".", "5"));
  await page.keyboard.type("uun");
  assert.equal((await contents(page))[blank], "blank 1");
  await page.reload();
  await page.locator("#controls:enabled #notes[aria-pressed=true]").waitFor();
});

test("an idle tab follows the moves of another, and never overwrites them", async () => {
  const { page: idle, puzzle, blank } = await play(LINK);
  await idle.keyboard.press("1");
  const second = await idle.context().newPage();
  await second.goto(idle.url());
  await shows(second, puzzle.replace(".", "1"));
  await cell(second, blank).click();
  await second.keyboard.type("u2");
  await shows(idle, puzzle.replace(".", "2"));
  await idle.bringToFront();
  await clockPasses(idle, /0:0[3-9]/);
  await second.reload();
  await shows(second, puzzle.replace(".", "2"));
});

test("a random game and today's puzzle can be found again", async () => {
  const first = await visit({});
  await says(first, "status", "Fill each row");
  const today = puzzleOf({ seed: "daily", level: "1-7", date: new Date() });
  await shows(first, today.puzzle);
  await chooseNew(first, { difficulty: "Level 3" });
  await first.locator("#facts", { hasText: /^Level 3/ }).waitFor();
  const random = puzzleOf(
    Object.fromEntries(new URLSearchParams(new URL(first.url()).hash.slice(1))),
  );
  await shows(first, random.puzzle);
  await first.keyboard.press("7");

  const page = await first.context().newPage();
  await first.close();
  await page.goto("/");
  await shows(page, today.puzzle);
  await button(page, "Games").click();
  await page.getByRole("link", { name: /^Level 3/ }).click();
  await shows(page, random.puzzle.replace(".", "7"));
  await button(page, "Today").click();
  await shows(page, today.puzzle);
});

test("a game that the first release saved opens with its notes and its time", async () => {
  const { id, puzzle } = puzzleOf(LINK);
  const [digits, notes] = [puzzle.replace(".", "4"), []];
  notes[digits.indexOf(".")] = "73";
  const saved = JSON.stringify({ seconds: 754, writing: { digits: [...digits], notes } });
  const page = await visit(
    LINK,
    {},
    `if (location.port) localStorage["sudokusmith:${id}"] ??= '${saved}'`,
  );
  await shows(page, digits);
  assert.equal((await contents(page))[digits.indexOf(".")], "blank 3 7");
  await clockPasses(page, /^12:3/);
});

/** All that version 1.1 kept in a browser, and what it showed of each game. */
const KEPT = JSON.parse(readFileSync(new URL("saved-games-1.1.json", import.meta.url)));
const restoring = (storage) =>
  `if (location.port && !localStorage.length) Object.assign(localStorage, ${JSON.stringify(storage)})`;

test("every game that 1.1 saved opens from the list, with its notes, time and undo", async () => {
  const page = await visit(LINK, {}, restoring(KEPT.storage));
  for (const { title, puzzle, shown, undone, time } of KEPT.games) {
    await button(page, "Games").click();
    const links = await page.getByRole("link").evaluateAll((all) => all.map((it) => it.href));
    assert.doesNotMatch(links.join(), /solution|marks/);
    await page.getByRole("link", { name: title }).click();
    await shows(page, shown.map((it) => it.replace(/blank.*/, ".")).join(""));
    assert.deepEqual(await contents(page), shown);
    await clockPasses(page, new RegExp(`^${time.split(":")[0]}:`));
    await page.keyboard.press("u");
    assert.deepEqual(await contents(page), undone);
    await page.keyboard.type("u".repeat(20));
    await shows(page, puzzle);
  }
});

test("a saved game keeps its puzzle if its link comes to give another", async () => {
  const [{ link, shown }] = KEPT.games;
  const storage = JSON.parse(JSON.stringify(KEPT.storage).replace(link, "seed=moved"));
  const page = await visit({ seed: "moved" }, {}, restoring(storage));
  for (const when of ["at first", "after a reload"]) {
    await shows(page, shown.map((it) => it.replace(/blank.*/, ".")).join(""));
    assert.deepEqual(await contents(page), shown, when);
    await page.reload();
  }
});

test("today is the player's day, wherever that is", async () => {
  const noon = `Date = class extends Date { constructor(at = "2027-01-31T11:30Z") { super(at); } }`;
  const days = { "Pacific/Kiritimati": "2027-02-01", "Etc/GMT+12": "2027-01-30" };
  for (const [timezoneId, day] of Object.entries(days)) {
    const page = await visit({}, { timezoneId }, noon);
    await shows(page, puzzleOf({ seed: "daily", level: "1-7", date: day }).puzzle);
    const facts = day.endsWith("01") ? "Feb 1, 2027 · Level 1" : "Jan 30, 2027 · Level 6";
    await page.locator("#facts", { hasText: `Daily puzzle, ${facts}` }).waitFor();
  }
});

test("a damaged save gives a fresh game", async () => {
  for (const saved of ["{", "null", "7", '{"writing": 1}', '{"writing": {"digits": ["1"]}}']) {
    const { id } = puzzleOf(LINK);
    await play(
      LINK,
      {},
      `if (location.port) localStorage["sudokusmith:${id}"] = localStorage["sudokusmith-card:${id}"] = '${saved}'`,
    );
  }
});

test("if storage refuses, the page says so and the game goes on", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const { page, puzzle } = await play(LINK, {}, refuse);
  await page.keyboard.press("5");
  await says(page, "alert", "refuses to save");
  await shows(page, puzzle.replace(".", "5"));
});

test("the list has games in progress first, up to their last move, and rows can be removed", async () => {
  const daily = { seed: "daily", level: "1-7", date: "2027-03-01" };
  const { page, puzzle } = await play(daily);
  await page.keyboard.press("5");
  for (const seed of "abcde") {
    await page.goto(`/#seed=${seed}`);
    await shows(page, puzzleOf({ seed }).puzzle);
  }
  await button(page, "Games").click();
  const rows = await page.getByRole("link").allTextContents();
  assert.match(rows[0], /^Daily puzzle, Mar 1, 2027 · Level 1.*min1 of \d+ cells/);
  assert.deepEqual(
    rows.map((row) => row.includes("not started")),
    [false, true, true, true],
  );
  await button(page, "Remove").first().click();
  assert.equal(await page.getByRole("link").count(), 3);
  await button(page, "Close").click();
  await page.goto(`/#${new URLSearchParams(daily)}`);
  await shows(page, puzzle);
});
