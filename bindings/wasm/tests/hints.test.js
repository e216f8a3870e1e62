import assert from "node:assert/strict";
import { test } from "node:test";

import * as sudoku from "sudokusmith";

const X_WING = "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const fullMarks = (cells) => [...cells].map((cell) => new Set(cell === "." ? DIGITS : [+cell]));
const asText = (marks) =>
  marks.flatMap((cell) => DIGITS.map((digit) => (cell.has(digit) ? digit : "."))).join("");
const indexOf = ({ row, col }) => 9 * (row - 1) + col - 1;

test("a player who carries out hints finishes", () => {
  for (const variant of ["classic", "diagonal", "jigsaw"]) {
    const [puzzle] = sudoku.generate({ difficulty: "expert", variant, seed: "x" }).puzzles;
    const [marks, { peers }] = [fullMarks(puzzle.puzzle), sudoku.shape(puzzle)];
    for (let step; ([step] = sudoku.hint(puzzle, asText(marks))).length > 0;) {
      const before = asText(marks);
      for (const mark of step.remove) marks[indexOf(mark)].delete(mark.digit);
      for (const mark of step.place) {
        marks[indexOf(mark)] = new Set([mark.digit]);
        for (const peer of peers[indexOf(mark)]) marks[indexOf(peer)].delete(mark.digit);
      }
      assert.notEqual(asText(marks), before);
    }
    assert.equal(asText(marks).replaceAll(".", ""), puzzle.solution);
  }
});

test("an erased true digit is named", () => {
  const marks = fullMarks(X_WING);
  marks[2].delete(+sudoku.solve(X_WING).solution[2]);
  for (const position of [asText(marks), { puzzle: X_WING, marks: asText(marks) }]) {
    assert.throws(() => sudoku.hint(X_WING, position), {
      name: "PuzzleError",
      message: /erased .* r1c3/,
    });
  }
});

test("marks alone are a puzzle that keeps them", () => {
  const { solution } = sudoku.solve(X_WING);
  const marks = [...solution].map(
    (digit, cell) => new Set([+digit, cell ? (digit % 9) + 1 : +digit]),
  );
  const puzzle = sudoku.explain(asText(marks));
  assert.deepEqual([puzzle.solution, puzzle.clues, puzzle.ladder], [solution, 0, "player"]);
  assert.equal(sudoku.solve(puzzle).marks, asText(marks));
});

test("a ladder changes the steps and their pictures, and not the grade", () => {
  const [puzzle] = sudoku.generate({ difficulty: "master", seed: "x" }).puzzles;
  for (const ladder of ["explainer", "player"]) {
    const { rating, steps } = sudoku.explain(puzzle, { ladder });
    const names = sudoku.techniques(ladder).map(({ name }) => name);
    assert.equal(rating, puzzle.rating);
    assert.ok(steps.every(({ technique }) => names.includes(technique)));
    const index = steps.findLastIndex(({ remove }) => remove.length > 0);
    assert.ok(sudoku.stepSvg(puzzle, index, { ladder }).includes(steps[index].text));
  }
  assert.equal(sudoku.techniques("player").at(-1).level, 8);
});

test("only picks among all steps", () => {
  const all = sudoku.allSteps(X_WING, undefined, { ladder: "player" });
  const [only, wanted] = [["als-xz"], all.filter(({ technique }) => technique === "als-xz")];
  assert.deepEqual(sudoku.allSteps(X_WING, undefined, { only }), wanted);
  assert.ok(sudoku.stepSvg(X_WING, 1, { only }).includes(wanted[1].text));
});

test("symbols are read and drawn", () => {
  const puzzle = sudoku.solve("0.....1..2.....3", { symbols: "0123" });
  assert.equal(puzzle.puzzle, "1.....2..3.....4");
  assert.match(sudoku.hint(puzzle, "013...1..2.....3", { symbols: "0123" })[0].text, /r1c4 is 2/);
  for (const draw of [
    sudoku.svg,
    sudoku.solutionSvg,
    (grid, how) => sudoku.stepSvg(grid, 0, how),
  ]) {
    assert.match(draw(puzzle, { symbols: "WXYZ" }), />W</);
  }
});

test("a bad option is named", () => {
  const faults = [
    [{ ladder: "plyer" }, /did you mean `player`/],
    [{ lader: "player" }, /`lader`/],
    [{ only: ["als-xz"], ladder: "explainer" }, /not on the explainer's ladder/],
    [{ symbols: "WXYZ" }, /needs 9/],
    ["player", /object/],
  ];
  for (const [options, message] of faults) {
    assert.throws(() => sudoku.allSteps(sudoku.solve(X_WING), undefined, options), {
      name: "InputError",
      message,
    });
  }
  assert.throws(() => sudoku.techniques(1), sudoku.InputError);
  assert.equal([X_WING, X_WING].map(sudoku.solve)[1].puzzle, X_WING);
});

test("a language changes the words and nothing else", () => {
  const [english, german] = ["en", "de"].map((language) => sudoku.explain(X_WING, { language }));
  const data = (step) => ({ ...step, text: "", nudge: "" });
  assert.deepEqual(german.steps.map(data), english.steps.map(data));
  assert.match(german.steps[0].nudge, /^Suchen Sie in Block/);
  assert.deepEqual(sudoku.grade(X_WING, ["steps"], { language: "de" }).steps, german.steps);
  assert.equal(sudoku.techniques("player", "classic", "fr")[1].title, "Singleton caché");
  assert.throws(() => sudoku.hint(X_WING, undefined, { language: "sv" }), /unknown language `sv`/);
});

test("a language of one's own is checked, and falls back on English", () => {
  const faulty = "language = sv\nnudge-in = Titta i { $house }";
  assert.throws(() => sudoku.addLanguage(faulty), { name: "InputError", message: /line 2/ });
  const language = sudoku.addLanguage("language = sv\nnudge-in = Titta i { $houses }.");
  assert.match(sudoku.hint(X_WING, undefined, { language })[0].nudge, /^Titta i box/);
});
