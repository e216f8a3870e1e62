//! Skyscraper and two-string kite.
//!
//! Two lines each have only two places for a digit. One place of each, its *foot*, lies in a third
//! house, so at most one foot is the digit. At least one of the other two places, the *tips*, is.

use crate::grade::{Account, Finds, Flow, Reason, Technique, reason};
use crate::grid::{
    Candidate, Cell, Choice, Digit, DigitSet, Geometry, HouseId, HouseKind, Position, Set,
};

/// Two parallel lines, with their feet in one crossing line.
pub(crate) fn skyscraper<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    use HouseKind::{Column, Row};
    find(at, finds, Technique::Skyscraper, &[[Row, Column, Row], [Column, Row, Column]])
}

/// A row and a column, with their feet in one box.
pub(crate) fn kite<G: Geometry>(at: &Position<G>, finds: &mut Finds) -> Flow {
    use HouseKind::{Box, Column, Row};
    find(at, finds, Technique::TwoStringKite, &[[Column, Box, Row]])
}

/// A layout is the kinds of the first line, of the house with the feet, and of the second line.
fn find<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    layouts: &[[HouseKind; 3]],
) -> Flow {
    let geometry = at.geometry;
    for digit in finds.memory.straying_digits(at).iter() {
        for &[first_kind, joint_kind, second_kind] in layouts {
            for (first, [foot, tip]) in at.strong_links(digit, first_kind) {
                let joints = geometry.houses_of(foot, joint_kind);
                let feet = joints.flat_map(|joint| {
                    at.places_in(joint, digit).without(foot).iter().map(move |it| (joint, it))
                });
                let seconds = |(joint, foot)| {
                    at.geometry.houses_of(foot, second_kind).map(move |it| (joint, foot, it))
                };
                for (joint, other_foot, second) in feet.flat_map(seconds) {
                    let tips = at.places_in(second, digit).without(other_foot);
                    let Some(other_tip) = tips.only().filter(|_| first < second) else { continue };
                    let path = [tip, foot, other_foot, other_tip];
                    // Tips that share a house make an easier pattern, such as an X-wing.
                    let is_plain = geometry.house_of(tip, joint_kind)
                        == geometry.house_of(other_tip, joint_kind);
                    if G::Cells::of(path).len() == 4 && !is_plain {
                        offer(at, finds, technique, digit, path, [first, joint, second])?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn offer<G: Geometry>(
    at: &Position<G>,
    finds: &mut Finds,
    technique: Technique,
    digit: Digit,
    path: [Cell; 4],
    [first, joint, second]: [HouseId; 3],
) -> Flow {
    let (tips, feet) = (G::Cells::of([path[0], path[3]]), G::Cells::of([path[1], path[2]]));
    let victims = at.among(at.geometry.common_peers(tips), DigitSet::single(digit));
    finds.remove(technique, victims, || {
        let ending = Reason::one_of(tips, digit);
        let reason = reason!("turbot", digit, first, second, feet, joint, ending);
        Account::along(reason, &path.map(|cell| Candidate::new(cell, digit)))
            .proving_one_of(at.among(tips, DigitSet::single(digit)))
            .showing([first, second])
            .relying_on([first, second].map(|line| Choice::House(line, digit)))
    })
}
