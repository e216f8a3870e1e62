//! The enums that have names. More variants may come, anywhere in the order.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudokusmith::formats::Format;
use sudokusmith::pack::Extra;
use sudokusmith::{Difficulty, Symmetry, Technique, UnknownName, Variant};

/// The released variants keep their order, and their names in every way of reading and writing.
fn assert_named<T>(all: &'static [T], name_of: fn(T) -> &'static str, released: &[(T, &str)])
where
    T: Copy + Ord + Debug + Display + FromStr<Err = UnknownName> + Serialize + DeserializeOwned,
{
    let in_order: Vec<T> = released.iter().map(|&(variant, _)| variant).collect();
    let listed: Vec<T> = all.iter().copied().filter(|each| in_order.contains(each)).collect();
    assert_eq!(listed, in_order);
    assert!(in_order.is_sorted());
    for &(variant, name) in released {
        assert_eq!((name_of(variant), variant.to_string()), (name, name.to_owned()));
        assert_eq!(name.to_uppercase().parse(), Ok(variant));
        assert_eq!(serde_json::to_value(variant).unwrap(), name);
        assert_eq!(serde_json::from_value::<T>(name.into()).unwrap(), variant);
    }
    assert!("no such name".parse::<T>().is_err());
}

#[test]
fn names_and_sizes_are_known_at_compile_time() {
    const NAMES: [&str; 6] = [
        Variant::Jigsaw.name(),
        Symmetry::Flip.name(),
        Difficulty::Hard.name(),
        Technique::Bug.name(),
        Extra::Steps.name(),
        Format::Csv.name(),
    ];
    const SIZES: &[usize] = Variant::Jigsaw.sizes();
    assert_eq!(NAMES, ["jigsaw", "flip", "hard", "bug", "steps", "csv"]);
    assert!([6, 8, 9].iter().all(|size| SIZES.contains(size)));
}

#[test]
fn variants() {
    let released = [
        (Variant::Classic, "classic"),
        (Variant::Diagonal, "diagonal"),
        (Variant::Windoku, "windoku"),
        (Variant::Jigsaw, "jigsaw"),
    ];
    assert_named(Variant::ALL, Variant::name, &released);
    assert_eq!(Variant::default(), Variant::Classic);
}

#[test]
fn symmetries() {
    let released = [
        (Symmetry::None, "none"),
        (Symmetry::Rotate180, "rotate180"),
        (Symmetry::Rotate90, "rotate90"),
        (Symmetry::Mirror, "mirror"),
        (Symmetry::Flip, "flip"),
        (Symmetry::Diagonal, "diagonal"),
    ];
    assert_named(Symmetry::ALL, Symmetry::name, &released);
    assert_eq!(Symmetry::default(), Symmetry::Rotate180);
}

#[test]
fn difficulties() {
    let released = [
        (Difficulty::Beginner, "beginner"),
        (Difficulty::Easy, "easy"),
        (Difficulty::Medium, "medium"),
        (Difficulty::Hard, "hard"),
        (Difficulty::Expert, "expert"),
        (Difficulty::Master, "master"),
        (Difficulty::Extreme, "extreme"),
    ];
    assert_named(Difficulty::ALL, Difficulty::name, &released);
}

#[test]
fn extras() {
    let released = [(Extra::Minutes, "minutes"), (Extra::Steps, "steps")];
    assert_named(Extra::ALL, Extra::name, &released);
}

#[test]
fn formats() {
    let released = [
        (Format::Json, "json"),
        (Format::Jsonl, "jsonl"),
        (Format::Line, "line"),
        (Format::Text, "text"),
        (Format::Csv, "csv"),
        (Format::Sdm, "sdm"),
        (Format::Sdk, "sdk"),
        (Format::OpenSudoku, "opensudoku"),
        (Format::Ipuz, "ipuz"),
        (Format::Url, "url"),
    ];
    assert_named(Format::ALL, Format::name, &released);
}

#[test]
fn techniques() {
    let released = [
        (Technique::FullHouse, "full-house"),
        (Technique::HiddenSingle, "hidden-single"),
        (Technique::DirectPointing, "direct-pointing"),
        (Technique::DirectClaiming, "direct-claiming"),
        (Technique::DirectHiddenPair, "direct-hidden-pair"),
        (Technique::NakedSingle, "naked-single"),
        (Technique::DirectHiddenTriple, "direct-hidden-triple"),
        (Technique::Pointing, "pointing"),
        (Technique::Claiming, "claiming"),
        (Technique::NakedPair, "naked-pair"),
        (Technique::XWing, "x-wing"),
        (Technique::HiddenPair, "hidden-pair"),
        (Technique::NakedTriple, "naked-triple"),
        (Technique::Swordfish, "swordfish"),
        (Technique::HiddenTriple, "hidden-triple"),
        (Technique::XyWing, "xy-wing"),
        (Technique::XyzWing, "xyz-wing"),
        (Technique::UniqueRectangle, "unique-rectangle"),
        (Technique::UniqueLoop, "unique-loop"),
        (Technique::NakedQuad, "naked-quad"),
        (Technique::Jellyfish, "jellyfish"),
        (Technique::HiddenQuad, "hidden-quad"),
        (Technique::Bug, "bug"),
        (Technique::AlignedPairExclusion, "aligned-pair-exclusion"),
        (Technique::XCycle, "x-cycle"),
        (Technique::YCycle, "y-cycle"),
        (Technique::Skyscraper, "skyscraper"),
        (Technique::TwoStringKite, "two-string-kite"),
        (Technique::XChain, "x-chain"),
        (Technique::MixedCycle, "mixed-cycle"),
        (Technique::WWing, "w-wing"),
        (Technique::XyChain, "xy-chain"),
        (Technique::ForcingChain, "forcing-chain"),
        (Technique::AlignedTripleExclusion, "aligned-triple-exclusion"),
        (Technique::Nishio, "nishio"),
        (Technique::CellForcingChain, "cell-forcing-chain"),
        (Technique::RegionForcingChain, "region-forcing-chain"),
        (Technique::DynamicChain, "dynamic-chain"),
        (Technique::DynamicPlusChain, "dynamic-plus-chain"),
        (Technique::NestedChain, "nested-chain"),
    ];
    assert_named(Technique::ALL, Technique::name, &released);
}
