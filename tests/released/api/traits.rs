//! The traits of every public type. This file only has to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudokusmith::formats::{self, Format, Input, Output, WriteError};
use sudokusmith::pack::{
    self, Entry, Extra, Finding, Fingerprint, Header, Origin, Pack, ReadError, Record, Report,
    Summary, Verifier,
};
use sudokusmith::render::{Book, Font, Paper, Pdf, PrintError};
use sudokusmith::{
    Batch, Difficulty, Explanation, Flaw, GenerateError, Generated, Generator, Grade, Grid,
    GridError, HintError, LimitReached, Link, Mark, PencilMarks, Profile, Puzzle, Rating,
    RatingError, Request, RequestError, Shape, ShapeError, Square, Step, Symmetry, Technique,
    UnknownName, Variant,
};

macro_rules! implement {
    ([$($type:ty),+]: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// What ordinary data has. A type loses some of these silently when a private field changes.
trait Data: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Data for T {}

implement!([Variant, Symmetry, Difficulty, Technique, Extra, Format]: Data + Copy + Ord + Hash);
implement!([Rating, Square, Mark, Fingerprint]: Data + Copy + Ord + Hash);
implement!([Link]: Data + Copy + Eq + Hash);
implement!([Paper]: Data + Copy + PartialEq);
implement!([Shape, Grid, Puzzle]: Data + Eq + Hash + Display);
implement!([Grade, Explanation, PencilMarks, Step, Generated, Finding, Pdf]: Data + Eq);
implement!([Profile, Request, Entry, Origin, Header, Pack]: Data + PartialEq);
implement!([Generator, Record, Summary, Report, Input, Output]: Data);
implement!([Book, Font]: Clone + Debug + Send + Sync + Unpin + 'static);
implement!([Square, Mark, Link, Step, Request, Origin]: Serialize + DeserializeOwned);

implement!([GridError, ShapeError, UnknownName, Flaw, RatingError]: Data + Eq + Error);
implement!([LimitReached, HintError, RequestError, GenerateError]: Data + Eq + Error);
implement!([ReadError, PrintError]: Data + Eq + Error);
implement!([WriteError]: Error + Send + Sync + Unpin + 'static);

implement!([Verifier]: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implement!([Batch]: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implement!([pack::Reader, formats::Reader]: Send + Unpin + 'static);
implement!([pack::Writer<'static>, formats::Writer<'static>]: Unpin);
