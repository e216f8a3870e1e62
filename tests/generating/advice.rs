//! An error says where a setting came from, and advises only what can help.

use sudokusmith::{GenerateError, Variant};

use crate::{generator, resolve};

#[test]
fn a_clash_says_where_a_rating_came_from_that_was_not_typed() {
    let medium = "direct-pointing,direct-hidden-pair,naked-single,direct-hidden-triple";
    let cases = [
        ("clues=79".into(), "rating 1.6-2.5 (medium, the default"),
        ("size=6 clues=34 forbid=hidden-single require=x-wing".into(), "3.2 (that of x-wing)"),
        (format!("forbid={medium}"), "rating 1.6-2.5 (medium, the default"),
        ("hardest=x-wing require=bug".into(), "rating 3.2 (that of x-wing)"),
        ("medium clues=79".into(), "rating 1.6-2.5 (medium):"),
        ("rating=2-3 clues=79".into(), "rating 2.0-3.0:"),
    ];
    for (settings, source) in cases {
        let message = resolve(&settings).expect_err(&settings).to_string();
        assert!(message.contains(source), "{settings}: {message}");
    }
}

#[test]
fn giving_up_names_all_that_can_be_loosened_and_nothing_else() {
    let cases = [
        ("rating=1-11", ""),
        ("rating=0-20 clues=17-80 minutes=0-120", ""),
        ("rating=1-11 clues=0-999 minutes=0-999", ""),
        ("size=4 beginner clues=4-15", ""),
        ("size=4 rating=1-3", ""),
        ("rating=1-11 clues=18", "widen the clues (18)"),
        ("rating=1-11 clues=17-79", "widen the clues (17-79)"),
        ("rating=1-9", "widen the rating (1.0-9.0)"),
        ("rating=1.2-11", "widen the rating (1.2-11.0)"),
        ("size=4 rating=1.2", "widen the rating (1.2)"),
        ("minutes=100-120", "widen the minutes (100-120)"),
        ("hard clues=17-80", "choose a difficulty other than hard"),
        ("size=4 variant=diagonal clues=3-15", "choose a difficulty other than beginner"),
        ("require=jellyfish", "do not require jellyfish"),
        ("hard clues=17-80 require=x-wing hardest=x-wing", "do not require x-wing"),
        ("hardest=bug", "drop hardest (bug)"),
        ("rating=1-11 forbid=x-wing,bug", "forbid fewer of x-wing and bug"),
        ("rating=1-11 minimal=true", "drop minimal"),
        ("rating=1-11 symmetry=mirror", "use symmetry none"),
    ];
    for (settings, way) in cases {
        let outcome = generator(&format!("symmetry=none {settings}"), "").max_attempts(0).puzzle(0);
        let Err(GenerateError::GaveUp { advice, .. }) = outcome else { panic!("{settings}") };
        let others = advice.strip_suffix("allow more attempts").unwrap();
        assert_eq!(others.trim_end_matches(" or "), way, "{settings}");
    }
}

#[test]
fn running_out_of_puzzles_advises_wider_clues_only_if_they_are_limited() {
    for (settings, is_limited) in [("clues=15 symmetry=diagonal", true), ("minimal=true", false)] {
        let generator = generator(&format!("size=4 symmetry=rotate90 {settings}"), "");
        let message = generator.puzzle(100_000).unwrap_err().to_string();
        assert!(message.contains("different puzzles"), "{message}");
        assert_eq!(message.contains("widen the clues"), is_limited, "{message}");
        assert!(!message.contains("difficulty"), "{message}");
    }
}

#[test]
fn a_variant_under_another_name_is_pointed_to_ours() {
    let cases: [(Variant, &[&str]); 4] = [
        (Variant::Classic, &["standard", "Normal", "classic sudoku"]),
        (Variant::Diagonal, &["x", "X", "sudoku-x", "SudokuX", "X-Sudoku", "diag"]),
        (Variant::Windoku, &["hyper", "hypersudoku", "Hyper Sudoku", "NRC", "four-box"]),
        (Variant::Jigsaw, &["irregular", "squiggly", "nonomino"]),
    ];
    for (variant, names) in cases {
        for name in names {
            let message = name.parse::<Variant>().unwrap_err().to_string();
            assert_eq!(message, format!("unknown variant `{name}`; did you mean `{variant}`?"));
        }
    }
    assert!("thermo".parse::<Variant>().unwrap_err().to_string().contains("choose from"));
}
