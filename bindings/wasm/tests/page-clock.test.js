// One game in two tabs or windows. Playwright keeps every page visible, so Puppeteer drives these.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";
import { generate } from "sudokusmith";

import { CHROMIUM, serve } from "./browser.js";

let site, browser;
before(async () => {
  site = await serve();
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  browser = await puppeteer.launch({ ...CHROMIUM, args: [...CHROMIUM.args, ...asRoot] });
});
after(async () => {
  await browser.close();
  site.server.close();
});

/** The page's seconds pass only when the test says so. */
async function open(seed, type = "tab") {
  const page = await browser.newPage({ type });
  await page.evaluateOnNewDocument(
    "window.setInterval = (tick) => { window.secondPasses = tick; }",
  );
  await page.goto(`${site.baseURL}/#seed=${seed}&size=4`);
  await page.waitForSelector("#controls:enabled");
  return page;
}

/** Each second passes in all the pages, which have then seen what the others saved. */
async function pass(seconds, ...pages) {
  for (let second = 0; second < seconds; second++) {
    for (const page of pages) {
      await page.evaluate("secondPasses()");
      await agree(pages);
    }
  }
}

/** A page may answer another's move with a save of its own, so no one state can be waited for. */
async function agree(pages) {
  const stored = (page) => page.evaluate("JSON.stringify(Object.entries(localStorage).sort())");
  for (let tries = 0; tries < 3000; tries++) {
    if (new Set(await Promise.all(pages.map(stored))).size === 1) return;
    await setTimeout(10);
  }
  assert.fail("the pages never saw the same storage");
}

async function solve(page, seed) {
  const [{ solution }] = generate({ seed, size: 4 }).puzzles;
  for (const [index, cell] of (await page.$$("[role=gridcell]")).entries()) {
    await cell.click();
    await page.keyboard.press(solution[index]);
  }
}

const isHidden = (page) => page.evaluate(() => document.hidden);
const textOf = (page, selector) => page.$eval(selector, (it) => it.textContent);
const isSolved = (page) => page.waitForSelector("[data-tone=solved]");

test("a tab in the background neither counts nor turns the time back", async () => {
  const first = await open("tabs");
  await pass(3, first);
  const second = await open("tabs");
  assert.deepEqual([await isHidden(first), await isHidden(second)], [true, false]);
  await pass(67, first, second);
  await solve(second, "tabs");
  await second.close();

  await first.bringToFront();
  for (const when of ["when it is looked at", "after a reload"]) {
    await isSolved(first);
    await pass(2, first);
    assert.equal(await textOf(first, "#headline"), "Solved in 1:10", when);
    await first.reload();
  }
  await isSolved(first);
  await first.click("#games");
  assert.match(await textOf(first, "#cards"), /solved · 1:10/);
});

test("two windows that are both in view count each second once", async () => {
  const windows = [await open("windows", "window"), await open("windows", "window")];
  assert.deepEqual(await Promise.all(windows.map(isHidden)), [false, false]);
  await pass(10, ...windows);
  for (const window of windows) {
    // A move saves the time too.
    await window.keyboard.type("1u");
    await pass(5, ...windows);
  }
  await solve(windows[0], "windows");
  for (const window of windows) await isSolved(window);
  await pass(2, ...windows);
  for (const window of windows) assert.equal(await textOf(window, "#headline"), "Solved in 0:20");
});
