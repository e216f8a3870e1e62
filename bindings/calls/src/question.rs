//! What can be asked of one grid.

use serde::Deserialize;
use sudokusmith::pack::{Extra, Report, givens_json};
use sudokusmith::render::{Backdrop, Picture, step_svg};
use sudokusmith::{Grid, Ladder, Phrasebook, Symbols, Technique, Tutor};

use crate::{Failure, Reading, shape, symbols, to_json};

/// The options are the command's flags. Null stands for a flag not given.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    ask: Ask,
    symbols: Option<String>,
    ladder: Option<Ladder>,
    position: Option<String>,
    only: Option<Vec<Technique>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ask {
    Solve,
    Grade(Vec<Extra>),
    Explain,
    Hint,
    /// Each step with its `title` and its `argument`.
    StagedHint,
    AllSteps,
    Givens,
    Shape,
    Backdrop,
    Candidates,
    Conflicts,
    Svg,
    SolutionSvg,
    /// Of all the steps on offer, or else of the hint from a position, or else of the solve.
    StepSvg {
        index: usize,
        all: bool,
    },
}

/// Answers a question, such as `{"ask": "hint", "ladder": "player"}`, with a report or a picture.
pub fn answer(
    reading: &impl Reading,
    question: &str,
    language: Option<Phrasebook>,
) -> Result<String, Failure> {
    let question: serde_json::Value = serde_json::from_str(question).map_err(Failure::input)?;
    let Question { ask, symbols: named, ladder, position, only } =
        Question::deserialize(&question).map_err(Failure::input)?;
    let symbols = symbols(named.as_deref())?;
    let grid = &reading.puzzle(symbols)?;
    symbols.check(grid.shape().size()).map_err(Failure::input)?;
    let position = position.map(|text| played_on(grid, reading, &text, symbols)).transpose()?;
    let start = position.as_ref().unwrap_or(grid);
    let tutor = Tutor::new().symbols(symbols).language(language.clone().unwrap_or_default());
    let tutor = ladder.into_iter().fold(tutor, Tutor::ladder);
    let only = only.unwrap_or_default();
    tutor.check(&only).map_err(Failure::input)?;

    let hint = || Report::of_steps(grid, |puzzle| tutor.hint(puzzle, start));
    let all_steps = || Report::of_steps(grid, |puzzle| tutor.all_steps(puzzle, start, &only));
    let report = match ask {
        Ask::Solve => Report::solve(grid),
        Ask::Grade(extras) => {
            let extras = Vec::from_iter(extras.iter().map(|it| it.on(ladder.unwrap_or_default())));
            Report::grade(grid, &extras).worded(symbols, language.as_ref())
        }
        Ask::Explain => Report::explain(grid, &tutor),
        Ask::Hint => hint(),
        Ask::StagedHint => return staged(&hint().in_symbols(symbols)),
        Ask::AllSteps => all_steps(),
        Ask::Givens => return Ok(givens_json(grid)),
        Ask::Backdrop => return Ok(to_json(&Backdrop::of(grid.shape()))),
        Ask::Shape => {
            return Ok(to_json(&shape::describe(grid.shape(), &language.unwrap_or_default())));
        }
        Ask::Candidates => return Ok(to_json(&shape::candidates(grid))),
        Ask::Conflicts => return Ok(to_json(&grid.conflicts())),
        Ask::Svg => return Ok(Picture::of_grid(grid, &symbols).map_err(Failure::input)?.to_svg()),
        Ask::SolutionSvg => {
            let report = Report::solve(grid).in_symbols(symbols);
            let puzzle = report.puzzle().ok_or_else(|| failed(&report))?;
            return Ok(Picture::of_solution(puzzle, &symbols).map_err(Failure::input)?.to_svg());
        }
        Ask::StepSvg { index, all } if all || !only.is_empty() => {
            return draw(&all_steps().in_symbols(symbols), index);
        }
        Ask::StepSvg { index, .. } if position.is_some() => {
            return draw(&hint().in_symbols(symbols), index);
        }
        Ask::StepSvg { index, .. } => {
            let count = index.saturating_add(1);
            let report = Report::of_steps(grid, |puzzle| Ok(tutor.first_steps(puzzle, count)?));
            return draw(&report.in_symbols(symbols), index);
        }
    };
    let report = report.in_symbols(symbols);
    if report.message().is_some() { Err(failed(&report)) } else { Ok(to_json(&report)) }
}

/// The position under the puzzle's rules. Bare cells need no reader, which might take a line of
/// blanks for a frame.
fn played_on(
    puzzle: &Grid,
    reading: &impl Reading,
    text: &str,
    symbols: Symbols,
) -> Result<Grid, Failure> {
    let cells = Grid::parse(text.trim(), puzzle.shape()).ok().filter(|_| symbols.are_usual());
    let position = cells.map_or_else(|| reading.position(text, symbols), Ok);
    let played = position.and_then(|grid| grid.under(puzzle.shape()).map_err(Failure::input));
    played.map_err(|failure| match failure {
        Failure::Input(cause) => Failure::input(format_args!("position: {cause}")),
        other => other,
    })
}

fn failed(report: &Report) -> Failure {
    Failure::Puzzle(to_json(report))
}

fn staged(report: &Report) -> Result<String, Failure> {
    let explanation = report.explanation().ok_or_else(|| failed(report))?;
    let steps = explanation.steps().iter().enumerate().map(|(index, step)| {
        let mut fields = serde_json::json!(step);
        fields["title"] = explanation.phrasebook().name(step.technique()).into();
        fields["argument"] = explanation.argument(index).into();
        fields
    });
    Ok(to_json(&Vec::from_iter(steps)))
}

fn draw(report: &Report, index: usize) -> Result<String, Failure> {
    let explanation = report.explanation().ok_or_else(|| failed(report))?;
    step_svg(explanation, index).ok_or_else(|| {
        let count = explanation.steps().len();
        Failure::input(format_args!("there is no step {index}: the {count} steps count from 0"))
    })
}
