import csv
import os
import pickle
from pathlib import Path

import pytest

from sudokusmith import InputError, Pack, generate, load, merge


@pytest.fixture(scope="module")
def pack() -> Pack:
    return generate("master", 3, seed="é", extras=["minutes", "steps"])


def test_a_pack_survives_a_file(pack: Pack, tmp_path: Path) -> None:
    file = tmp_path / "pack.json"
    pack.save(file)
    assert load(file) == pack
    file.write_text(pack.to_json(), encoding="utf-16", newline="\r\n")
    assert load(str(file)) == pack


@pytest.mark.parametrize(
    ("extension", "start"),
    [
        ("JSON", "{\n"),
        ("jsonl", '{"index"'),
        ("csv", "index,"),
        ("txt", "Puzzle 0"),
        ("line", "{puzzle}\n"),
        ("sdm", "{zeros}\n"),
        ("xml", "<?xml"),
        ("url", "https://sudokuexchange"),
    ],
)
def test_the_extension_names_the_format(
    pack: Pack, tmp_path: Path, extension: str, start: str
) -> None:
    file = tmp_path / f"puzzles.{extension}"
    pack.save(file)
    cells = pack[0].puzzle
    start = start.replace("{puzzle}", cells).replace("{zeros}", cells.replace(".", "0"))
    assert file.read_text(encoding="utf-8").startswith(start)
    assert [each.id for each in load(file)] == [each.id for each in pack]


def test_a_format_can_be_named(pack: Pack, tmp_path: Path) -> None:
    pack.save(tmp_path / "table.out", format="csv")
    rows = csv.DictReader((tmp_path / "table.out").read_text().splitlines())
    assert [float(row["minutes"]) for row in rows] == [each.minutes for each in pack]


@pytest.mark.parametrize("extension", ["xls", "pdf", "svg", "out.gz", "out", "sdk", "ipuz"])
def test_a_refusal_leaves_the_file_as_it_was(pack: Pack, tmp_path: Path, extension: str) -> None:
    file = tmp_path / f"puzzles.{extension}"
    file.write_text("precious")
    with pytest.raises(InputError, match=r"does not write|exactly one"):
        pack.save(file)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("precious", [file])


def test_bare_cells_are_saved_only_under_a_named_rule(tmp_path: Path) -> None:
    kings, file = generate("beginner", variant="anti-king", seed="x"), tmp_path / "kings.line"
    with pytest.raises(InputError, match='variant="anti-king"'):
        kings.save(file)
    kings.save(file, variant="anti-king")
    assert load(file, variant="anti-king")[0].id == kings[0].id


def test_a_failed_write_leaves_the_file_as_it_was(
    pack: Pack, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def fail(_: int) -> None:
        raise OSError(28, "No space left on device")

    file = tmp_path / "pack.json"
    file.write_text("precious")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"No space.*pack\.json"):
        pack.save(file)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("precious", [file])


def test_a_link_is_written_through_and_permissions_stay(pack: Pack, tmp_path: Path) -> None:
    file, link = tmp_path / "pack.json", tmp_path / "link.json"
    file.touch(mode=0o600)
    link.symlink_to(file)
    pack.save(link)
    assert (link.is_symlink(), file.stat().st_mode & 0o777, load(file)) == (True, 0o600, pack)


def test_packs_and_puzzles_pickle(pack: Pack) -> None:
    assert pickle.loads(pickle.dumps([pack, pack[0]])) == [pack, pack[0]]
    assert len({*pack, *pack}) == len(pack)


def test_bare_puzzles_are_graded_as_they_load(pack: Pack, tmp_path: Path) -> None:
    file = tmp_path / "puzzles.txt"
    file.write_text("\n".join(map(str, pack)))
    loaded = load(file)
    assert loaded.seed is None
    assert [(each.id, each.rating) for each in loaded] == [(each.id, each.rating) for each in pack]


def test_a_bad_file_is_named_with_its_line(pack: Pack, tmp_path: Path) -> None:
    file = tmp_path / "bad.txt"
    for fault in ["." * 81, pack[0].puzzle[1:]]:
        file.write_text(f"{pack[0]}\n{fault}\n")
        with pytest.raises(InputError, match=r"bad\.txt: line 2"):
            load(file)
    file.write_text(pack.to_json()[:-20])
    with pytest.raises(InputError, match=r"bad\.txt: line"):
        load(file)


def test_slices_rejoin_only_in_order() -> None:
    slices = [generate(count=3, start=start, seed="x") for start in (0, 3)]
    assert merge(slices) == generate(count=6, seed="x")
    shuffled = merge(reversed(slices))
    assert (shuffled.seed, [source["start"] for source in shuffled.sources]) == (None, [3, 0])


def test_chosen_puzzles_make_a_pack_with_all_their_fields(pack: Pack) -> None:
    assert any(step.chain for step in pack[0].steps)
    chosen = [pack[0], *generate(size=6, variant="jigsaw", start=1, seed="x")]
    assert merge(chosen) == chosen
