//! Mark: the search for rules that are marked on cells, such as by lines or dots.
//!
//! An attempt draws constraints with a solution that keeps them. It adds givens and further
//! constraints where the grader gets stuck, until the puzzle is no harder than asked. Then it takes
//! out whatever can be spared, givens first, so that the rule carries the puzzle. If that is still
//! too easy, it tries small changes and keeps those that make it harder. No step assumes that there
//! is only one solution, so a finished solve proves it.

mod canvas;
mod gauge;
mod revise;
mod studio;

pub(crate) use self::canvas::Scatter;
use self::gauge::Gauge;
use self::revise::Reviser;
use self::studio::Studio;
use super::lay::Laying;
use crate::generate::{Found, Meter, Request, Span};
use crate::grade::{Difficulty, Technique};
use crate::grid::{Digit, MAX_SIZE, Shape};
use crate::solve::Random;

#[derive(Debug)]
pub(crate) struct Marking;

impl Laying for Marking {
    fn usual_clues(&self, band: Difficulty, size: usize) -> Span<usize> {
        let [min, max] = match band {
            Difficulty::Beginner => [16, 36],
            Difficulty::Easy => [8, 30],
            Difficulty::Medium => [0, 24],
            _ => [0, 20],
        };
        let area = size.min(MAX_SIZE).pow(2);
        Span { min: min * area / 81, max: (max * area).div_ceil(81) }
    }

    fn needed_clues(&self, band: Difficulty, request: &Request) -> Span<usize> {
        let usual = self.usual_clues(band, request.size);
        if band < Difficulty::Hard { usual } else { Span { max: most_givens(request), ..usual } }
    }

    fn run(
        &self,
        request: &Request,
        (shape, digits): (&Shape, &[Digit]),
        random: Random,
        meter: &Meter,
    ) -> Option<Found> {
        let (mut studio, gauge) =
            (Studio::new(request, shape, random, meter), Gauge::new(request, meter));
        let draft = studio.first_draft(digits);
        let draft = Reviser::new(studio, &gauge, draft, clues(request))?.finish()?;
        gauge.confirm(&draft, shape)
    }
}

/// From level 4 up, and in the bands that match.
fn most_givens(request: &Request) -> usize {
    let of_rules = request.variant.variants().filter_map(|rule| rule.rule().scatter());
    let of_81 = of_rules.map(|scatter| scatter.most_givens).min().unwrap_or_default();
    (of_81 * request.size.min(MAX_SIZE).pow(2)).div_ceil(81)
}

fn clues(request: &Request) -> Span<usize> {
    let is_easy = request.hardest_step().max < Technique::Pointing.base();
    match request.clues {
        None if !is_easy => {
            request.with_room_for_givens(Span { min: 0, max: most_givens(request) })
        }
        _ => request.clue_span(),
    }
}
