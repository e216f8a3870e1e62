//! What can be asked of one grid.

use serde::Deserialize;
use sudokusmith::pack::{Extra, ReadError, Record, Report};
use sudokusmith::render::{grid_svg, solution_svg, step_svg};
use sudokusmith::{Grid, Puzzle};

use crate::{Failure, shape, to_json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    Solve,
    Grade(Vec<Extra>),
    /// From this position, or else from the givens.
    Hint(Option<String>),
    Shape,
    Svg,
    SolutionSvg,
    StepSvg(usize),
}

/// The grid of an input that must hold just one.
pub fn only_grid(
    mut records: impl Iterator<Item = Result<Record, ReadError>>,
) -> Result<Grid, Failure> {
    // A grid is usually one line, and "line 1" would add nothing.
    let unreadable = |error: ReadError| match error.line() {
        1 => Failure::input(error.cause()),
        _ => Failure::input(error),
    };
    let mut next = || records.next().transpose().map_err(unreadable);
    match (next()?, next()?) {
        (Some(record), None) => Ok(record.grid().clone()),
        (Some(_), Some(_)) => Err(Failure::input("this is more than one puzzle")),
        (None, _) => Err(Failure::input("there is no puzzle in this text")),
    }
}

/// Answers a question, such as `"solve"` or `{"grade": ["minutes"]}`, with a report or a picture.
pub fn answer(grid: &Grid, question: &str) -> Result<String, Failure> {
    let question: serde_json::Value = serde_json::from_str(question).map_err(Failure::input)?;
    let report = match Question::deserialize(&question).map_err(Failure::input)? {
        Question::Solve => Report::solve(grid),
        Question::Grade(extras) => Report::grade(grid, &extras),
        Question::Hint(None) => Report::hint(grid, grid),
        Question::Hint(Some(cells)) => {
            let position = Grid::parse(cells.trim(), grid.shape())
                .map_err(|error| Failure::input(format_args!("position: {error}")))?;
            Report::hint(grid, &position)
        }
        Question::Shape => return Ok(to_json(&shape::describe(grid.shape()))),
        Question::Svg => return Ok(grid_svg(grid)),
        Question::SolutionSvg => return Ok(solution_svg(&solve(grid)?)),
        Question::StepSvg(index) => return draw_step(grid, index),
    };
    if report.message().is_some() { Err(failed(&report)) } else { Ok(to_json(&report)) }
}

fn failed(report: &Report) -> Failure {
    Failure::Puzzle(to_json(report))
}

fn solve(grid: &Grid) -> Result<Puzzle, Failure> {
    let report = Report::solve(grid);
    report.puzzle().cloned().ok_or_else(|| failed(&report))
}

fn draw_step(grid: &Grid, index: usize) -> Result<String, Failure> {
    let explanation = solve(grid)?.explain().map_err(|_| failed(&Report::grade(grid, &[])))?;
    step_svg(&explanation, index).ok_or_else(|| {
        let count = explanation.steps().len();
        Failure::input(format_args!("there is no step {index}: the {count} steps count from 0"))
    })
}
