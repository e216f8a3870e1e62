//! Pictures of an explanation's steps.

use std::collections::BTreeSet;

use sudokusmith::render::step_svg;
use sudokusmith::{Explanation, Grid, Ladder, Mark, Technique, Tutor};

use super::fixtures::every_shape;
use super::svg::{Picture, cells, number};
use crate::grids::{at, values};

const CHAIN_COLOUR: &str = "#1864ab";
/// Needs chains.
const HARD: &str =
    ".......1.49.......7.68.3...5.72...63.3......9...5..1..6....5.2....1....5.5..79.31";

type Candidate = (usize, usize, u8);

fn candidates(marks: &[Mark]) -> BTreeSet<Candidate> {
    marks
        .iter()
        .map(|mark| (mark.cell.row.into(), mark.cell.col.into(), mark.digit.value()))
        .collect()
}

/// The pencil marks drawn, with their places.
fn pencilled(picture: &Picture) -> Vec<(Candidate, (f32, f32))> {
    let small = picture.texts().filter(|&(_, text)| number(text, "font-size") == 14.0);
    let mark = |((row, col), text): ((f32, f32), roxmltree::Node)| {
        let digit = u8::from_str_radix(text.text().unwrap(), 26).unwrap();
        ((row as usize + 1, col as usize + 1, digit), (row, col))
    };
    small.map(mark).collect()
}

fn assert_drawn(explanation: &Explanation, index: usize) {
    let (step, marks) = (&explanation.steps()[index], explanation.marks_before(index));
    let (size, svg) = (marks.grid().shape().size(), step_svg(explanation, index).unwrap());
    let picture = Picture::new(&svg, size);
    let drawn = pencilled(&picture);
    let in_cell = |(row, col)| {
        let digits = values(marks.candidates(at(row + 1, col + 1))).into_iter();
        digits.map(move |digit| (row + 1, col + 1, digit))
    };
    assert!(drawn.iter().map(|&(mark, _)| mark).eq(cells(size).flat_map(in_cell)));

    let nearest = |(row, col): (f32, f32)| {
        let distance = |at: (f32, f32)| (at.0 - row).hypot(at.1 - col);
        drawn.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).unwrap().0
    };
    let badged = |colour| {
        let centre = |disc: &Vec<(f32, f32)>| (disc[0].0, disc[0].1.midpoint(disc[8].1));
        let centres = picture.painted("fill", colour).iter().map(centre).collect::<Vec<_>>();
        centres.into_iter().filter(|at| at.0 < size as f32).map(nearest).collect::<BTreeSet<_>>()
    };
    assert_eq!(badged("#8ce09a"), candidates(step.place()));
    assert_eq!(badged("#ffb8b0"), candidates(step.remove()));
    let highlights = explanation.highlights(index).unwrap();
    let mut shown = &candidates(step.place()) | &candidates(step.remove());
    for ((_, part), colour) in highlights.parts.iter().zip(["#ffb84d", "#d0b0ff", "#66d9d0"]) {
        assert_eq!(badged(colour), &candidates(part) - &shown);
        shown.extend(candidates(part));
    }
    assert!(badged("#a9d1f7").is_superset(&(&candidates(step.candidates()) - &shown)));

    // Each tint has a darker one for shaded cells.
    let [pattern, victims, houses] =
        [["#fff3bf", "#e0d5a8"], ["#ffe9e6", "#e0ccca"], ["#e0eefa", "#c4d1db"]].map(|tints| {
            let cells = tints.into_iter().flat_map(|tint| picture.tinted(tint));
            cells.filter(|cell| cell.0 < size).collect::<BTreeSet<_>>()
        });
    let cell = |row: u8, col: u8| (usize::from(row - 1), usize::from(col - 1));
    for mark in step.candidates().iter().filter(|mark| !step.remove().contains(mark)) {
        assert!(pattern.contains(&cell(mark.cell.row, mark.cell.col)));
    }
    let losers: BTreeSet<_> =
        step.remove().iter().map(|mark| cell(mark.cell.row, mark.cell.col)).collect();
    assert_eq!(victims, &losers - &pattern);
    let named = highlights.houses.iter().inspect(|house| {
        let is_fish = step.text().starts_with("In rows") || step.text().starts_with("In columns");
        assert!(is_fish || step.text().contains(&house.to_string()), "{house}: {}", step.text());
    });
    let named: BTreeSet<_> =
        named.flat_map(|house| house.cells()).map(|at| cell(at.row, at.col)).collect();
    assert_eq!(houses, &(&named - &pattern) - &victims);

    let shafts =
        picture.tagged("path").filter(|path| path.attribute("stroke") == Some(CHAIN_COLOUR));
    let solid = shafts.map(|shaft| !shaft.has_attribute("stroke-dasharray"));
    assert!(solid.take(step.chain().len()).eq(step.chain().iter().map(|link| link.strong)));
    for (head, link) in picture.painted("fill", CHAIN_COLOUR).iter().zip(step.chain()) {
        // An arrow's tip stops at the badge, about its own length short of the mark.
        let neck = (head[1].0.midpoint(head[2].0), head[1].1.midpoint(head[2].1));
        let target = nearest((2.0 * head[0].0 - neck.0, 2.0 * head[0].1 - neck.1));
        assert_eq!(BTreeSet::from([target]), candidates(&[link.to]));
    }

    let below = picture.texts().filter(|((row, _), _)| *row > size as f32);
    let words: Vec<_> = below.map(|(_, text)| text.text().unwrap()).collect();
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    assert!(letters(&words.concat()).ends_with(&letters(step.text())), "{words:?}");
}

#[test]
fn every_step_of_a_hard_solve_is_drawn() {
    let explanation = HARD.parse::<Grid>().unwrap().solve().unwrap().explain().unwrap();
    assert!(explanation.steps().iter().any(|step| !step.chain().is_empty()));
    (0..explanation.steps().len()).for_each(|index| assert_drawn(&explanation, index));
    assert_eq!(step_svg(&explanation, explanation.steps().len()), None);
}

#[test]
fn a_step_is_drawn_in_every_shape() {
    for puzzle in every_shape() {
        assert_drawn(&puzzle.explain().unwrap(), 1);
    }
}

#[test]
fn every_technique_on_offer_is_drawn_with_its_parts_and_groups() {
    let (puzzle, tutor) = (HARD.parse::<Grid>().unwrap().solve().unwrap(), Tutor::new());
    let solve = tutor.clone().ladder(Ladder::Player).explain(&puzzle).unwrap();
    let mut met = BTreeSet::new();
    for number in (0..solve.steps().len()).step_by(4) {
        let offer = tutor.all_steps(&puzzle, &solve.marks_before(number).to_grid(), &[]).unwrap();
        for (index, step) in offer.steps().iter().enumerate() {
            if met.insert(step.technique()) {
                assert_drawn(&offer, index);
                let has_groups = !offer.highlights(index).unwrap().groups.is_empty();
                assert!(has_groups || step.technique() != Technique::GroupedAic);
            }
        }
    }
    let wanted = [Technique::FinnedSwordfish, Technique::GroupedAic, Technique::AlsXyWing];
    assert!(met.is_superset(&wanted.into()), "{met:?}");
}
