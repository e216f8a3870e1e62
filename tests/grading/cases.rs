//! The player's ladder against HoDoKu's regression library.

use std::collections::BTreeSet;

use sudokusmith::{Grid, Mark, Shape, Technique, Tutor};

use super::tables::rows;
use crate::reference::shared;

fn name(mark: &Mark) -> String {
    format!("r{}c{}-{}", mark.cell.row, mark.cell.col, mark.digit)
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_case_is_found() {
    let (table, mut missed, mut count) = (shared("data/technique-cases.tsv"), Vec::new(), 0);
    for row in rows(&table) {
        let technique: Technique = row[0].parse().unwrap();
        let marks = Grid::parse_marks(row[2], &Shape::CLASSIC).unwrap();
        let puzzle = marks.solve().unwrap();
        let offer = Tutor::new().all_steps(&puzzle, &marks, &[technique]).unwrap();
        let listed: BTreeSet<String> = row[3].split(',').map(String::from).collect();
        let is_chain = ["chain", "aic"].iter().any(|ending| row[0].ends_with(ending));
        let is_found = offer.steps().iter().any(|step| {
            let removed: BTreeSet<String> = step.remove().iter().map(name).collect();
            if is_chain { !listed.is_disjoint(&removed) } else { listed.is_subset(&removed) }
        });
        missed.extend((!is_found).then(|| format!("{} {} {}", row[0], row[1], row[3])));
        count += 1;
    }
    assert!(count > 400);
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
