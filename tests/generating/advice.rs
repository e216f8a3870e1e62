//! An error says where a setting came from, and advises only what can help.

use sudokusmith::{GenerateError, Variant};

use super::{generator, resolve};

#[test]
fn a_clash_says_where_a_rating_came_from_that_was_not_typed() {
    let cases = [
        ("size=6 clues=34 forbid=hidden-single require=x-wing", "3.2 (that of x-wing)"),
        ("hardest=x-wing require=bug", "rating 3.2 (that of x-wing)"),
        ("medium clues=79", "rating 1.6-2.5 (medium):"),
        ("rating=2-3 clues=79", "rating 2.0-3.0:"),
    ];
    for (settings, source) in cases {
        let message = resolve(settings).expect_err(settings).to_string();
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
        ("rating=1-11 clues=18", "allow more clues than 18"),
        ("rating=1-11 clues=17-79", "allow more clues than 79"),
        ("rating=1-11 clues=60-64", "allow fewer clues than 60"),
        ("rating=1-11 clues=30", "allow other numbers of clues than 30"),
        ("rating=1-11 variant=killer clues=0", "allow some clues"),
        ("rating=1-9", "allow other ratings than 1.0-9.0"),
        ("rating=1.2-11", "allow other ratings than 1.2-11.0"),
        ("size=4 rating=1.2", "allow other ratings than 1.2"),
        ("minutes=100-120", "allow other times than 100-120 minutes"),
        ("hard clues=17-80", "choose a difficulty other than hard"),
        ("size=4 variant=diagonal clues=3-15", "choose a difficulty other than beginner"),
        ("require=jellyfish", "do not require jellyfish"),
        ("hard clues=17-80 require=x-wing hardest=x-wing", "do not require x-wing"),
        ("hardest=bug", "allow another hardest step than bug"),
        ("rating=1-11 forbid=x-wing,bug", "forbid fewer of x-wing and bug"),
        ("rating=1-11 minimal=true", "do not ask for minimal puzzles"),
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
fn one_attempt_is_not_plural() {
    for (attempts, words) in [(1, "after 1 attempt;"), (2, "after 2 attempts;")] {
        let error = generator("master clues=70", "").max_attempts(attempts).puzzle(0).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn running_out_of_puzzles_advises_wider_clues_only_if_they_are_limited() {
    for (settings, is_limited) in [("clues=15 symmetry=diagonal", true), ("minimal=true", false)] {
        let generator = generator(&format!("size=4 symmetry=rotate90 {settings}"), "");
        let message = generator.puzzle(100_000).unwrap_err().to_string();
        assert!(message.contains("different puzzles"), "{message}");
        assert_eq!(message.contains("clues"), is_limited, "{message}");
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
    assert!("skyscrapers".parse::<Variant>().unwrap_err().to_string().contains("choose from"));
}
