//! Ratings, grades, steps and hints.

use std::ops::RangeInclusive;

use sudokusmith::{
    Difficulty, Explanation, Grade, Grid, HintError, LimitReached, Link, Mark, PencilMarks, Rating,
    RatingError, Square, Step, Technique,
};

use super::samples::{Outcome, SOLUTION, puzzle, starting_with};

#[test]
fn ratings() -> Outcome {
    const X_WING: Rating = Rating::from_tenths(32);
    const TENTHS: u8 = X_WING.tenths();
    assert_eq!((TENTHS, f64::from(X_WING), X_WING.to_string()), (32, 3.2, "3.2".to_owned()));
    assert_eq!(["3.2".parse::<Rating>()?, serde_json::from_str("3.2")?], [X_WING; 2]);
    assert_eq!(serde_json::to_string(&X_WING)?, "3.2");
    assert_eq!((X_WING.difficulty(), Rating::default().tenths()), (Difficulty::Hard, 0));

    let word: Result<Rating, RatingError> = "hard".parse();
    assert!(word.is_err());
    Ok(())
}

#[test]
fn what_bands_and_techniques_are_worth() {
    const BAND: RangeInclusive<Rating> = Difficulty::Hard.ratings();
    const WORTH: RangeInclusive<Rating> = Technique::HiddenSingle.ratings();
    const SUMMARY: &str = Technique::HiddenSingle.summary();
    assert_eq!(BAND, Rating::from_tenths(26)..=Rating::from_tenths(41));
    assert_eq!(WORTH, Rating::from_tenths(12)..=Rating::from_tenths(15));
    let sentences: [&'static str; 2] = [SUMMARY, Difficulty::Hard.description()];
    assert!(!sentences.contains(&""));
}

#[test]
fn grades() -> Outcome {
    let grade: Result<Grade, LimitReached> = puzzle().grade();
    let grade = grade?;
    assert_eq!((grade.rating(), grade.difficulty()), ("1.2".parse()?, Difficulty::Beginner));
    assert_eq!(grade.hardest(), Some(Technique::HiddenSingle));
    let used: Vec<(Technique, u32)> = grade.techniques().collect();
    assert_eq!(used, [(Technique::FullHouse, 21), (Technique::HiddenSingle, 30)]);
    assert_eq!(puzzle().minutes(), Some(3.8_f64));
    Ok(())
}

/// No quick puzzle reaches the grader's limit, so these only have to compile.
const _: fn(&LimitReached) -> Rating = LimitReached::at_least;
const _: [fn(LimitReached) -> HintError; 2] = [HintError::Limit, HintError::from];

#[test]
fn explanations() -> Outcome {
    let explanation: Result<Explanation, LimitReached> = puzzle().explain();
    let explanation = explanation?;
    let steps: &[Step] = explanation.steps();
    assert_eq!(steps.len(), 51);
    let start: PencilMarks = explanation.marks_before(0);
    assert_eq!((start.grid(), start.candidates(1, 3)), (puzzle().givens(), vec![1_u8, 2, 4]));
    assert_eq!(explanation.marks_before(steps.len()).grid().to_string(), SOLUTION);
    Ok(())
}

#[test]
fn steps() -> Outcome {
    let pack: serde_json::Value = include_str!("../files/steps.json").parse()?;
    let stored = &pack["puzzles"][0]["steps"];
    let steps: Vec<Step> = serde_json::from_value(stored.clone())?;
    assert_eq!(&serde_json::to_value(&steps)?, stored);

    let mark = |&Mark { row, col, digit, .. }: &Mark| -> [u8; 3] { [row, col, digit] };
    let square = |&Square { row, col, .. }: &Square| -> [u8; 2] { [row, col] };
    let step = steps.iter().find(|step| !step.chain().is_empty()).unwrap();
    let Link { from, to, strong, .. } = step.chain()[0];
    assert_eq!((step.technique(), step.rating()), (Technique::Skyscraper, "6.6".parse()?));
    assert_eq!((mark(&from), mark(&to), strong), ([1, 6, 7], [2, 5, 7], false));
    assert_eq!((step.place(), mark(&step.remove()[0])), (&[][..], [1, 6, 7]));
    assert_eq!((square(&step.cells()[0]), mark(&step.candidates()[0])), ([1, 6], [1, 6, 7]));
    assert!(step.text().ends_with('.'));
    assert_eq!(mark(&steps[0].place()[0]), [1, 3, 9]);
    Ok(())
}

#[test]
fn hints() -> Outcome {
    let position: Grid = format!("53.{}", &SOLUTION[3..]).parse()?;
    let hint: Explanation = puzzle().hint(&position)?;
    assert_eq!(hint.steps()[0].place()[0].digit, 4);

    let wrong = puzzle().hint(&starting_with("531"));
    assert_eq!(wrong, Err(HintError::WrongCells(vec!["r1c3".to_owned()])));
    assert_eq!(puzzle().hint(&".".repeat(16).parse()?), Err(HintError::OtherShape));
    Ok(())
}
