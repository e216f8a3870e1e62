//! Steps in every language, and in one from a user's file.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudokusmith::{Generator, Ladder, Language, Phrasebook, Profile, Puzzle, Step, Tutor};

use super::tables::{fixtures, puzzle};

const X_WING: &str =
    "52.9..4..9...1...3.....789..3....9.....5.......5.7......8.342....1......49.7.2.5.";

fn samples() -> Vec<Puzzle> {
    let variant = |name: &str| {
        let request = Profile::new().level(6).set("variant", name).unwrap().resolve().unwrap();
        Generator::new(&request, "words").puzzle(0).unwrap().puzzle().clone()
    };
    let classics = fixtures().into_iter().filter(|row| row.rating.tenths() < 92).step_by(12);
    let variants = ["killer", "jigsaw", "diagonal", "windoku", "non-consecutive"].map(variant);
    classics.map(|row| row.puzzle).chain(variants).collect()
}

fn data(step: &Step) -> Value {
    let mut fields = json!(step);
    (fields["text"], fields["nudge"]) = (Value::Null, Value::Null);
    fields
}

/// The cells that a text names.
fn cells(text: &str) -> BTreeSet<&str> {
    let is_cell = |word: &&str| matches!(word.as_bytes(), [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    text.split(|letter: char| !letter.is_alphanumeric()).filter(is_cell).collect()
}

#[test]
fn a_language_changes_only_the_words_and_names_the_same_cells() {
    let tutors = Vec::from_iter(Language::ALL.iter().map(|&it| Tutor::new().language(it)));
    for (puzzle, &ladder) in samples().iter().zip(Ladder::ALL.iter().cycle()) {
        let solves = tutors.iter().map(|it| it.clone().ladder(ladder).explain(puzzle).unwrap());
        let solves = Vec::from_iter(solves);
        for (index, english) in solves[0].steps().iter().enumerate() {
            assert_eq!(serde_json::from_value::<Step>(json!(english)).unwrap(), *english);
            for step in solves[1..].iter().map(|solve| &solve.steps()[index]) {
                assert_eq!(
                    (data(step), cells(step.text())),
                    (data(english), cells(english.text()))
                );
                assert!(step.text() != english.text() && step.nudge() != english.nudge());
                for words in [step.text(), step.nudge()] {
                    let has_gap = words.contains(['{', '$']) || words.contains("  ");
                    assert!(!has_gap && words.ends_with('.'), "{words}");
                }
            }
        }
    }
}

#[test]
fn a_hidden_single_has_its_reason_house_and_blockers() {
    let puzzle = puzzle(X_WING);
    let solve = puzzle.explain().unwrap();
    let step = json!(solve.steps()[0]);
    let (place, reason) = (&step["place"][0], &step["reason"]);
    let [row, col] = ["row", "col"].map(|line| place[line].as_u64().unwrap() - 1);
    let house = json!({ "kind": "box", "number": row / 3 * 3 + col / 3 + 1 });
    assert_eq!(reason["key"], "hidden-single-in-box");
    assert_eq!((&reason["values"]["house"], &step["houses"]), (&house, &json!([house])));
    assert_eq!(reason["values"]["digit"], place["digit"]);

    let (highlights, givens) = (solve.highlights(0).unwrap(), puzzle.givens());
    let mut explained = BTreeSet::from([solve.steps()[0].place()[0].cell]);
    for (blocker, blocked) in highlights.blockers {
        assert_eq!(json!(givens.get(blocker)), place["digit"]);
        assert!(blocked.iter().all(|cell| puzzle.shape().peers(blocker).contains(cell)));
        explained.extend(blocked);
    }
    let empty = highlights.houses[0].cells().into_iter().filter(|&it| givens.get(it).is_none());
    assert_eq!(explained, empty.collect());
}

#[test]
fn a_file_may_be_partial_and_brings_its_own_plurals() {
    let file = "\u{feff}language = pl\r\nbox = { $number-count ->\r\n [one] kwadrat\r\n *[few] kwadraty\r\n} { $number }\r\n    .in = w kwadracie { $number }\r\nnudge-in = { $houses-In }: { $houses }.\r\n";
    let tutor = Tutor::new().language(file.parse::<Phrasebook>().unwrap());
    let puzzle = puzzle(X_WING);
    let hint = tutor.hint(&puzzle, puzzle.givens()).unwrap();
    let (step, number) = (&hint.steps()[0], hint.steps()[0].houses()[0].number);
    assert_eq!(step.nudge(), format!("W kwadracie {number}: kwadrat {number}."));
    assert!(step.text().starts_with(&format!("In kwadrat {number}, the digit")));
}

#[test]
fn a_fault_in_a_file_is_named_with_its_line() {
    let deep = format!("is = {}", "{".repeat(100_000));
    for (line, cause) in [
        ("naked-singel = x", "did you mean `naked-single`?"),
        ("naked-single = { $cel }", "has no slot $cel; it has $cell"),
        ("naked-single = { $cell-genitive }", "the form `genitive`"),
        ("naked-single = { -term }", "neither a `$slot` nor text"),
        ("naked-single = { NUMBER($cell) }", "neither a `$slot` nor text"),
        ("naked-single = { { $x } }", "neither a `$slot` nor text"),
        ("naked-single = }", "Unbalanced"),
        ("naked-single =\n    .so = x", "has no text"),
        ("language = de", "comes twice"),
        (&deep, "brackets are open"),
    ] {
        let error =
            format!("language = sv\n\n{line}").parse::<Phrasebook>().unwrap_err().to_string();
        assert!(error.starts_with("line 3: ") && error.contains(cause), "{error}");
    }
    for text in ["", "language = Swedish", "{\"language\": \"sv\"}"] {
        assert!(text.parse::<Phrasebook>().unwrap_err().to_string().starts_with("line 1: "));
    }
}
