from pathlib import Path

import pytest

from sudokusmith import (
    InputError,
    Puzzle,
    PuzzleError,
    all_steps,
    explain,
    generate,
    grade,
    hint,
    load,
    merge,
    shape,
    solve,
    techniques,
)

X_WING = "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5."


def as_text(marks: list[set[str]], size: int = 9) -> str:
    return "".join(
        digit if digit in cell else "." for cell in marks for digit in "123456789"[:size]
    )


def full_marks(puzzle: Puzzle) -> list[set[str]]:
    return [set("123456789"[: puzzle.size]) if cell == "." else {cell} for cell in puzzle.puzzle]


@pytest.mark.parametrize("variant", ["classic", "diagonal", "jigsaw"])
def test_a_player_who_carries_out_hints_finishes(variant: str) -> None:
    [puzzle] = generate("expert", variant=variant, seed="x")
    marks, peers = full_marks(puzzle), list(shape(puzzle).peers.values())
    while steps := hint(puzzle, as_text(marks)):
        for mark in steps[0].remove:
            marks[9 * (mark.row - 1) + mark.col - 1].remove(str(mark.digit))
        for mark in steps[0].place:
            index, before = 9 * (mark.row - 1) + mark.col - 1, as_text(marks)
            marks[index] = {str(mark.digit)}
            for peer in peers[index]:
                marks[9 * (peer.row - 1) + peer.col - 1].discard(str(mark.digit))
            assert as_text(marks) != before
    assert all(digit in cell for digit, cell in zip(puzzle.solution, marks, strict=True))
    assert all(len(cell) == 1 for cell, at in zip(marks, puzzle.puzzle, strict=True) if at == ".")


def test_an_erased_true_digit_is_named() -> None:
    puzzle = grade(X_WING)
    marks = full_marks(puzzle)
    marks[2].remove(puzzle.solution[2])
    with pytest.raises(PuzzleError, match=r"erased .* r1c3"):
        hint(puzzle, as_text(marks))


def test_marks_alone_are_a_puzzle_that_keeps_them() -> None:
    whole = grade(X_WING)
    marks = [{digit, str(int(digit) % 9 + 1)} for digit in whole.solution]
    marks[0] = {whole.solution[0]}
    puzzle = explain(as_text(marks))
    assert (puzzle.solution, puzzle.clues, puzzle.ladder) == (whole.solution, 0, "player")
    assert solve(puzzle).marks == as_text(marks)
    assert puzzle.steps[0].text in puzzle.step_svg(0)


def test_a_ladder_changes_the_steps_and_not_the_grade() -> None:
    [puzzle] = generate("master", seed="x")
    for ladder in ["explainer", "player"]:
        explained = explain(puzzle, ladder=ladder)
        assert explained.rating == puzzle.rating
        ratings = {technique.name: technique.rating for technique in techniques(ladder)}
        for step in explained.steps:
            assert ratings[step.technique][0] <= step.rating <= ratings[step.technique][1]
        index, hardest = max(enumerate(explained.steps), key=lambda pair: pair[1].rating)
        assert hardest.text in puzzle.step_svg(index, ladder=ladder)
    assert {technique.level for technique in techniques("explainer")} == {None}
    assert techniques("player")[-1].level == 8


def test_only_picks_among_all_steps() -> None:
    wanted = [step for step in all_steps(X_WING, ladder="player") if step.technique == "als-xz"]
    assert all_steps(X_WING, only=["als-xz"]) == wanted
    assert wanted[1].text in solve(X_WING).step_svg(1, only=["als-xz"])


def test_symbols_are_read_and_drawn(tmp_path: Path) -> None:
    puzzle = solve("0.....1..2.....3", symbols="0123")
    assert puzzle.puzzle == "1.....2..3.....4"
    assert hint(puzzle, "013...1..2.....3", symbols="0123")[0].text.endswith("r1c4 is 2.")
    for picture in [puzzle.svg, puzzle.solution_svg, lambda **kw: puzzle.step_svg(0, **kw)]:
        assert ">W</text>" in picture(symbols="WXYZ")
    (tmp_path / "grid.txt").write_text("W.....X..Y.....Z")
    assert load(tmp_path / "grid.txt", symbols="WXYZ")[0].id == puzzle.id


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ladder": "plyer"}, "did you mean `player`"),
        ({"only": ["x-wings"]}, "did you mean `x-wing`"),
        ({"only": ["als-xz"], "ladder": "explainer"}, "not on the explainer's ladder"),
        ({"position": "1" * 728}, "^position: "),
        ({"position": "1.....2..3.....4"}, "^position: "),
        ({"symbols": "WXYZ"}, "needs 9"),
    ],
)
def test_a_bad_option_is_named(options: dict[str, str], message: str) -> None:
    with pytest.raises(InputError, match=message):
        all_steps(solve(X_WING), **options)


def test_a_language_changes_the_words_and_nothing_else() -> None:
    [english], [spanish] = (
        generate(4, seed="x", variant="killer", extras=["steps"], language=language)
        for language in ("en", "es")
    )
    assert [step.reason for step in english.steps] == [step.reason for step in spanish.steps]
    assert all(
        one.nudge != other.nudge for one, other in zip(english.steps, spanish.steps, strict=True)
    )
    assert explain(english, language="es").steps == spanish.steps
    assert merge([spanish])[0].steps == spanish.steps
    assert any(step.cages for step in spanish.steps)
    assert techniques(language="nl")[1].title == "Verborgen single"


def test_a_language_can_be_a_file(tmp_path: Path) -> None:
    file = tmp_path / "sv.ftl"
    file.write_text("language = sv\ntechnique-full-house = Sista rutan", encoding="utf-8-sig")
    assert techniques(language=file)[0].title == "Sista rutan"
    file.write_text("language = sv\nful-house = x")
    for language, message in [(file, "line 2.*`full-house`"), ("German", "`de`")]:
        with pytest.raises(InputError, match=message):
            techniques(language=language)
