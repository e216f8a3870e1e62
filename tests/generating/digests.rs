//! Seeds keep their puzzles, for each search, shape and symmetry, and under each number of a key.

use sha2::{Digest, Sha256};
use sudokusmith::pack::{Entry, Writer};

use super::generator;

fn digest(key_number: u32, settings: &str, count: u64) -> String {
    let mut lines = Vec::new();
    let mut writer = Writer::lines(&mut lines);
    for made in generator(settings, "golden").key_number(key_number).batch(0..count) {
        writer.write(&Entry::generated(&made.unwrap(), &[])).unwrap();
    }
    writer.finish().unwrap();
    Sha256::digest(lines)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn assert_unmoved(key_number: u32, table: &str) {
    let rows: Vec<Vec<&str>> = (table.lines())
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(rows.len() > 20);
    let moved =
        rows.iter().filter(|row| digest(key_number, row[0], row[1].parse().unwrap()) != row[2]);
    assert_eq!(moved.map(|row| row[0]).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn quick_requests_give_the_puzzles_of_the_first_release() {
    assert_unmoved(1, include_str!("../golden/digests.tsv"));
}

#[test]
#[ignore = "takes minutes"]
fn slow_requests_give_the_puzzles_of_the_first_release() {
    assert_unmoved(1, include_str!("../golden/digests-slow.tsv"));
}

#[test]
fn quick_requests_give_the_puzzles_of_the_second_release() {
    assert_unmoved(2, include_str!("../golden/engine-2.tsv"));
}

#[test]
#[ignore = "takes minutes"]
fn slow_requests_give_the_puzzles_of_the_second_release() {
    assert_unmoved(2, include_str!("../golden/engine-2-slow.tsv"));
}

#[test]
fn the_levels_of_other_shapes_keep_their_puzzles() {
    assert_unmoved(2, include_str!("../golden/shape-levels.tsv"));
}
