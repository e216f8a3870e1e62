//! A default never makes a request fail, and what was named never gives way.

use sudokusmith::pack::Header;
use sudokusmith::{Difficulty, Generator, Profile, Request, Symmetry, Variant};

use super::{generator, resolve};

/// Each wish, with what must be named as well to get the request that it resolves to.
const GIVING_WAY: [(&str, &str); 19] = [
    ("clues=17", "symmetry=none rating=1-20"),
    ("hard clues=17", "symmetry=none"),
    ("level=3 clues=17", "symmetry=none"),
    ("rating=9.5-12", "symmetry=none"),
    ("require=nested-chain", "symmetry=none"),
    ("needs=nested-chain", "symmetry=none"),
    // The rest are met quickly.
    ("size=8 clues=25", "symmetry=none medium"),
    ("size=8 clues=63", "symmetry=none rating=1-20"),
    ("size=4 variant=diagonal easy", "symmetry=none"),
    ("easy,hard size=6 clues=13", "symmetry=none"),
    ("clues=72", "symmetry=rotate180 rating=1-20"),
    ("clues=80", "symmetry=rotate180 rating=1-20"),
    ("forbid=hidden-single", "rating=1-20"),
    ("forbid=direct-pointing,direct-hidden-pair,naked-single,direct-hidden-triple", "rating=1-20"),
    ("variant=killer size=6 clues=0", "rating=1-20"),
    ("variant=killer cage_size=6-9", "medium clues=0-36"),
    ("level=1 clues=64", "minutes=0-3"),
    (
        "pattern=.xxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.",
        "rating=1-20",
    ),
    ("size=4 variant=killer symmetry=rotate90", "beginner"),
];

fn assert_met(settings: &str) {
    let generator = generator(settings, "defaults");
    let made = generator.puzzle(0).unwrap_or_else(|error| panic!("{settings}: {error}"));
    let (request, clues) = (generator.request(), made.puzzle().givens().clues());
    assert!(request.rating().contains(&made.puzzle().grade().unwrap().rating()), "{settings}");
    assert!(request.clues().is_none_or(|range| range.contains(&clues)), "{settings}");
}

#[test]
fn a_default_gives_way_and_the_stored_request_says_so() {
    for (wish, implied) in GIVING_WAY {
        let request = resolve(wish).expect(wish);
        assert_eq!(resolve(&format!("{wish} {implied}")).as_ref(), Ok(&request), "{wish}");
        let json = serde_json::to_string(&request).unwrap();
        assert_eq!(serde_json::from_str::<Request>(&json).unwrap(), request, "{wish}");
        assert_eq!(Profile::from_json(&json).unwrap().resolve().as_ref(), Ok(&request), "{wish}");
        assert_eq!(Profile::from(&request).resolve(), Ok(request), "{wish}");
    }
    GIVING_WAY[6..].iter().for_each(|(wish, _)| assert_met(wish));
}

#[test]
fn a_default_stands_where_it_can() {
    for wish in ["clues=18", "clues=19", "clues=66", "size=8 clues=24", "variant=killer clues=40"] {
        assert_eq!(resolve(wish), resolve(&format!("{wish} medium symmetry=rotate180")), "{wish}");
    }
    for wish in ["rating=9.2-12", "variant=diagonal rating=9.6-12", "hard clues=20"] {
        assert_eq!(resolve(wish).unwrap().symmetry(), Symmetry::Rotate180, "{wish}");
    }
}

#[test]
fn the_clues_of_a_band_give_way_to_its_minutes_and_techniques() {
    for wish in ["beginner minutes=1-1.5", "easy minutes=2-3", "beginner forbid=hidden-single"] {
        assert_eq!(resolve(wish).unwrap().clues(), None, "{wish}");
        assert_met(wish);
    }
    assert_eq!(resolve("beginner minutes=2-4").unwrap().clues(), Some(36..=45));
}

#[test]
fn what_is_named_never_gives_way() {
    let request = resolve("medium symmetry=rotate180 clues=17").unwrap();
    assert_eq!(request.symmetry(), Symmetry::Rotate180);
    assert_eq!(request.rating(), Difficulty::Medium.ratings());
    for settings in ["medium clues=79", "size=8 clues=25 symmetry=rotate180"] {
        assert!(resolve(settings).is_err(), "{settings}");
    }
    // A refusal blames no default.
    let message = resolve("size=8 clues=25 minutes=3-4").unwrap_err().to_string();
    assert!(message.starts_with("minutes"), "{message}");
}

#[test]
fn no_number_of_clues_alone_is_refused_above_the_fewest_of_its_shape() {
    for &variant in Variant::ALL {
        for &size in variant.sizes().iter().filter(|&&size| (6..=9).contains(&size)) {
            for clues in size * 2..size * size {
                let profile = Profile::new().size(size).variant(variant).clues(clues..=clues);
                assert_eq!(profile.resolve().err(), None, "{size} {variant} {clues}");
            }
        }
    }
}

#[test]
fn counts_that_singles_dig_down_to_are_met() {
    for wish in [
        "variant=diagonal clues=31",
        "variant=jigsaw clues=28 symmetry=none hard",
        "variant=anti-knight clues=27",
        "size=12 clues=65",
    ] {
        assert_met(wish);
    }
}

#[test]
#[ignore = "takes minutes"]
fn any_number_of_clues_alone_is_met() {
    let shapes = [("size=9", 18..81), ("size=8", 16..64), ("size=6", 9..36), ("size=4", 4..16)];
    for (shape, counts) in shapes.into_iter().chain([("variant=diagonal", 16..81)]) {
        counts.for_each(|clues| assert_met(&format!("{shape} clues={clues}")));
    }
}

#[test]
fn the_half_turn_of_a_stored_request_still_gives_way() {
    let stored = Profile::from(&resolve("hard").unwrap());
    let changed = stored.overridden_by(Profile::new().clues(17..=17)).resolve();
    assert_eq!(changed, resolve("hard clues=17"));
}

#[test]
fn only_what_digging_seldom_meets_has_a_higher_key_number() {
    let number = |generator: Generator| Header::seeded(&generator, 0).origin().unwrap().engine();
    for (settings, expected) in [
        ("clues=21", 1),
        ("clues=19 symmetry=none", 1),
        ("rating=9.2-12", 1),
        ("variant=diagonal rating=9.6-12", 1),
        ("variant=diagonal clues=29", 1),
        ("clues=20", 2),
        ("variant=diagonal clues=16", 2),
        ("rating=9.5-12", 2),
        ("variant=diagonal clues=31", 3),
    ] {
        assert_eq!(number(generator(settings, "")), expected, "{settings}");
    }
}
