// The page in Firefox, which Playwright cannot drive unless it is Playwright's own build.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";
import { generate } from "sudokusmith";

import { findBrowser, serve } from "./browser.js";

test("a game is chosen, hinted, saved and solved, and shared links open", async (t) => {
  const { server, baseURL } = await serve();
  t.after(() => server.close());
  const executablePath = findBrowser("firefox-esr", "FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error));
  const press = (selector) => page.locator(`${selector}:enabled:not([aria-disabled=true])`).click();
  const says = (text) => page.waitForSelector(`#message ::-p-text(${text})`);

  await page.goto(baseURL);
  await says("Fill each row");
  await press("#new");
  await page.select("#shape", "size=4&variant=killer");
  await page.select("#difficulty", "difficulty=medium");
  await page.type("#seed", "fox");
  await press("#play");
  await says("Killer");
  for (const id of ["#fill", "#hint"]) await press(id);
  await page.waitForSelector("[data-tone=hint]");
  for (let stage = 0; stage < 3; stage++) await page.keyboard.press("Enter");

  const labels = () => page.$$eval("[role=gridcell]", (all) => all.map((it) => it.ariaLabel));
  const before = await labels();
  await page.reload();
  await says("Killer");
  assert.deepEqual(await labels(), before);
  const options = { seed: "fox", size: 4, variant: "killer", difficulty: "medium" };
  const [{ solution }] = generate(options).puzzles;
  for (const [index, cell] of (await page.$$("[role=gridcell]")).entries()) {
    await cell.click();
    await page.keyboard.press(solution[index]);
  }
  await says("Solved in");

  const digits = async (tab) =>
    (
      await tab.$$eval("[role=gridcell]", (all) => all.map((it) => it.firstChild.nodeValue ?? "."))
    ).join("");
  const [own] = generate({ seed: "own", size: 6, variant: "jigsaw+killer", level: 1 }).puzzles;
  const odd = { seed: 'é 🎲 "&#+%41', level: 1, variant: "diagonal+thermo" };
  for (const [fields, expected] of [
    [odd, generate(odd).puzzles[0].puzzle],
    [{ puzzle: JSON.stringify(own) }, own.puzzle],
  ]) {
    // A friend opens the address as Firefox shows it.
    let address = `${baseURL}/#${new URLSearchParams(fields)}`;
    for (const who of ["the player", "a friend"]) {
      const tab = await browser.newPage();
      await tab.goto(address);
      await tab.waitForSelector("#controls:enabled");
      assert.equal(await digits(tab), expected, who);
      address = await tab.evaluate(() => location.href);
    }
  }
  assert.deepEqual(errors, []);
});
