//! The requests that are timed.

/// The command, in the default release build.
pub const COMMAND: &str = env!("CARGO_BIN_EXE_sudokusmith");

/// The flags of each request, and a count of puzzles that takes about a second on one core.
pub const CLASSIC: [(&str, usize); 9] = [
    ("-d beginner", 50_000),
    ("-d easy", 30_000),
    ("-d medium", 10_000),
    ("-d hard", 3_000),
    ("-d expert", 3_000),
    ("-d master", 1_500),
    ("-d extreme", 150),
    ("--rating 3.8", 50),
    ("--rating 9.0-12.0", 12),
];

pub const LEVELS: [(&str, usize); 8] = [
    ("--level 1", 20_000),
    ("--level 2", 15_000),
    ("--level 3", 10_000),
    ("--level 4", 1_500),
    ("--level 5", 800),
    ("--level 6", 500),
    ("--level 7", 250),
    ("--level 8", 60),
];

/// These use run-time tables, which classic 9x9 never does.
pub const OTHER_SHAPES: [(&str, usize); 9] = [
    ("--size 16 -d hard", 150),
    ("--variant diagonal -d hard", 500),
    ("--variant jigsaw -d hard", 1_500),
    ("--size 6 -d beginner", 50_000),
    ("--variant killer -d medium", 500),
    ("--variant killer -d hard", 400),
    ("--variant anti-knight -d hard", 1_000),
    ("--variant non-consecutive -d medium", 20),
    ("--variant anti-knight+diagonal", 6),
];
