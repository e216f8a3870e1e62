//! Sudoku Explainer's chains: arguments that follow an assumption from link to link.
//!
//! [`simple`] finds single paths. Everything harder is one search, [`branching`] over
//! [`propagation`], whose settings a [`Depth`] chooses. There are far too many chains to offer them
//! all, so the searches rank them as Explainer does and keep only the best. The nested ones run
//! whole searches inside their own assumptions, through a function that [`search`] hands down.

mod account;
mod branching;
mod depth;
mod floors;
mod graph;
mod ledger;
mod links;
mod names;
mod patterns;
mod proof;
mod propagation;
mod search;
mod sharing;
mod shortlist;
mod simple;
mod sweep;
mod tree;

pub(crate) use depth::Depth;
pub(crate) use search::find;
pub(crate) use simple::refuted;
