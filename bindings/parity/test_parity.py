"""The command, WebAssembly under Node, and Python write the same bytes for the same options."""

import json
import subprocess
from pathlib import Path
from typing import Any, Literal

import pytest

import sudokusmith

ROOT = Path(__file__).parents[2]
COMMAND = ROOT / "target/release/sudokusmith"


def node(script: str, *arguments: str) -> str:
    source = f'import * as sudoku from "sudokusmith"; {script}'
    call = ["node", "--input-type=module", "--eval", source, *arguments]
    return subprocess.check_output(call, cwd=ROOT / "bindings/wasm", encoding="utf-8")


def from_wasm(options: dict[str, Any]) -> str:
    script = """
        try { process.stdout.write(sudoku.generateJson(JSON.parse(process.argv[1]))); }
        catch (error) { process.stdout.write(error.message); }"""
    return node(script, json.dumps(options))


def from_command(options: dict[str, Any]) -> subprocess.CompletedProcess[str]:
    call = [COMMAND, "generate", "--format=json"]
    for name, value in options.items():
        flag = "--with" if name == "extras" else f"--{name.replace('_', '-')}"
        text = ",".join(map(str, value)) if isinstance(value, list) else value
        call.append(flag if value is True else f"{flag}={text}")
    return subprocess.run(call, capture_output=True, encoding="utf-8")


CHOICES = json.loads(node("console.log(JSON.stringify(sudoku.choices()))"))
# Under the other rules, some bands take long or are never found. They are asked for by level below.
OF_HOUSES = ["classic", "diagonal", "windoku", "jigsaw"]
PROFILES_AND_SHAPES = [
    {"difficulty": difficulty["name"], "variant": variant["name"], "size": size}
    for difficulty in CHOICES["difficulties"]
    for variant in CHOICES["variants"]
    if variant["name"] in OF_HOUSES
    for size in variant["sizes"]
]
OTHER_SETTINGS = [
    *({"symmetry": name} for name in ["none", "rotate90", "mirror", "flip", "diagonal"]),
    {"minimal": True},
    {"rating": "3.0-3.4", "clues": "26-28"},
    {"require": ["xy-wing"], "forbid": ["naked-pair"]},
    {"minutes": "9-11"},
    {"seed": " é 🎲 007"},
    # Past 32 bits, where WebAssembly's usize ends.
    {"start": 2**40},
    {"level": "1-8", "count": 16},
    {"level": [2, 2, 5], "date": "2027-12-20", "ladder": "explainer"},
    {"difficulty": ["easy", "hard"], "extras": ["level"]},
    {"needs": "skyscraper", "extras": ["position", "steps"]},
    {"toolkit": "4-5", "toolkit_steps": 3},
    {"difficulty": "hard", "ladder": "player"},
    *({"symmetry": name} for name in ["anti-diagonal", "double-mirror", "dihedral"]),
    {"pattern": "x..x .x.. ..x. x..x", "size": 4},
    {"difficulty": "hard", "clues": 20, "count": 2, "extras": ["pearl", "diamond"]},
    {"rating": "9.2-9.4", "symmetry": "none", "count": 1, "extras": ["pearl"]},
    {"variant": "killer", "difficulty": "easy-expert", "count": 8},
    {"variant": "killer+jigsaw", "size": 6, "cage_size": "2-3"},
    {"variant": "anti-king+non-consecutive", "size": 9},
    *({"variant": each["name"], "level": "1-5", "count": 5} for each in CHOICES["variants"][1:]),
    {"size": 6, "level": "1-7", "count": 7},
]


@pytest.mark.parametrize("name", [setting["name"] for setting in CHOICES["settings"]])
def test_python_passes_on_every_setting_of_the_library(name: str) -> None:
    options: dict[str, Any] = {name.replace("-", "_"): "nonsense"}
    # In a grid, the number of cells is checked first.
    complaint = "8 cells" if name in ("pattern", "givens", "solution") else "nonsense"
    with pytest.raises(sudokusmith.InputError, match=complaint):
        sudokusmith.generate(**options)


@pytest.mark.parametrize("settings", PROFILES_AND_SHAPES + OTHER_SETTINGS, ids=str)
def test_all_three_agree(settings: dict[str, Any]) -> None:
    is_classic = (settings.get("size", 9), settings.get("variant", "classic")) == (9, "classic")
    count, extras = (25, ["minutes", "steps"]) if is_classic else (1, ["steps"])
    options = {"seed": "golden", "count": count, "extras": extras, **settings}
    command = from_command(options)
    try:
        expected = sudokusmith.generate(**options).to_json()
    except sudokusmith.InputError as refusal:
        expected = str(refusal)
        assert "out of reach" in expected
        assert (command.returncode, command.stdout) == (2, "")
        assert expected in command.stderr
    else:
        assert command.stdout.splitlines() == expected.splitlines()
    assert from_wasm(options).splitlines() == expected.splitlines()


@pytest.mark.parametrize("ladder", ["explainer", "player"])
def test_all_three_list_and_explain_alike(ladder: Literal["explainer", "player"]) -> None:
    [puzzle] = sudokusmith.generate("master", seed="golden")
    calls = {
        ("techniques",): "techniques(ladder)",
        ("explain", puzzle.puzzle): "explain(grid, { ladder })",
    }
    for arguments, call in calls.items():
        printed = subprocess.check_output([COMMAND, *arguments, "--ladder", ladder, "-f", "json"])
        script = (
            f"const [, grid, ladder] = process.argv; console.log(JSON.stringify(sudoku.{call}))"
        )
        from_node = json.loads(node(script, puzzle.puzzle, ladder))
        assert json.loads(printed) in (from_node, [from_node])
    steps = sudokusmith.explain(puzzle, ladder=ladder).steps or []
    assert [step.text for step in steps] == [step["text"] for step in from_node["steps"]]
