//! Packs that end in the middle.

use super::folder::{Folder, PUZZLE, puzzles};

const RUN: &str = "generate -d beginner --size 4 --seed cut --start 3 -n 4 --with steps";

#[test]
fn a_pack_that_is_cut_anywhere_in_its_list_is_finished_byte_for_byte() {
    let folder = Folder::new();
    let whole = folder.ok(RUN);
    let ends: Vec<_> = whole.match_indices("\n    }").map(|(at, end)| at + end.len()).collect();
    assert_eq!(ends.len(), 4);
    let around_ends = ends[1..].iter().flat_map(|&end| end - 1..end + 3);
    for length in (ends[0]..whole.len() - 2).step_by(997).chain(around_ends) {
        folder.write("cut.json", &whole[..length]);
        let kept = ends.iter().filter(|&&end| end <= length).count();
        let notice = format!("cut.json is cut short; rescued its {kept} whole puzzle");
        let rest = format!("generate --after cut.json -n {} -o rest.json --force", 4 - kept);
        folder.run(&rest).ending(0).saying(&notice);
        let joined = folder.run("convert cut.json rest.json").ending(0).saying(&notice);
        assert!(joined.out == whole, "{length}");
    }
}

#[test]
fn json_lines_are_rescued_from_a_pipe_too() {
    let folder = Folder::new();
    let lines = folder.ok(&format!("{RUN} -f jsonl"));
    let rescued = folder.feed("convert -f jsonl --start 3", &lines[..lines.len() - 10]);
    assert!(rescued.ending(1).saying("3 whole puzzles").out.lines().eq(lines.lines().take(3)));
}

#[test]
fn a_rescue_fails_unless_the_next_input_goes_on_where_it_ends() {
    for format in ["json", "jsonl"] {
        let folder = Folder::new();
        let whole = folder.ok(&format!("{RUN} -f {format}"));
        folder.write("cut", &whole[..whole.len() - 30]);
        for (name, flags) in [
            ("next", "--start 6"),
            ("early", "--start 5"),
            ("late", "--start 7"),
            ("other", "--start 6 --seed other"),
        ] {
            folder.ok(&format!("{RUN} {flags} -n 1 -f {format} -o {name}"));
        }
        folder.run("convert cut -o saved.json").ending(1).saying("cut is cut short");
        assert_eq!(puzzles(&folder.text("saved.json")).len(), 3);
        folder.ok("convert cut next");
        for inputs in ["cut early", "cut late", "next cut", "cut cut next", "cut next cut"] {
            folder.run(&format!("convert {inputs}")).ending(1).saying("is missing");
        }
        // JSON Lines do not tell their seed.
        folder.run("convert cut other").ending((format == "json").into());
    }
}

#[test]
fn other_commands_refuse_it_and_point_to_convert() {
    let folder = Folder::new();
    let whole = folder.ok(RUN);
    folder.write("cut.json", &whole[..whole.len() / 2]);
    let without = format!("convert {PUZZLE} --without");
    for command in ["verify", "grade", "solve", "explain", "book", "generate --like", &without] {
        folder.run(&format!("{command} cut.json")).ending(2).saying("`convert` rescues");
    }
}

#[test]
fn damage_in_the_middle_does_not_cost_the_puzzles_after_it() {
    let folder = Folder::new();
    let whole = folder.ok("generate -d beginner --size 4 --seed cut -n 3");
    let second = whole.find("\"index\": 1").unwrap()..whole.find("\"index\": 2").unwrap();
    let marks = whole.match_indices(['"', '{', '}']).filter(|(at, _)| second.contains(at));
    for (at, _) in marks {
        let damaged = [&whole[..at], &whole[at + 1..]].concat();
        folder.write("pack.json", &damaged);
        folder.run("convert pack.json -o pack.json --force").ending(2);
        assert_eq!(folder.text("pack.json"), damaged);
    }
}
