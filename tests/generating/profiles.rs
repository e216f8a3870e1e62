//! Profile files, defaults, and how settings override each other.

use sudokusmith::{Difficulty, Profile, Rating, Request};

use super::resolve;

fn from_json(json: &str) -> Result<Request, String> {
    Profile::from_json(json)
        .and_then(|profile| profile.resolve())
        .map_err(|error| error.to_string())
}

#[test]
fn the_bands_tile_the_scale() {
    for rating in (10..=200).map(Rating::from_tenths) {
        let bands: Vec<_> =
            Difficulty::ALL.iter().filter(|band| band.ratings().contains(&rating)).collect();
        assert_eq!(bands, [&rating.difficulty()]);
        assert_eq!(rating.to_string().parse(), Ok(rating));
    }
}

#[test]
fn defaults() {
    assert_eq!(resolve(""), resolve("medium symmetry=rotate180 size=9 variant=classic"));
    assert_eq!(resolve("size=6"), resolve("beginner size=6"));
    assert_eq!(resolve("clues=30"), resolve("rating=1.6-2.5 clues=30"));
    for settings in ["rating=3.2", "require=x-wing", "minutes=5-9", "hard minimal=true"] {
        assert_eq!(resolve(settings).unwrap().clues(), None, "{settings}");
    }
    assert_eq!(resolve("hard rating=3.2").unwrap().clues(), Some(17..=31));
}

#[test]
fn ranges_in_every_spelling() {
    for rating in [r#""3-4.2""#, r#"" 3.0 – 4.2 ""#, "[3, 4.2]", r#"{"max": 4.2, "min": 3.0}"#] {
        assert_eq!(
            from_json(&format!(r#"{{"rating": {rating}, "clues": 28.0}}"#)).ok(),
            resolve("rating=3.0-4.2 clues=28-28").ok()
        );
    }
}

#[test]
fn mistakes_are_named() {
    let cases = [
        (r#"{"ratng": 3}"#, "unknown field `ratng`; did you mean `rating`?"),
        (r#"{"Symetry": "none"}"#, "did you mean `symmetry`?"),
        (r#"{"zzz": 1}"#, "choose from name, description"),
        (r#"{"require": ["xwing"]}"#, "did you mean `x-wing`?"),
        (r#"{"rating": 3.25}"#, "rating: `3.25` is not"),
        (r#"{"rating": {"min": 3, "mx": 4}}"#, "rating: "),
        (r#"{"clues": -3}"#, "clues: `-3` is not"),
        (r#"{"minimal": "perhaps"}"#, "true or false"),
        ("{\n\"clues\": 30,\n}", "line 3"),
        ("[]", "line 1"),
    ];
    for (json, cause) in cases {
        let message = from_json(json).expect_err(json);
        assert!(message.contains(cause), "{json}: {message}");
    }
}

#[test]
fn a_stored_request_runs_again_and_follows_overrides() {
    let cases = [
        ("hard", "", "hard"),
        ("hard symmetry=flip", "size=16", "hard symmetry=flip size=16"),
        ("hard", "minimal=true", "hard minimal=true"),
        ("hard clues=25", "easy", "easy"),
        ("require=x-wing", "require=swordfish", "require=swordfish"),
        ("require=x-wing", "expert", "expert require=x-wing"),
        ("rating=3.2 require=x-wing", "", "rating=3.2 require=x-wing"),
        ("minutes=4.1-7 forbid=bug", "", "minutes=4.1-7 forbid=bug"),
    ];
    for (stored, flag, expected) in cases {
        let json = serde_json::to_string(&resolve(stored).unwrap()).unwrap();
        let request: Request = serde_json::from_str(&json).unwrap();
        assert_eq!(from_json(&json), Ok(request.clone()));
        let (field, value) = flag.split_once('=').unwrap_or(("difficulty", flag));
        let flags = if flag.is_empty() {
            Profile::new()
        } else {
            Profile::new().set(field, value).unwrap()
        };
        assert_eq!(
            Profile::from(&request).overridden_by(flags).resolve(),
            resolve(expected),
            "{stored} with {flag}"
        );
    }
}
