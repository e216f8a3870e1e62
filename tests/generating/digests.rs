//! Seeds keep their puzzles, for each search, shape and symmetry, and under each number of a key.

use sha2::{Digest, Sha256};
use sudokusmith::Variant;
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

/// A row for each of these, with the digest of so many puzzles.
fn pin(file: &str, requests: impl Iterator<Item = (String, u64)>) {
    let row = |(settings, count): (String, u64)| {
        format!("{settings}\t{count}\t{}\n", digest(0, &settings, count))
    };
    super::golden::assert_pinned(file, &String::from_iter(requests.map(row)));
}

/// The rules and boards that came with pack version 3.
fn further_shapes() -> impl Iterator<Item = String> {
    let rules = Variant::ALL.iter().skip_while(|&&rule| rule != Variant::Thermo);
    let boards = ["size=10", "size=25", "size=5 variant=jigsaw", "size=7 variant=jigsaw"];
    let mixes = ["variant=killer+thermo", "variant=diagonal+arrow+xv", "size=6 variant=renban"];
    rules
        .map(|rule| format!("variant={rule}"))
        .chain(boards.into_iter().chain(mixes).map(String::from))
}

#[test]
fn quick_requests_give_the_puzzles_of_the_third_release() {
    let [givens, solution] = [("givens", "3.12.4"), ("solution", "..1..........57")]
        .map(|(name, start)| format!("{name}={start:.<81}"));
    let searches = ["3", "hard", "clues=23", "variant=killer", "variant=jigsaw", "variant=thermo"];
    let wished = searches.map(|search| format!("{search} {givens} {solution}"));
    let shapes = further_shapes().flat_map(|shape| [format!("1 {shape}"), shape]);
    pin("tests/golden/third-release.tsv", shapes.chain(wished).map(|settings| (settings, 2)));
}

#[test]
#[ignore = "takes a minute"]
fn slow_requests_give_the_puzzles_of_the_third_release() {
    let targets = ["2", "3", "4", "5", "6", "easy", "hard"];
    let all = further_shapes().flat_map(|shape| targets.map(|target| format!("{target} {shape}")));
    let possible = all.filter(|settings| super::resolve(settings).is_ok());
    pin("tests/golden/third-release-slow.tsv", possible.map(|settings| (settings, 1)));
}
