//! The names of the bands of Explainer's scale.

use crate::grid::named_enum;

named_enum! {
    /// A named band of ratings, and the built-in profile that makes its puzzles.
    pub enum Difficulty as "difficulty" {
        /// Hidden singles in boxes.
        Beginner = "beginner",
        /// Hidden singles in lines.
        Easy = "easy",
        /// Direct patterns and naked singles.
        Medium = "medium",
        /// Locked candidates, pairs, triples, X-wings and swordfish.
        Hard = "hard",
        /// Wings, uniqueness, quads and jellyfish.
        Expert = "expert",
        /// Cycles and forcing chains.
        Master = "master",
        /// Nishio, and multiple, dynamic and nested chains.
        Extreme = "extreme",
    }
}
