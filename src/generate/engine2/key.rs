//! The random key of a request and a seed: engine 1's spelling, and a line for each newer setting.
//!
//! A setting that is not set has no line, so adding one moves no seed.

use crate::generate::engine1::{Key, spelt};
use crate::generate::request::Request;

pub(super) fn key(request: &Request, seed: &str) -> Key {
    let lines = [
        request.difficulty.as_ref().map(|cycle| format!("difficulty {cycle}\n")),
        request.level.as_ref().map(|cycle| format!("level {cycle}\n")),
        request.needs.map(|technique| format!("needs {technique}\n")),
        request.toolkit.map(|toolkit| format!("toolkit {} {}\n", toolkit.min, toolkit.max)),
        request.toolkit_steps.map(|steps| format!("toolkit steps {steps}\n")),
        request.cage_size.map(|sizes| format!("cage size {} {}\n", sizes.min, sizes.max)),
        request.pattern.map(|pattern| format!("pattern {pattern}\n")),
    ];
    let lines: String = lines.into_iter().flatten().collect();
    Key::hashing(&format!("sudokusmith engine 2\n{lines}{}\n{seed}", spelt(request)))
}
