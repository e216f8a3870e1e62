"""Streams, and the files that other programs load."""

import gzip
import inspect
import itertools
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from sudokusmith import InputError, Puzzle, SearchError, generate, load, merge, save, stream

EXTRAS = ["level", "minutes", "pearl", "diamond", "canonical", "steps"]


def test_a_stream_is_the_run_of_generate() -> None:
    assert inspect.signature(stream).parameters == inspect.signature(generate).parameters
    arguments = {"count": 700, "start": 5, "seed": "x"}
    assert list(stream("beginner", **arguments)) == generate("beginner", **arguments)
    endless = stream("beginner", 10**15)
    assert list(itertools.islice(endless, 3)) == generate("beginner", 3, seed=endless.seed)


def test_a_stream_refuses_at_once_and_fails_after_its_last_puzzle() -> None:
    with pytest.raises(InputError):
        stream("impossible")
    made = []
    with pytest.raises(SearchError, match="only 288 different"):
        made.extend(stream(pattern="x" * 15 + ".", count=300, seed="x"))
    assert len(made) == 288


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.csv.gz", "a.xlsx", "a.parquet", "a.txt"])
@pytest.mark.parametrize("count", [0, 300])
def test_every_way_to_save_gives_one_file(tmp_path: Path, name: str, count: int) -> None:
    def saved(puzzles: Iterable[Puzzle]) -> object:
        save(puzzles, file := tmp_path / name)
        return pq.read_table(file) if name == "a.parquet" else file.read_bytes()

    pack = generate(1, count, seed="x")
    assert saved(stream(1, count, seed="x")) == saved(pack)
    assert saved(iter(pack)) == saved(pack.puzzles)
    assert count == 0 or [it.id for it in load(tmp_path / name)] == [it.id for it in pack]


def test_pandas_gets_every_grid_and_id_as_it_is(tmp_path: Path) -> None:
    pack = merge([generate("beginner", 60, seed="x"), generate(size=4, count=5, seed="x")])
    assert any(each.id.startswith("0") for each in pack)
    readers = {
        "a.csv.gz": lambda file: pd.read_csv(file, dtype=str),
        "a.xlsx": lambda file: pd.read_excel(file, dtype=str),
        "a.parquet": pd.read_parquet,
    }
    for name, read in readers.items():
        save(pack, tmp_path / name)
        table = read(tmp_path / name)
        for column in ("id", "puzzle", "solution"):
            assert list(table[column]) == [getattr(each, column) for each in pack]
    assert gzip.decompress((tmp_path / "a.csv.gz").read_bytes()).startswith(b"index,")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert (sheet.freeze_panes, sheet["D2"].number_format) == ("A2", "@")
    assert [cell.value for cell in sheet[2][3:6]] == [
        pack[0].solution,
        pack[0].clues,
        pack[0].rating,
    ]


def test_a_workbook_that_another_program_has_saved_is_read(tmp_path: Path) -> None:
    pack, file = generate("beginner", 3, seed="x"), tmp_path / "a.xlsx"
    save(pack, file)
    book = openpyxl.load_workbook(file)
    book.active.insert_rows(1, 2)
    book.active["A1"] = "Tom & Jerry's"
    book.create_sheet("Notes", 0)["C3"] = "Remember the milk"
    book.save(file)
    assert [each.id for each in load(file)] == [each.id for each in pack]


def test_parquet_keeps_every_field_in_a_real_type(tmp_path: Path) -> None:
    pack = merge(
        [
            generate("master", seed="x", extras=EXTRAS, date="2027-01-01"),
            generate(needs="x-wing", seed="x", extras=["position"]),
            generate("easy", size=6, variant="jigsaw+killer", seed="x", extras=["steps"]),
            generate("easy", size=6, variant="thermo+sandwich", seed="x", extras=["steps"]),
        ]
    )
    save(pack, file := tmp_path / "a.parquet")
    assert load(file).puzzles == pack.puzzles
    table = pq.read_table(file)
    assert set(table.column_names) == set(Puzzle.__dataclass_fields__)
    assert (table["date"].type, table["rating"].type) == (pa.date32(), pa.float64())
    assert table["steps"][0][0]["technique"].as_py() == pack[0].steps[0].technique


@pytest.mark.parametrize("name", ["a.parquet", "a.jsonl.gz", "a.xlsx"])
def test_ctrl_c_leaves_no_file(tmp_path: Path, name: str) -> None:
    def interrupted() -> Iterator[Puzzle]:
        yield from stream("beginner", 600)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        save(interrupted(), tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_refusals_come_before_the_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(InputError, match="rows for 1048575"):
        save(stream("extreme", 2**20), tmp_path / "a.xlsx")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ImportError, match=r"sudokusmith\[parquet\]"):
        save(stream("extreme", 2**20), tmp_path / "a.parquet")
    assert list(tmp_path.iterdir()) == []
