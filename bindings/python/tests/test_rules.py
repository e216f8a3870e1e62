"""Killers, and rules that combine."""

import pickle

import pytest

import sudokusmith


def test_a_killer_keeps_its_cages_through_every_call() -> None:
    [puzzle] = sudokusmith.generate(variant="killer+diagonal", cage_size=(2, 4), seed="x")
    assert (puzzle.variant, puzzle.clues) == ("diagonal+killer", 0)
    for cage in puzzle.cages:
        assert 2 <= len(cage.cells) <= 4
        assert sum(int(puzzle.solution[cell]) for cell in cage.cells) == cage.sum
    assert sudokusmith.solve(puzzle).cages == sudokusmith.shape(puzzle).cages == puzzle.cages
    assert sudokusmith.merge([puzzle])[0] == pickle.loads(pickle.dumps(puzzle))
    assert "stroke-dasharray" in puzzle.svg()
    listed = {each.name for each in sudokusmith.techniques(variant="killer")}
    assert {step.technique for step in sudokusmith.hint(puzzle)} <= listed


def test_bare_cells_are_read_under_the_rules_that_are_named() -> None:
    [puzzle] = sudokusmith.generate(variant="anti-knight", seed="x")
    assert sudokusmith.solve(puzzle.puzzle, variant="anti-knight").solution == puzzle.solution


def test_a_malformed_cage_is_named() -> None:
    cages = [sudokusmith.Cage(3, [0, 1]), {"sum": 30, "cells": [2, 3]}]
    with pytest.raises(sudokusmith.InputError, match=r"cage 2 .* impossible sum"):
        sudokusmith.solve({"cages": cages})


def test_a_marked_puzzle_keeps_its_constraints_through_every_call() -> None:
    [puzzle] = sudokusmith.generate(variant="thermo+little-killer", level=4, seed="x")
    for each in puzzle.constraints:
        digits = [int(puzzle.solution[cell]) for cell in each.cells]
        assert digits == sorted(set(digits)) if each.kind == "thermo" else sum(digits) == each.sum
    assert sudokusmith.solve(puzzle).constraints == sudokusmith.shape(puzzle).constraints
    assert sudokusmith.merge([puzzle])[0].constraints == puzzle.constraints
    assert any(step.constraints for step in sudokusmith.explain(puzzle).steps)
    with pytest.raises(sudokusmith.InputError, match="jumps from r1c1 to r1c3"):
        sudokusmith.solve({"constraints": [sudokusmith.Constraint("thermo", [0, 2])]})


@pytest.mark.parametrize(
    ("settings", "cells"), [({"variant": "samurai"}, 369), ({"size": 25}, 625)]
)
def test_a_wide_board_goes_through_every_call(settings: dict[str, object], cells: int) -> None:
    [puzzle] = sudokusmith.generate(level=3, seed="x", **settings)
    assert sudokusmith.solve(puzzle.puzzle).solution == puzzle.solution
    shape = sudokusmith.shape(puzzle)
    assert len(shape.peers) == cells
    [mark] = sudokusmith.hint(puzzle)[-1].place
    assert int(puzzle.solution[(mark.row - 1) * shape.side + mark.col - 1], 36) == mark.digit
