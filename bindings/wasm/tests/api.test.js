import assert from "node:assert/strict";
import { test } from "node:test";

import * as sudoku from "sudokusmith";

// The puzzle that Wikipedia's article on Sudoku solves.
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

function throws(call, kind, message) {
  assert.throws(call, (error) => error instanceof kind && message.test(error.message));
}

test("a pack meets its request, and any slice of it can be made alone", () => {
  const options = { difficulty: "hard", clues: [26, 28], require: ["naked-pair"], seed: "x" };
  const { puzzles } = sudoku.generate({ ...options, count: 6 });
  assert.equal(puzzles.length, 6);
  for (const { rating, clues, techniques } of puzzles) {
    assert.ok(rating >= 2.6 && rating <= 4.1 && clues >= 26 && clues <= 28);
    assert.ok(techniques["naked-pair"] > 0);
  }
  assert.deepEqual(sudoku.generate({ ...options, start: 4, count: 2 }).puzzles, puzzles.slice(4));
});

test("a pack holds all that it takes to make it again", () => {
  const pack = sudoku.generate({ require: ["xy-wing"], symmetry: "mirror" });
  assert.deepEqual(sudoku.generate({ profile: pack.request, seed: pack.seed }), pack);
  assert.notEqual(sudoku.generate().seed, pack.seed);
});

test("a seed is text", () => {
  assert.deepEqual(sudoku.generate({ seed: 42 }), sudoku.generate({ seed: "42" }));
  for (const seed of ["042", "", " é\n🎲", '"</script>']) {
    assert.equal(sudoku.generate({ seed }).seed, seed);
  }
});

test("a known puzzle is solved, graded and explained", () => {
  assert.equal(sudoku.solve(PUZZLE).solution, SOLUTION);
  assert.equal(sudoku.grade(PUZZLE.replaceAll(".", "0")).rating, 1.2);
  assert.ok(sudoku.grade(PUZZLE, ["minutes"]).minutes > 0);
  const cells = [...PUZZLE];
  for (const { row, col, digit } of sudoku.explain(PUZZLE).steps.flatMap((step) => step.place)) {
    cells[9 * (row - 1) + col - 1] = digit;
  }
  assert.equal(cells.join(""), SOLUTION);
});

test("a pack's puzzle carries its shape into every call", () => {
  for (const { name: variant, sizes } of sudoku.choices().variants) {
    const size = sizes.find((each) => each >= 6);
    const [puzzle] = sudoku.generate({ variant, size, seed: "shapes" }).puzzles;
    assert.deepEqual({ index: 0, ...sudoku.grade(puzzle), status: 0 }, { ...puzzle, status: 0 });
    // A cage has its sum, and a rule that nothing draws is named below the grid.
    const sums = (puzzle.cages ?? puzzle.constraints ?? []).filter((it) => "sum" in it);
    const labels = sums.length + Number(/^(anti-|non-|kropki|xv)/.test(variant));
    const cells = puzzle.solution.replaceAll("#", "").length;
    assert.equal(sudoku.svg(puzzle).match(/<text/g).length, puzzle.clues + labels);
    assert.equal(sudoku.solutionSvg(puzzle).match(/<text/g).length, cells + labels);
    assert.match(sudoku.stepSvg(puzzle, 0), /Step 1: /);
  }
});

test("a shape has its houses, and the peers of each cell", () => {
  const squares = (...names) => names.map(([row, col]) => ({ row: +row, col: +col }));
  const { size, variant, houses, peers } = sudoku.shape({
    puzzle: ".".repeat(16),
    variant: "diagonal",
  });
  assert.deepEqual([size, variant, houses.length, peers.length], [4, "diagonal", 14, 16]);
  assert.deepEqual(houses[1], { kind: "box", number: 2, cells: squares("13", "14", "23", "24") });
  assert.deepEqual(houses.at(-1).cells, squares("14", "23", "32", "41"));
  assert.deepEqual(peers[0], squares("12", "13", "14", "21", "22", "31", "33", "41", "44"));
  assert.deepEqual(peers[1], squares("11", "13", "14", "21", "22", "32", "42"));
});

test("a hint goes on from the player's position", () => {
  const [{ place }] = sudoku.hint(PUZZLE, `53.${SOLUTION.slice(3)}`);
  assert.deepEqual(place, [{ row: 1, col: 3, digit: 4 }]);
  assert.deepEqual(sudoku.hint(PUZZLE), sudoku.explain(PUZZLE).steps.slice(0, 1));
  throws(() => sudoku.hint(PUZZLE, `531${PUZZLE.slice(3)}`), sudoku.PuzzleError, /r1c3/);
});

test("a grid that is no puzzle throws its status", () => {
  for (const call of [sudoku.solve, sudoku.grade, sudoku.explain, sudoku.solutionSvg]) {
    assert.throws(() => call(`55${PUZZLE.slice(2)}`), { name: "PuzzleError", status: "invalid" });
    assert.throws(() => call(`531${PUZZLE.slice(3)}`), { status: "none" });
    assert.throws(
      () => call(".".repeat(81)),
      ({ status, solutions }) => status === "multiple" && new Set(solutions).size === 2,
    );
  }
});

test("bad input throws an error that names it, and the module lives on", () => {
  const faults = [
    [{ difficulty: "hrd" }, /did you mean `hard`/],
    [{ dificulty: "hard" }, /did you mean `difficulty`/],
    [{ difficulty: "easy", require: ["x-wing"] }, /clashes/],
    [{ count: -1 }, /^count/],
    [{ count: 1.5 }, /^count/],
    [{ clues: NaN }, /^clues/],
    [{ size: 2 ** 31 }, /size/],
    [{ seed: {} }, /^seed/],
    [{ engine: 2 }, /unknown field `engine`/],
    [{ extras: ["hours"] }, /^extras/],
    [{ profile: "{" }, /^profile/],
  ];
  for (const [options, message] of faults) {
    throws(() => sudoku.generate(options), sudoku.InputError, message);
  }
  throws(() => sudoku.generate("hard"), sudoku.InputError, /object/);
  throws(() => sudoku.grade(PUZZLE.slice(1)), sudoku.InputError, /^80 cells/);
  throws(() => sudoku.grade(), sudoku.InputError, /puzzle/);
  throws(() => sudoku.hint(PUZZLE, "12"), sudoku.InputError, /^position/);
  throws(() => sudoku.stepSvg(PUZZLE, 51), sudoku.InputError, /no step 51/);
  const hopeless = { rating: "6.6", clues: 76, maxAttempts: 1 };
  throws(() => sudoku.generate(hopeless), sudoku.SearchError, /gave up/);
  assert.equal(sudoku.solve(PUZZLE).solution, SOLUTION);
});
