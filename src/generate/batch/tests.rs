//! Giving up by work, with a limit far below the usual one.

use super::job::Job;
use super::pending::Limit;
use super::{Batch, GenerateError, Generated};
use crate::generate::planner::{KeyNumbers, Planner, Terms};
use crate::generate::request::Profile;

/// A twentieth of a second.
const WORK: u64 = 50_000_000;

fn job(settings: &str, work: u64, threads: usize) -> Job {
    let mut pairs = settings.split(' ').map(|pair| pair.split_once('=').unwrap());
    let profile = pairs.try_fold(Profile::new(), |profile, (name, text)| profile.set(name, text));
    let request = profile.unwrap().resolve().unwrap();
    let planner = Planner::new(&request, "work", KeyNumbers::of(&request, false).usual).into();
    let limit = Some(Limit { attempts: u64::MAX, work });
    Job { request, is_dated: false, planner, limit, threads, cancel: None }
}

fn first(job: Job) -> Result<Generated, GenerateError> {
    Batch::new(job, 0..=0).make_next()
}

#[test]
fn a_hopeless_search_gives_up_at_the_same_attempt_on_any_threads() {
    for settings in [
        "rating=1-11 clues=17 symmetry=none",
        "rating=6.6 clues=76",
        "rating=11",
        "difficulty=beginner minutes=100-120",
        "size=6 variant=jigsaw rating=11",
        "variant=diagonal difficulty=beginner symmetry=none minimal=true clues=40",
        "size=16 variant=diagonal rating=11",
        "size=16 minimal=true clues=200",
        "level=8 clues=60",
    ] {
        let [alone, together] = [1, 3].map(|threads| first(job(settings, WORK, threads)));
        assert!(matches!(alone, Err(GenerateError::GaveUp { attempts: 1.., .. })), "{settings}");
        assert_eq!(alone, together, "{settings}");
    }
}

#[test]
fn a_puzzle_is_found_with_exactly_its_work_and_not_with_less() {
    let terms = Terms { allowance: u64::MAX, threads: 1, is_wanted: &|| true };
    for settings in ["rating=7.6-9", "require=x-wing", "size=8 minimal=true", "variant=windoku"] {
        let unlimited = job(settings, u64::MAX, 1);
        let mut work = 0;
        for number in 0.. {
            let attempt = unlimited.planner.attempt(0, number, &terms);
            work += attempt.work;
            if attempt.found.is_some() {
                break;
            }
        }
        assert_eq!(first(job(settings, work, 2)), first(unlimited), "{settings}");
        for less in [work - 1, work / 2, 0] {
            assert!(first(job(settings, less, 2)).is_err(), "{settings}");
        }
    }
}
