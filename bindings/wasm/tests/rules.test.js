import assert from "node:assert/strict";
import { test } from "node:test";

import * as sudoku from "sudokusmith";

test("a killer keeps its cages through every call", () => {
  const options = { variant: "killer+anti-king", cageSize: "2-4", seed: "x" };
  const [puzzle] = sudoku.generate(options).puzzles;
  assert.ok(puzzle.cages.every(({ cells }) => cells.length >= 2 && cells.length <= 4));
  assert.equal(sudoku.solve(puzzle).solution, puzzle.solution);
  assert.deepEqual(sudoku.shape(puzzle).cages, puzzle.cages);
  assert.match(sudoku.svg(puzzle), /stroke-dasharray/);
  const listed = sudoku.techniques("player", puzzle.variant).map(({ name }) => name);
  assert.ok(sudoku.hint(puzzle).every(({ technique }) => listed.includes(technique)));
});

test("each rule on offer gives a puzzle", () => {
  assert.equal(sudoku.choices().variants.length, 21);
  for (const { name } of sudoku.choices().variants) {
    assert.equal(sudoku.generate({ variant: name, seed: "x" }).request.variant, name);
  }
});

test("a marked puzzle keeps its constraints through every call", () => {
  const [puzzle] = sudoku.generate({ variant: "thermo+sandwich", level: 4, seed: "x" }).puzzles;
  assert.deepEqual(
    new Set(puzzle.constraints.map(({ kind }) => kind)),
    new Set(["thermo", "sandwich"]),
  );
  assert.equal(sudoku.solve(puzzle).solution, puzzle.solution);
  assert.deepEqual(sudoku.shape(puzzle).constraints, puzzle.constraints);
  assert.equal(sudoku.backdrop(puzzle).margin, 1);
  assert.ok(sudoku.explain(puzzle).steps.some(({ constraints }) => constraints.length > 0));
});

test("a samurai and a 25x25 go through every call", () => {
  for (const options of [{ variant: "samurai" }, { size: 25 }]) {
    const [puzzle] = sudoku.generate({ ...options, level: 3, seed: "x" }).puzzles;
    assert.equal(sudoku.solve(puzzle).solution, puzzle.solution);
    const { side, peers } = sudoku.shape(puzzle);
    assert.equal(peers.length, puzzle.puzzle.length);
    assert.equal(sudoku.candidates(puzzle).length, side * side);
    const [{ row, col, digit }] = sudoku.hint(puzzle).at(-1).place;
    assert.equal(parseInt(puzzle.solution[(row - 1) * side + col - 1], 36), digit);
  }
});
