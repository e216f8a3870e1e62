//! Lists of every step on offer end, stay small, and say truly what they may lack.

use std::collections::BTreeSet;

use sudokusmith::{Explanation, Ladder, Mark, Step, Technique, Tutor};

use super::crowded::{QUESTIONS, positions};

fn of(list: &Explanation, technique: Technique) -> Vec<&Step> {
    list.steps().iter().filter(|step| step.technique() == technique).collect()
}

#[test]
fn a_list_is_sound_and_bounded_on_any_position() {
    let mut cut = BTreeSet::<Technique>::new();
    for (name, puzzle, position) in positions() {
        let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
        for (ladder, only) in QUESTIONS {
            let list = Tutor::new().ladder(ladder).all_steps(&puzzle, &position, only).unwrap();
            let bytes = serde_json::to_string(list.steps()).unwrap().len();
            assert!(bytes > 100 && bytes < 24_000_000, "{name}: {bytes}");
            for step in list.steps() {
                assert!(step.place().iter().all(is_true) && !step.remove().iter().any(is_true));
            }
            cut.extend(list.incomplete());
        }
    }
    assert!(cut.contains(&Technique::AlsXyWing), "{cut:?}");
}

#[test]
fn a_technique_that_is_not_named_as_cut_has_all_its_steps() {
    let (_, puzzle, position) = positions().swap_remove(2);
    let tutor = Tutor::new().ladder(Ladder::Player);
    let list = tutor.all_steps(&puzzle, &position, &[]).unwrap();
    assert!(list.incomplete().contains(&Technique::AlsXyWing));
    assert!(of(&list, Technique::AlsXyWing).len() > 100);
    let techniques = Ladder::Player.techniques(puzzle.shape().rules());
    for technique in techniques.take_while(|&technique| technique != Technique::Nishio) {
        let alone = tutor.all_steps(&puzzle, &position, &[technique]).unwrap();
        if !list.incomplete().contains(&technique) {
            assert_eq!(alone.incomplete(), []);
            assert_eq!(of(&alone, technique), of(&list, technique), "{technique}");
        }
    }
}
