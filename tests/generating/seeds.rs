//! A puzzle depends on its seed, request and index, and on nothing else.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sudokusmith::{GenerateError, Generated, Generator};

use super::generator;

fn batch(generator: &Generator, indices: std::ops::Range<u64>) -> Vec<Generated> {
    generator.batch(indices).map(Result::unwrap).collect()
}

#[test]
fn threads_and_slices_change_nothing() {
    for (settings, count) in [
        ("beginner", 1500),
        ("hard", 40),
        ("require=x-wing", 3),
        ("size=4", 600),
        ("variant=jigsaw", 6),
    ] {
        let generator = generator(settings, "threads");
        let whole = batch(&generator.clone().threads(1), 0..count);
        for threads in [2, 7] {
            let generator = generator.clone().threads(threads);
            let halves = [batch(&generator, 0..count / 2), batch(&generator, count / 2..count)];
            assert_eq!(halves.concat(), whole, "{settings}");
        }
        assert_eq!(generator.puzzle(count - 1).as_ref(), Ok(&whole[count as usize - 1]));
    }
}

#[test]
fn the_ends_of_the_index_range() {
    let generator = generator("beginner", "ends");
    for empty in [0..0, 5..5, u64::MAX..u64::MAX, std::ops::Range { start: 9, end: 2 }] {
        assert_eq!(generator.batch(empty).count(), 0);
    }
    assert_eq!(generator.puzzle(u64::MAX).unwrap().index(), u64::MAX);
    assert_eq!(batch(&generator, u64::MAX - 2..u64::MAX).len(), 2);
    assert_eq!(super::generator("size=6", "").puzzle(u64::MAX), Err(GenerateError::TooFar));
}

#[test]
fn other_seeds_and_requests_draw_other_grids_and_equal_requests_the_same() {
    let solution =
        |settings, seed| generator(settings, seed).puzzle(0).unwrap().puzzle().solution().clone();
    let calls = [
        ("easy", "1"),
        ("easy", "01"),
        ("easy", ""),
        ("easy clues=30-35", "1"),
        ("easy symmetry=flip", "1"),
    ];
    assert_eq!(
        calls.map(|(settings, seed)| solution(settings, seed)).iter().collect::<HashSet<_>>().len(),
        calls.len()
    );
    assert_eq!(solution("EASY", "1"), solution("rating=1.3-1.5 clues=30-36 size=9", "1"));
}

#[test]
fn the_attempt_limit_moves_no_puzzle() {
    let generator = generator("require=x-wing", "limit");
    let (mut found, mut missed) = (0, 0);
    for index in 0..12 {
        match generator.clone().max_attempts(4).threads(3).batch(index..index + 1).next().unwrap() {
            Ok(made) => found += usize::from(made == generator.puzzle(index).unwrap()),
            Err(GenerateError::GaveUp { index: at, attempts: 4, .. }) => {
                missed += usize::from(at == index)
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(found > 0 && missed > 0 && found + missed == 12, "{found} and {missed}");
}

#[test]
fn a_hopeless_search_says_what_to_loosen_and_ends_the_batch() {
    for attempts in [0, 50] {
        let results: Vec<_> =
            generator("rating=6.6 clues=72-77", "").max_attempts(attempts).batch(0..3).collect();
        let [Err(error)] = &results[..] else { panic!("{results:?}") };
        assert!(error.to_string().contains("allow fewer clues than 72"), "{error}");
    }
}

#[test]
fn a_cancelled_search_ends() {
    let generator = generator("rating=6.6 clues=72-77", "").max_attempts(u64::MAX).threads(3);
    let flag = Arc::new(AtomicBool::new(false));
    let mut batch = generator.cancel_on(flag.clone()).batch(0..5);
    let search = std::thread::spawn(move || batch.next());
    flag.store(true, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(search.join().unwrap(), Some(Err(GenerateError::Cancelled)));
}

#[test]
fn small_grids_do_not_repeat_and_run_out() {
    // Each of the 288 grids of size 4 has 16 ways to lose a cell.
    let mut results: Vec<_> =
        generator("size=4 clues=15 symmetry=none", "").batch(0..10_000).collect();
    let Some(Err(GenerateError::Exhausted { found, .. })) = results.pop() else { panic!("no end") };
    let distinct: HashSet<_> =
        results.iter().map(|made| made.as_ref().unwrap().puzzle().to_string()).collect();
    assert_eq!((distinct.len(), results.len()), (found as usize, found as usize));
    assert!((4590..=288 * 16).contains(&found), "{found}");
}
