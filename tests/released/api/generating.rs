//! Profiles, requests and the generator.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sudokusmith::pack::Pack;
use sudokusmith::{
    Batch, Difficulty, ENGINE, GenerateError, Generated, Generator, Profile, Rating, Request,
    RequestError, Symmetry, Technique, Variant,
};

use super::samples::{Outcome, PACK, generator};

#[test]
fn a_profile_is_built_read_or_set() -> Outcome {
    let band = Rating::from_tenths(42)..=Rating::from_tenths(44);
    let built = Profile::new()
        .difficulty(Difficulty::Expert)
        .rating(band.clone())
        .clues(26..=30)
        .minutes(5.0..=60.0)
        .symmetry(Symmetry::Mirror)
        .require(&[Technique::XyWing])
        .forbid(&[Technique::UniqueRectangle, Technique::Bug])
        .size(9)
        .variant(Variant::Classic)
        .set("hardest", "xy-wing")?;
    let request: Request = built.resolve()?;
    assert_eq!(
        request,
        Profile::from_json(include_str!("../files/sunday.profile.json"))?.resolve()?
    );
    assert_eq!(request, Profile::from(&request).resolve()?);

    assert_eq!((request.size(), request.variant()), (9_usize, Variant::Classic));
    assert_eq!((request.rating(), request.clues()), (band, Some(26_usize..=30)));
    assert_eq!(request.symmetry(), Symmetry::Mirror);
    Ok(())
}

#[test]
fn one_profile_overrides_another() -> Outcome {
    let own = Profile::default().size(6).minimal().overridden_by(Profile::new().size(8));
    assert_eq!(own, Profile::from_json(r#"{"size": 8, "minimal": true}"#)?);
    Ok(())
}

#[test]
fn a_request_is_stored_as_in_a_pack() -> Outcome {
    let (request, pack) = (Request::from(Difficulty::Hard), PACK.parse::<serde_json::Value>()?);
    assert_eq!(serde_json::to_value(&request)?, pack["request"]);
    assert_eq!(serde_json::from_value::<Request>(pack["request"].clone())?, request);
    assert!(request.to_string().contains("2.6"));
    Ok(())
}

#[test]
fn what_cannot_be_met_is_refused() {
    let errors: [Option<RequestError>; 4] = [
        Profile::new().difficulty(Difficulty::Easy).require(&[Technique::XWing]).resolve().err(),
        Profile::new().set("clue", "30").err(),
        Profile::from_json("{").err(),
        generator().engine(u32::MAX).err(),
    ];
    assert!(errors.iter().all(Option::is_some));
}

#[test]
fn a_generator_makes_the_puzzles_of_its_seed() -> Outcome {
    const FIRST_ENGINE: u32 = ENGINE;
    assert_eq!(FIRST_ENGINE, 1);
    let generator: Generator = generator().engine(ENGINE)?.threads(2_usize).max_attempts(999_u64);
    assert_eq!((generator.request(), generator.seed()), (&Difficulty::Hard.into(), "42"));

    let batch: Batch = generator.batch(0..3_u64);
    let made: Vec<Generated> = batch.collect::<Result<_, GenerateError>>()?;
    assert_eq!(made[2], generator.puzzle(2)?);
    for (made, stored) in made.iter().zip(PACK.parse::<Pack>()?.entries()) {
        assert_eq!((made.index(), made.puzzle()), (stored.index(), stored.puzzle()));
        assert_eq!(made.grade(), &stored.puzzle().grade()?);
    }
    Ok(())
}

#[test]
fn a_search_can_end_without_a_puzzle() -> Outcome {
    let cancelled = generator().cancel_on(Arc::new(AtomicBool::new(true)));
    assert_eq!(cancelled.puzzle(0), Err(GenerateError::Cancelled));

    let sparse = Generator::new(&Profile::new().clues(18..=18).resolve()?, "42").max_attempts(1);
    let Err(GenerateError::GaveUp { index, attempts, advice, .. }) = sparse.puzzle(7) else {
        panic!("one attempt does not reach 18 clues")
    };
    assert_eq!((index, attempts), (7_u64, 1_u64));
    assert_ne!(advice, String::new());

    // There are only 288 full grids of size 4.
    let full = Profile::new().size(4).clues(15..=15).symmetry(Symmetry::None).resolve()?;
    let small = Generator::new(&full, "42");
    assert_eq!(small.puzzle(u64::MAX - 1), Err(GenerateError::TooFar));
    let Err(GenerateError::Exhausted { found, .. }) = small.puzzle(5_000) else {
        panic!("there are not so many")
    };
    assert!((1..=288 * 16_u64).contains(&found));
    Ok(())
}
