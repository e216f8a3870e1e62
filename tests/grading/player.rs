//! The player's ladder: its order, its soundness on every shape, and its explanations.

use std::collections::BTreeSet;

use sudokusmith::{Generator, Ladder, Profile, Puzzle, Step, Symmetry, Technique, Tutor, Variant};

use super::replay::{Sheet, replay_on};
use super::tables::fixtures;

pub fn tutor() -> Tutor {
    Tutor::new().ladder(Ladder::Player)
}

pub fn place(technique: Technique) -> usize {
    Ladder::Player.techniques(Variant::Classic).position(|listed| listed == technique).unwrap()
}

/// Hard puzzles of one shape.
fn puzzles(size: usize, variant: Variant, count: u64) -> impl Iterator<Item = Puzzle> {
    let shape = Profile::new().size(size).variant(variant).symmetry(Symmetry::None);
    let profile = match size {
        4 => shape.minimal().set("rating", "1-9"),
        6..=9 => shape.minimal().set("rating", "3-8.4"),
        _ => shape.set("rating", "4-7.5"),
    };
    let generator = Generator::new(&profile.unwrap().resolve().unwrap(), "player");
    generator.batch(0..count).map(|made| made.unwrap().puzzle().clone())
}

/// Tries every step on offer wherever no single is, and tells which techniques were met.
fn try_all_steps(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let (mut sheet, mut met) = (Sheet::new(puzzle.givens()), BTreeSet::new());
    let hard_steps = replay_on(Ladder::Player, puzzle).steps().to_vec();
    for (number, step) in hard_steps.iter().enumerate() {
        if step.place().is_empty() && number > 0 && !hard_steps[number - 1].place().is_empty() {
            let offer =
                tutor().all_steps(puzzle, &sheet.as_position(puzzle.solution()), &[]).unwrap();
            offer.steps().iter().for_each(|option| sheet.clone().take(puzzle, option));
            met.extend(offer.steps().iter().map(Step::technique));
            assert!(offer.steps().is_sorted_by_key(|option| place(option.technique())), "{puzzle}");
        }
        sheet.take(puzzle, step);
    }
    met
}

#[test]
fn the_ladder_has_the_toolkits_of_the_levels() {
    let toolkits = [
        "full-house hidden-single",
        "",
        "naked-single",
        "pointing claiming naked-pair hidden-pair",
        "naked-triple hidden-triple x-wing skyscraper two-string-kite empty-rectangle",
        "xy-wing xyz-wing remote-pair w-wing unique-rectangle hidden-rectangle bug swordfish \
         naked-quad hidden-quad finned-x-wing simple-coloring",
        "jellyfish finned-swordfish finned-jellyfish x-chain xy-chain aic",
        "sue-de-coq als-xz grouped-aic als-xy-wing nishio cell-forcing-chain region-forcing-chain \
         dynamic-chain dynamic-plus-chain nested-chain",
    ];
    let expected = (1..).zip(toolkits).flat_map(|(level, names)| {
        names.split_whitespace().map(move |name| (name.parse::<Technique>().unwrap(), Some(level)))
    });
    assert!(
        Ladder::Player.techniques(Variant::Classic).map(|each| (each, each.toolkit())).eq(expected)
    );
    assert!(
        Ladder::Explainer
            .techniques(Variant::Classic)
            .eq(Technique::ALL[..=Technique::NestedChain as usize].iter().copied())
    );
    let least = |technique| *Ladder::Player.ratings(technique).unwrap().start();
    assert!(Ladder::Player.techniques(Variant::Classic).map(least).is_sorted());
}

#[test]
fn no_step_on_offer_removes_a_true_digit_on_any_shape() {
    for &variant in crate::grids::HOUSE_VARIANTS {
        let mut met = BTreeSet::new();
        for size in crate::grids::usual_sizes(variant) {
            let count = match size {
                ..=6 => 8,
                7 | 8 => 3,
                9 => 12,
                _ => 1,
            };
            met.extend(puzzles(size, variant, count).flat_map(|puzzle| try_all_steps(&puzzle)));
        }
        assert!(met.len() >= 20, "{variant}: {met:?}");
    }
}

#[test]
fn every_technique_below_nishio_is_met_and_is_sound() {
    let met: BTreeSet<_> = fixtures()
        .iter()
        .step_by(2)
        .filter(|row| row.rating.tenths() < 85)
        .flat_map(|row| try_all_steps(&row.puzzle))
        .collect();
    let wanted = Ladder::Player
        .techniques(Variant::Classic)
        .skip(3)
        .take_while(|&each| each != Technique::Nishio);
    assert_eq!(wanted.filter(|each| !met.contains(each)).collect::<Vec<_>>(), []);
}

/// A step is still to be had if `all_steps` lists one by its technique that does as much.
#[test]
fn an_explanation_has_whole_steps() {
    for row in fixtures().iter().filter(|row| (26..76).contains(&row.rating.tenths())).step_by(4) {
        let (puzzle, explanation) = (&row.puzzle, replay_on(Ladder::Player, &row.puzzle));
        for (number, step) in explanation.steps().iter().enumerate() {
            let (marks, technique) = (explanation.marks_before(number).to_grid(), step.technique());
            let offer = tutor().all_steps(puzzle, &marks, &[technique]).unwrap();
            let is_same =
                |other: &Step| (other.place(), other.remove()) == (step.place(), step.remove());
            let is_chain = step.text().contains("Eureka");
            assert!(offer.steps().iter().any(is_same) || is_chain, "{puzzle}: {}", step.text());
        }
    }
}

#[test]
fn long_chains_have_a_line_for_each_branch_and_one_in_eureka_notation() {
    let mut met = BTreeSet::new();
    for row in fixtures().iter().filter(|row| row.rating.tenths() > 70).step_by(6) {
        for ladder in Ladder::ALL {
            let explanation = Tutor::new().ladder(*ladder).explain(&row.puzzle).unwrap();
            for step in explanation.steps().iter().filter(|step| step.chain().len() > 8) {
                if step.technique() != Technique::SimpleColouring {
                    let lines: Vec<&str> = step.text().lines().collect();
                    let eureka =
                        lines.last().unwrap().strip_prefix("In Eureka notation: ").unwrap();
                    let branches = lines.iter().filter(|line| line.starts_with("If ")).count();
                    assert_eq!(eureka.split(" || ").count(), branches, "{}", step.text());
                    met.insert((*ladder, branches > 1));
                }
            }
        }
    }
    assert!(met.len() >= 3, "{met:?}");
}

#[test]
fn the_first_steps_are_those_of_the_whole_solve() {
    for row in fixtures().iter().filter(|row| row.rating.tenths() < 76).step_by(40) {
        for tutor in Ladder::ALL.iter().map(|&ladder| Tutor::new().ladder(ladder)) {
            let whole = tutor.explain(&row.puzzle).unwrap();
            for count in [0, 1, 20] {
                let first = tutor.first_steps(&row.puzzle, count).unwrap();
                assert_eq!(first.steps(), &whole.steps()[..count]);
            }
        }
    }
}
