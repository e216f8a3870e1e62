//! The `pack` module.

use std::io;

use serde_json::Value;
use sudokusmith::pack::{
    Entry, Extra, Finding, Fingerprint, Header, Origin, Pack, ReadError, Reader, Record, Report,
    Summary, Verifier, Writer, schema,
};
use sudokusmith::{Difficulty, Grid, Technique, Variant};

use super::samples::{GIVENS, ID, Outcome, PACK, generator, puzzle, starting_with, stream};

#[test]
fn a_pack_in_memory() -> Outcome {
    let pack = Pack::generate(&generator(), 0..3, &[])?;
    assert_eq!(pack.to_json(), PACK);
    assert_eq!([&PACK.parse()?, &Pack::load(stream(PACK))?], [&pack; 2]);
    assert_eq!(Pack::new(pack.header().clone(), pack.entries().to_vec()), pack);
    assert_eq!(pack.entries()[1], Entry::generated(&generator().puzzle(1)?, &[]));

    let mut saved = Vec::new();
    pack.save(&mut saved)?;
    assert_eq!(saved, PACK.as_bytes());
    Ok(())
}

#[test]
fn headers() -> Outcome {
    let origin = Origin::new(&generator(), 5);
    assert_eq!((origin.engine(), origin.seed(), origin.start()), (1_u32, "42", 5_u64));
    assert_eq!(origin.request(), generator().request());
    assert_eq!(serde_json::from_str::<Origin>(&serde_json::to_string(&origin)?)?, origin);

    let seeded = Header::seeded(&generator(), 5);
    assert_eq!(seeded, Header::from(origin.clone()));
    assert_eq!(
        (seeded.origin(), seeded.sources(), seeded.first_index()),
        (Some(&origin), &[][..], 5)
    );
    let sorted = seeded.rearranged();
    assert_eq!((sorted.origin(), sorted.sources(), sorted.first_index()), (None, &[origin][..], 0));
    assert_eq!((Header::default().origin(), Header::default().sources()), (None, &[][..]));
    Ok(())
}

#[test]
fn entries() -> Outcome {
    let (puzzle, grade) = (puzzle(), puzzle().grade()?);
    let entry = Entry::new(0, &puzzle, &grade, &[Extra::Minutes, Extra::Steps])?.numbered(7);
    assert_eq!((entry.index(), entry.id(), entry.puzzle()), (7_u64, ID, &puzzle));
    assert_eq!((entry.rating(), entry.difficulty()), (grade.rating(), Difficulty::Beginner));
    assert_eq!((entry.hardest(), entry.minutes()), (grade.hardest(), puzzle.minutes()));
    assert!(entry.techniques().eq(grade.techniques()));
    assert_eq!(entry.steps(), Some(puzzle.explain()?.steps()));
    assert_eq!(serde_json::to_value(&entry)?["puzzle"], GIVENS);
    Ok(())
}

#[test]
fn reports() -> Outcome {
    let (puzzle, grade) = (puzzle(), puzzle().grade()?);
    let report = Report::grade(puzzle.givens(), &[Extra::Minutes]);
    let status: &'static str = report.status();
    assert_eq!((status, report.message(), report.steps()), ("unique", None, None));
    assert_eq!((report.grid(), report.puzzle()), (puzzle.givens(), Some(&puzzle)));
    assert_eq!((report.rating(), report.minutes()), (Some(grade.rating()), puzzle.minutes()));
    assert_eq!(report.difficulty(), Some(Difficulty::Beginner));
    assert_eq!(report.hardest(), Some(Technique::HiddenSingle));
    assert!(report.techniques().eq(grade.techniques()));
    assert_eq!(serde_json::to_value(&report)?["id"], ID);

    let hint = Report::hint(puzzle.givens(), puzzle.givens());
    assert_eq!(hint.steps(), Some(&puzzle.explain()?.steps()[..1]));
    let open = Report::solve(&".".repeat(81).parse()?);
    let solutions: &[Grid] = open.solutions();
    assert_eq!((open.status(), solutions.len()), ("multiple", 2));
    Ok(())
}

