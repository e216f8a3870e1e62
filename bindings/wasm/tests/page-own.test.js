// A player's own puzzle, pasted or typed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { candidates, generateJson, solve } from "sudokusmith";

import {
  button,
  contents,
  hintToResult,
  LINK,
  play,
  puzzleOf,
  says,
  shows,
  visit,
} from "./player.js";

const OWN = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

async function paste(page, text, shape = "size=9&variant=classic") {
  if (await page.locator("#chooser").isHidden()) await button(page, "New").click();
  await page.getByLabel("Shape").selectOption(shape);
  await page.getByLabel("paste your own").fill(text);
  await button(page, "Check and play").click();
}

const fieldsOf = (address) => Object.fromEntries(new URLSearchParams(address.split("#")[1]));

test("a pasted puzzle is checked, graded and hinted", async () => {
  const { page } = await play(LINK);
  await paste(page, OWN.replaceAll(".", "0").replace(/.{9}/g, "$&\n"));
  await shows(page, OWN);
  assert.match(await page.locator("#facts").textContent(), /^Level \d · rated 1\.2 · about/);
  await hintToResult(page);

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

test("a paste that is refused stays in its box, and out of the address", async () => {
  const { page, puzzle, solution } = await play(LINK);
  const address = page.url();
  for (const [text, fault] of [
    [OWN.replace(/[12]/g, "."), "more than one solution"],
    [OWN.slice(1), "80"],
    [solution, "nothing to solve"],
    [generateJson({ count: 2 }), "more than one puzzle"],
    [JSON.stringify({ puzzle, solution }).slice(0, -2), /./],
    ["<b>my password</b>", /./],
  ]) {
    await paste(page, text);
    await page.locator("#refusal").getByText(fault).waitFor();
    assert.equal(await page.getByLabel("paste your own").inputValue(), text);
    assert.equal(page.url(), address);
  }
});

test("a puzzle is pasted in every form that the command reads, whose reader comes only then", async () => {
  const { page } = await play(LINK);
  const isFetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /reader.*wasm/.test(name)),
    );
  assert.equal(await isFetched(), false);
  const rows = OWN.match(/.{9}/g).map((row) => row.match(/.{3}/g));
  const framed = (spell, top, middle, bottom = top) => {
    const bands = [0, 3, 6].map((first) =>
      rows
        .slice(first, first + 3)
        .map(spell)
        .join("\n"),
    );
    return [top, bands.join(`\n${middle}\n`), bottom].join("\n");
  };
  const spaced = (row) => `| ${row.map((part) => [...part].join(" ")).join(" | ")} |`;
  const marks = candidates(OWN).map((own, cell) => (OWN[cell] === "." ? own.join("") : OWN[cell]));
  const noted = marks.map((own) => (own.length === 1 ? own : ".")).join("");
  const markRows = Array.from({ length: 9 }, (_, row) => marks.slice(9 * row, 9 * row + 9));
  for (const [text, expected = OWN] of [
    [` ${OWN}\r\n`],
    [`${OWN} ED=1.2/1.2/1.2`],
    [framed(spaced, "+-------+-------+-------+", "+-------+-------+-------+")],
    [framed((row) => ` |${row.join("|")}|`, " *-----------*", " |---+---+---|")],
    [
      framed(
        spaced,
        ".-------.-------.-------.",
        ":-------+-------+-------:",
        "'-------'-------'-------'",
      ),
    ],
    [rows.map((row) => [...row.join("").replaceAll(".", "0")].join(", ")).join("\r\n")],
    [`https://example.com/sudoku.htm?bd=${OWN}&x=1`],
    [`:0000:x:${OWN}:::`],
    [markRows.map((row) => `| ${row.map((own) => own.padEnd(6)).join(" ")} |`).join("\n"), noted],
  ]) {
    await paste(page, text);
    await page.waitForFunction(() =>
      document.querySelector("#chooser:not([open]), #refusal:not(:empty)"),
    );
    assert.equal(await page.locator("#refusal").textContent(), "", text);
    // A lone mark may be read as a digit that is written.
    await says(page, "status", "exactly one solution");
    const shown = (await contents(page)).map((it) => it.replace("blank", ".")).join("");
    assert.ok(
      [OWN, expected].includes(shown) ||
        (expected === noted && solve(shown).solution === solve(OWN).solution),
      text,
    );
    await page.goto(`/#${new URLSearchParams(LINK)}`);
    await says(page, "status", /^Fill each row, column and box with 1 to 9\.$/);
  }
  assert.ok(await isFetched());
});

test("an own puzzle takes the chosen shape", async () => {
  const { page } = await play(LINK);
  const { puzzle } = puzzleOf({ seed: "own", size: 6, variant: "diagonal", level: 2 });
  await paste(page, puzzle, "size=6&variant=diagonal");
  await shows(page, puzzle);
  await says(page, "status", "shaded diagonal");
  await button(page, "New").click();
  await button(page, "Type it into a grid").click();
  await shows(page, ".".repeat(36));
  assert.equal(await page.locator(".backdrop .shade").count(), 1);
});

test("a pasted typing error opens for mending, with its clash marked", async () => {
  const { page } = await play(LINK);
  const typed = OWN.replace("53.", "13.");
  await paste(page, typed);
  await says(page, "status", "cannot all stand");
  const marked = await page
    .locator("[aria-invalid=true]")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.throws(
    () => solve(typed),
    ({ clash }) => {
      assert.deepEqual(
        marked,
        clash.map(({ row, col, digit }) => `r${row}c${col}: ${digit}`),
      );
      return marked.includes("r1c1: 1");
    },
  );
  await page.getByRole("gridcell").first().click();
  await page.keyboard.press("5");
  await page.keyboard.press("Enter");
  await says(page, "status", "exactly one solution");
  await shows(page, OWN);
});

test("typing moves on from cell to cell, and survives a reload", async () => {
  const { page } = await play(LINK);
  await button(page, "New").click();
  await button(page, "Type it into a grid").click();
  await shows(page, ".".repeat(81));
  await page.keyboard.type(`${OWN.slice(0, 15).replace(".", " ").replace(".", "0")}4`);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await says(page, "status", "more than one solution");
  await page.reload();
  await shows(page, OWN.slice(0, 15).padEnd(81, "."));
  await page.keyboard.type(OWN.slice(15));
  await button(page, "Check").click();
  await says(page, "status", "exactly one solution");
  await shows(page, OWN);
});
