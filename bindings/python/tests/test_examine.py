import array
import dataclasses
import pickle
from collections.abc import Callable
from xml.etree import ElementTree

import pytest

from sudokusmith import InputError, Mark, PuzzleError, explain, generate, grade, hint, shape, solve

# The puzzle that Wikipedia's article on Sudoku solves.
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
LINES = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]
ROWS = [[int(digit) for digit in line.replace(".", "0")] for line in LINES]


@pytest.mark.parametrize(
    "grid",
    [
        PUZZLE,
        f" {PUZZLE.replace('.', '0')}\r\n",
        "\n".join(LINES),
        ROWS,
        [array.array("b", row) for row in ROWS],
        {"puzzle": PUZZLE},
    ],
)
def test_a_grid_is_read_as_people_hold_it(grid: str) -> None:
    assert solve(grid).solution == SOLUTION
    assert grade(grid).rating == 1.2


def test_the_steps_reach_the_solution() -> None:
    cells = list(PUZZLE)
    for step in explain(PUZZLE).steps:
        for mark in step.place:
            cells[9 * (mark.row - 1) + mark.col - 1] = str(mark.digit)
    assert "".join(cells) == SOLUTION


def test_a_hint_goes_on_from_the_position() -> None:
    assert hint(PUZZLE, "53." + SOLUTION[3:])[0].place == [Mark(row=1, col=3, digit=4)]
    assert hint(PUZZLE) == explain(PUZZLE).steps[:1]
    with pytest.raises(PuzzleError, match="r1c3"):
        hint(PUZZLE, "531" + PUZZLE[3:])


@pytest.mark.parametrize(("size", "variant"), [(4, "classic"), (6, "jigsaw"), (9, "windoku")])
def test_a_puzzle_carries_its_shape_and_draws_itself(size: int, variant: str) -> None:
    [puzzle] = generate(size=size, variant=variant, seed="x")
    assert dataclasses.replace(grade(puzzle), index=0) == puzzle
    assert drawn_text(puzzle._repr_svg_()) == puzzle.puzzle.replace(".", "")
    assert drawn_text(puzzle.solution_svg()) == puzzle.solution
    assert "Step 2: " in drawn_text(puzzle.step_svg(1))


@pytest.mark.parametrize(
    ("variant", "size", "houses"),
    [("classic", 4, 12), ("diagonal", 6, 20), ("windoku", 9, 31), ("jigsaw", 8, 24)],
)
def test_houses_hold_every_digit_and_make_peers(variant: str, size: int, houses: int) -> None:
    [puzzle] = generate(size=size, variant=variant, seed="x")
    rules = shape(puzzle)
    assert (rules.size, rules.variant, len(rules.houses)) == (size, variant, houses)
    digits = dict(zip(rules.peers, puzzle.solution, strict=True))
    for house in rules.houses:
        assert sorted(digits[cell] for cell in house.cells) == sorted(set(puzzle.solution))
    for cell, peers in rules.peers.items():
        sharing = {other for house in rules.houses if cell in house.cells for other in house.cells}
        assert set(peers) == sharing - {cell}


def drawn_text(svg: str) -> str:
    return "".join(text.text for text in ElementTree.fromstring(svg).iterfind("{*}text"))


def test_bare_cells_are_told_their_variant() -> None:
    [puzzle] = generate(variant="diagonal", seed="x")
    assert solve(puzzle.puzzle, variant="diagonal").id == puzzle.id


@pytest.mark.parametrize("call", [solve, grade, explain, hint])
@pytest.mark.parametrize(
    ("grid", "status", "solutions"),
    [("55" + PUZZLE[2:], "invalid", 0), ("531" + PUZZLE[3:], "none", 0), ("." * 81, "multiple", 2)],
)
def test_a_grid_that_is_no_puzzle_raises_its_status(
    call: Callable[[str], object], grid: str, status: str, solutions: int
) -> None:
    with pytest.raises(PuzzleError) as raised:
        call(grid)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.status, len(set(error.solutions))) == (status, solutions)


@pytest.mark.parametrize(
    ("grid", "message"),
    [(PUZZLE[1:], "80"), ("", "no puzzle"), (f"{PUZZLE}\n{PUZZLE}", "more than one")],
)
def test_text_that_is_not_one_grid_is_refused(grid: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        grade(grid)


def test_a_grid_without_a_solution_has_its_clash() -> None:
    with pytest.raises(PuzzleError) as raised:
        solve("12.....3..4....1")
    cells = [(mark.row, mark.col, mark.digit) for mark in raised.value.clash]
    assert cells == [(1, 1, 1), (1, 2, 2), (2, 4, 3)]