#[test]
fn reading_a_stream() -> Outcome {
    let records: Vec<Record> = Reader::new(stream(PACK)).collect::<Result<_, ReadError>>()?;
    let (first, pack) = (&records[0], PACK.parse::<Pack>()?);
    assert_eq!((first.line(), first.index()), (9_u64, Some(0_u64)));
    assert_eq!(first.grid(), pack.entries()[0].puzzle().givens());
    let entry: Result<Entry, Box<Report>> = first.to_entry(0, &[]);
    assert_eq!(entry.ok().as_ref(), pack.entries().first());

    let error = Reader::new(stream("\n{\"puzzle\": \"123\"}")).summarize().unwrap_err();
    assert_eq!((error.line(), error.to_string()), (2_u64, format!("line 2: {}", error.cause())));
    Ok(())
}

#[test]
fn summaries() -> Outcome {
    let mut summary = Summary::default();
    for pack in [PACK, include_str!("../files/classic-continued.json")] {
        summary.append(Reader::new(stream(pack)).summarize()?);
    }
    assert_eq!((summary.count(), summary.shapes()), (5_u64, &[(9_usize, Variant::Classic)][..]));
    assert_eq!(summary.header(), Header::seeded(&generator(), 0));
    assert_eq!(summary.sequel(), Some(Origin::new(&generator(), 5)));
    Ok(())
}

#[test]
fn writing_a_stream() -> Outcome {
    let (pack, report) = (PACK.parse::<Pack>()?, Report::solve(&starting_with("531")));
    let (mut whole, mut list, mut lines) = (Vec::new(), Vec::new(), Vec::new());

    let mut writer: Writer<'_> = Writer::pack(&mut whole, pack.header())?;
    pack.entries().iter().try_for_each(|entry| writer.write(entry))?;
    writer.finish()?;
    assert_eq!(whole, PACK.as_bytes());

    // Writers to different kinds of output have one type.
    let mut nowhere = io::sink();
    for mut writer in
        [Writer::list(&mut list), Writer::lines(&mut lines), Writer::lines(&mut nowhere)]
    {
        writer.write_report(&report)?;
        let finished: io::Result<()> = writer.finish();
        finished?;
    }
    assert_eq!(serde_json::from_slice::<Value>(&list)?[0]["status"], "none");
    assert_eq!(serde_json::from_slice::<Value>(&lines)?["status"], "none");
    Ok(())
}

fn findings(verifier: &mut Verifier, json: &str) -> Result<Vec<Finding>, ReadError> {
    let (summary, mut findings) = (Reader::new(stream(json)).summarize()?, Vec::new());
    let mut note = |finding: Finding| findings.push(finding);
    verifier.check("pack", &summary, &mut Reader::new(stream(json)), &mut note)?;
    Ok(findings)
}

#[test]
fn verifying() -> Outcome {
    let mut verifier = Verifier::new();
    assert_eq!(findings(&mut verifier, PACK)?, []);
    let again = &findings(&mut verifier, PACK)?[0];
    assert_eq!((again.is_duplicate(), again.repeats_own_input()), (true, false));

    let other_seed = PACK.replace("\"42\"", "\"43\"");
    assert_eq!(findings(&mut Verifier::new().without_regenerating(), &other_seed)?, []);
    let fault = &findings(&mut Verifier::default(), &other_seed)?[0];
    assert_eq!((fault.line(), fault.index(), fault.is_duplicate()), (9_u64, Some(0_u64), false));
    assert_eq!(fault.to_string(), format!("line 9, puzzle 0: {}", fault.message()));
    Ok(())
}

#[test]
fn fingerprints() -> Outcome {
    let turned: Grid = GIVENS.chars().rev().collect::<String>().parse()?;
    assert_eq!(Fingerprint::of(&turned), Fingerprint::of(puzzle().givens()));
    assert_ne!(Fingerprint::of(&turned), Fingerprint::of(&starting_with("534")));
    Ok(())
}

#[test]
fn the_schema() -> Outcome {
    let schema: String = schema();
    assert!(schema.parse::<Value>()?["$schema"].is_string());
    Ok(())
}
