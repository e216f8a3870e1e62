//! Alternating chains, as players write them: X-chains, XY-chains, AICs and grouped AICs.
//!
//! Strong and weak links take turns, with a strong one at each end. If the first node is false, the
//! second is true, the third false, and so on, until the last is true. So one of the two ends is
//! true, and a candidate that clashes with both is not. All four kinds are one search, on graphs
//! that allow different links.

mod account;
mod chain;
mod graph;
mod search;

pub(super) use graph::Kind;
pub(super) use search::find;
