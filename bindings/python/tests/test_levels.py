"""Levels, cycles, calendars and trainers."""

import datetime
from pathlib import Path

import pytest

import sudokusmith


def test_a_cycle_takes_its_levels_in_turn() -> None:
    pack = sudokusmith.generate(level=range(1, 4), count=6, seed="x")
    assert [puzzle.level for puzzle in pack] == [1, 2, 3, 1, 2, 3]
    assert [sudokusmith.grade(each, extras=["level"]).level for each in pack] == [1, 2, 3] * 2


def test_the_difficulty_is_one_argument(tmp_path: Path) -> None:
    file = tmp_path / "sunday.json"
    file.write_text('{"level": 3}')
    three = sudokusmith.generate(level=3, seed="x")
    for difficulty in [3, "3", [3], file, str(file)]:
        assert sudokusmith.generate(difficulty, seed="x") == three
        assert sudokusmith.generate(level=difficulty, seed="x") == three
    assert sudokusmith.generate(level="hard", seed="x") == sudokusmith.generate("hard", seed="x")


def test_another_shape_has_levels_and_no_minutes() -> None:
    pack = sudokusmith.generate("1-3", 3, size="6x6", variant="killer", seed="x")
    graded = [sudokusmith.grade(each, extras=["level", "minutes"]) for each in pack]
    for puzzles in [pack.puzzles, graded]:
        facts = [(each.size, each.level, each.minutes) for each in puzzles]
        assert facts == [(6, level, None) for level in [1, 2, 3]]


def test_a_day_is_made_alone() -> None:
    week = sudokusmith.generate(level="1-7", date="2027-01-04", count=7, seed="daily")
    assert week.date == "2027-01-04"
    for day in [datetime.date(2027, 1, 8), datetime.datetime(2027, 1, 8, 23, 59)]:
        [friday] = sudokusmith.generate(level="1-7", date=day, seed="daily")
        assert (friday, friday.date, friday.level) == (week[4], "2027-01-08", 5)


def test_a_trainer_starts_at_its_technique() -> None:
    [puzzle] = sudokusmith.generate(needs="x-wing", extras=["position"], seed="x")
    assert sudokusmith.hint(puzzle, puzzle.position)[0].technique == puzzle.needs == "x-wing"


def test_the_new_fields_survive_a_file_and_a_merge(tmp_path: Path) -> None:
    options = {"level": 5, "needs": "skyscraper", "extras": ["position", "steps"]}
    pack = sudokusmith.generate(date="2027-01-01", count=2, seed="x", **options)
    pack.save(tmp_path / "days.json")
    assert sudokusmith.load(tmp_path / "days.json") == pack
    for merged, puzzle in zip(sudokusmith.merge(pack.puzzles), pack, strict=True):
        assert vars(merged) | {"index": puzzle.index} == vars(puzzle)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"date": "01/02/2027"}, "YYYY-MM-DD"),
        ({"date": "2027-01-01", "start": 3}, "not both"),
        ({"date": "9999-12-31", "count": 2}, "ends on"),
        ({"extras": ["position"]}, "needs"),
        ({"level": 9}, "9"),
        ({"level": 8, "size": 6}, "no level 8 at 6x6"),
        ({"difficulty": 3, "level": 4}, "given twice"),
        ({"difficulty": "a.json", "profile": "b.json"}, "given twice"),
        ({"size": "6x9"}, "not square"),
    ],
)
def test_a_bad_option_is_named(options: dict[str, object], cause: str) -> None:
    with pytest.raises(sudokusmith.InputError, match=cause):
        sudokusmith.generate(**options)
