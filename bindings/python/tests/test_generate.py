import datetime
import pickle
from pathlib import Path
from typing import Any

import pytest

from sudokusmith import InputError, SearchError, generate


def test_puzzles_meet_the_request() -> None:
    pack = generate(difficulty="hard", count=20, seed="x", clues=(26, 28), require={"naked-pair"})
    assert [puzzle.index for puzzle in pack] == list(range(20))
    assert (pack.seed, pack.engine, pack.start, pack.sources) == ("x", 1, 0, [])
    for puzzle in pack:
        assert puzzle.difficulty == "hard"
        assert 2.6 <= puzzle.rating <= 4.1
        assert 26 <= puzzle.clues == 81 - puzzle.puzzle.count(".") <= 28
        assert puzzle.techniques["naked-pair"] > 0
        assert (puzzle.size, puzzle.variant, puzzle.minutes) == (9, "classic", None)


def test_a_slice_is_the_same_on_any_threads() -> None:
    assert generate(seed="x", count=9)[5:] == generate(seed="x", start=5, count=4, threads=1)


def test_a_pack_holds_all_that_it_takes_to_make_it_again() -> None:
    pack = generate(require=["xy-wing"], symmetry="mirror")
    assert generate(profile=pack.request, seed=pack.seed) == pack
    assert generate().seed != pack.seed


@pytest.mark.parametrize("seed", [42, datetime.date(2027, 1, 31), "042", "", " é\n🎲"])
def test_a_seed_is_text(seed: str | int | datetime.date) -> None:
    assert generate(seed=seed).seed == str(seed)


def test_arguments_override_a_profile_file(tmp_path: Path) -> None:
    file = tmp_path / "profile.json"
    file.write_text('{"rating": "2.0-2.3", "clues": 30}', encoding="utf-8-sig")
    assert generate(profile=file, clues=28, seed=1) == generate(rating=(2, 2.3), clues=28, seed=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"difficulty": "hrd"}, "did you mean `hard`"),
        ({"difficulty": "easy", "require": ["x-wing"]}, "clashes"),
        ({"count": -1}, "^count"),
        ({"count": 2**70}, "^count"),
        ({"start": 2**64 - 1, "count": 2}, "last index"),
        ({"rating": float("nan")}, "nan"),
        ({"extras": ["hours"]}, "^extras"),
        ({"profile": {"clue": 30}}, "^profile.*`clues`"),
    ],
)
def test_a_bad_request_is_named(options: dict[str, Any], message: str) -> None:
    with pytest.raises(InputError, match=message):
        generate(**options)


def test_giving_up_is_an_error_that_pickles() -> None:
    with pytest.raises(SearchError, match="gave up") as raised:
        generate(clues=18, max_attempts=1, seed="x")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_wishes_are_kept_and_a_shared_solution_is_told() -> None:
    rows = ["B..."] + ["...."] * 3
    [puzzle] = generate(givens=rows, solution="." * 15 + "D", symbols="ABCD", seed=1)
    assert (puzzle.puzzle[0], puzzle.solution[-1]) == ("2", "4")
    with pytest.warns(UserWarning, match="all share it"):
        shared = generate(count=2, solution=puzzle.solution, seed=1)
    assert {each.solution for each in shared} == {puzzle.solution}
