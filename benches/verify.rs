//! Puzzles a second in making, writing, reading and verifying a pack.
//! Set `RAYON_NUM_THREADS=1` for one core.

use std::hint::black_box;
use std::io::Cursor;
use std::time::Instant;

use sudokusmith::pack::{Fingerprint, Pack, Reader, Verifier};
use sudokusmith::{Difficulty, Generator};

const COUNT: u64 = 20_000;

fn time<T>(stage: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    let each = start.elapsed().as_secs_f64() / COUNT as f64;
    println!("{stage:<30} {:>9.0} a second {:>7.1} µs each", 1.0 / each, each * 1e6);
    result
}

/// Reads the pack twice, as the command does: once for its summary, and once to check it.
fn verify(mut verifier: Verifier, json: &str) {
    let reader = || Reader::new(Box::new(Cursor::new(json.to_owned())));
    let summary = reader().summarize().unwrap();
    verifier.check("easy", &summary, &mut reader(), &mut |finding| panic!("{finding}")).unwrap();
}

fn main() {
    let generator = Generator::new(&Difficulty::Easy.into(), "verify");
    let pack = time("generate", || Pack::generate(&generator, 0..COUNT, &[]).unwrap());
    let json = time("write", || pack.to_json());
    time("read", || Reader::new(Box::new(Cursor::new(json.clone()))).summarize().unwrap());
    let grids = pack.entries().iter().map(|entry| entry.puzzle().givens());
    time("fingerprint", || grids.map(Fingerprint::of).max());
    time("verify", || verify(Verifier::new(), &json));
    time("verify without regenerating", || verify(Verifier::new().without_regenerating(), &json));
}
