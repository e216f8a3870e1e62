//! Cycles of levels and difficulties, calendars, and the number in a key.

use std::collections::HashSet;

use sudokusmith::pack::Header;
use sudokusmith::{Date, Difficulty, GenerateError, Generated, Generator, Profile};

use super::{generator, make, resolve};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn a_list_or_range_is_taken_in_turn_whatever_the_slice() {
    let made = make("level=2,2,4-5", 12);
    let levels: Vec<_> = made.iter().map(|made| made.puzzle().level()).collect();
    assert_eq!(levels, [2, 2, 4, 5].repeat(3));
    let slice = generator("level=2,2,4,5", "tests").threads(1).batch(5..9).map(Result::unwrap);
    assert_eq!(slice.collect::<Vec<_>>(), made[5..9]);
    assert_eq!(resolve("easy-hard"), resolve("easy,medium,hard"));
    assert_eq!(
        Profile::from_json(r#"{"level": [1, "2-3"]}"#).unwrap().resolve(),
        resolve("level=1-3")
    );
}

#[test]
fn each_difficulty_of_a_cycle_keeps_its_clues_also_where_repeats_are_dropped() {
    let cycle = [Difficulty::Beginner, Difficulty::Beginner, Difficulty::Easy];
    for shape in ["size=9", "size=6", "size=4 variant=diagonal symmetry=none"] {
        let settings = format!("{shape} beginner,beginner,easy");
        let made = make(&settings, 240);
        for (made, &band) in made.iter().zip(cycle.iter().cycle()) {
            assert_eq!(made.grade().difficulty(), band);
            let clues = resolve(&format!("{shape} {band}")).unwrap().clues().unwrap();
            assert!(clues.contains(&made.puzzle().givens().clues()));
        }
        let different: HashSet<_> = made.iter().map(|made| made.puzzle().to_string()).collect();
        assert_eq!(different.len(), made.len());
        assert_eq!(generator(&settings, "tests").puzzle(200).unwrap(), made[200]);
    }
}

#[test]
fn a_days_puzzle_can_be_made_alone_and_the_week_starts_on_monday() {
    for settings in ["level=1,2,3,4,1,1,2", "size=4"] {
        let calendar = generator(settings, "daily").dated();
        let first = date("2028-02-26").index();
        let days: Vec<Generated> = calendar.batch(first..first + 5).map(Result::unwrap).collect();
        let dates: Vec<_> = days.iter().map(|made| made.date().unwrap().to_string()).collect();
        assert_eq!(dates, ["2028-02-26", "2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"]);
        assert_eq!(calendar.puzzle(date("2028-02-29").index()).unwrap(), days[3]);
        // That was a Saturday to a Wednesday.
        let levels = days.iter().map(|made| made.puzzle().level());
        assert!(settings == "size=4" || levels.eq([1, 2, 1, 2, 3]));
    }
}

#[test]
fn only_real_days_in_the_one_spelling_are_dates() {
    for text in ["2027-02-29", "2027-13-01", "27-01-01", "2027-1-1", "1/2/2027", "0000-12-31", ""] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    let last = date("9999-12-31");
    assert_eq!((date("0001-01-01").index(), Date::from_index(last.index())), (0, Some(last)));
    for index in [last.index() + 1, i32::MAX as u64, u64::MAX] {
        assert_eq!(generator("easy", "").dated().puzzle(index), Err(GenerateError::AfterLastDay));
    }
}

#[test]
fn a_stored_key_number_gives_another_list_unless_it_is_too_low_for_the_request() {
    let number = |generator: &Generator| Header::seeded(generator, 0).origin().unwrap().engine();
    let plain = generator("hard", "tests");
    let others =
        ["level=1", "needs=pointing", "toolkit=4", "easy,hard"].map(|it| generator(it, ""));
    for other in others.into_iter().chain([plain.clone().dated()]) {
        assert_eq!([number(&other), number(&other.key_number(1))], [2, 2]);
    }
    let stored = plain.clone().key_number(2);
    assert_eq!((number(&plain), number(&stored)), (1, 2));
    assert_ne!(stored.puzzle(0), plain.puzzle(0));
    assert_eq!(stored.puzzle(0).unwrap().grade().difficulty(), Difficulty::Hard);
}

#[test]
fn a_stored_request_reads_back_the_same_as_data_and_as_a_profile() {
    for settings in [
        "level=3",
        "level=1-8 symmetry=none",
        "level=4,5 clues=26 forbid=empty-rectangle",
        "level=4 hard minimal=true",
        "level=4 medium,hard",
        "easy,hard size=6",
        "needs=x-wing",
        "toolkit=4-6 toolkit_steps=3 minutes=10-20",
    ] {
        let request = resolve(settings).unwrap();
        let json = serde_json::to_string(&request).unwrap();
        assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&request), "{json}");
        assert_eq!(Profile::from_json(&json).unwrap().resolve().as_ref(), Ok(&request));
        assert_eq!(Profile::from(&request).resolve().as_ref(), Ok(&request));
    }
}
