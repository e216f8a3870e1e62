import assert from "node:assert/strict";
import { test } from "node:test";

import { choices, generate, grade, hint, InputError } from "sudokusmith";

test("today's puzzle is made alone, and is the calendar's", () => {
  const daily = { level: "1-7", seed: "daily" };
  const week = generate({ ...daily, date: "2027-01-04", count: 7 });
  const [friday] = generate({ ...daily, date: "2027-01-08" }).puzzles;
  assert.deepEqual(friday, week.puzzles[4]);
  assert.deepEqual([week.date, friday.date, friday.level], ["2027-01-04", "2027-01-08", 5]);
});

test("a Date stands for the day where the player is", (t) => {
  t.after(() => delete process.env.TZ);
  const days = { "Pacific/Kiritimati": "2027-02-01", "Etc/GMT+12": "2027-01-30" };
  for (const [zone, day] of Object.entries(days)) {
    process.env.TZ = zone;
    assert.equal(generate({ date: new Date("2027-01-31T11:30Z") }).date, day);
  }
  assert.throws(() => generate({ date: new Date("soon") }), InputError);
});

test("each level on offer gives a puzzle of that level", () => {
  assert.equal(choices().levels.length, 8);
  for (const { level } of choices().levels) {
    const [puzzle] = generate({ level, seed: "x" }).puzzles;
    assert.equal(grade(puzzle.puzzle, ["level"]).level, level);
  }
});

test("either name takes a level or a band, for any shape", () => {
  const shape = { size: "6x6", variant: "killer", seed: "x", count: 3 };
  const pack = generate({ ...shape, difficulty: "1-3" });
  assert.deepEqual(pack, generate({ ...shape, size: 6, level: [1, 2, 3] }));
  for (const [index, puzzle] of pack.puzzles.entries()) {
    const { level, minutes } = grade(puzzle, ["level", "minutes"]);
    assert.deepEqual([puzzle.level, level, minutes], [index + 1, index + 1, undefined]);
  }
  assert.deepEqual(generate({ level: "hard", seed: 1 }), generate({ difficulty: "hard", seed: 1 }));
  assert.throws(() => generate({ difficulty: 3, level: 4 }), /given twice/);
});

test("a trainer starts at its technique", () => {
  const [puzzle] = generate({ needs: "w-wing", extras: ["position"], seed: "x" }).puzzles;
  assert.equal(hint(puzzle, puzzle.position)[0].technique, "w-wing");
});

test("a toolkit's steps are asked for as an option or in a profile", () => {
  const { request } = generate({ toolkit: 4, toolkitSteps: 3 });
  assert.equal(generate({ profile: request }).request.toolkit_steps, 3);
});

test("a date that cannot be used is refused", () => {
  for (const options of [{ date: "2027-02-30" }, { date: "2027-01-01", start: 1 }]) {
    assert.throws(() => generate(options), InputError);
  }
});
