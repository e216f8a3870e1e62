//! What is wanted: a [`Profile`] of optional settings, and the [`Request`] that it resolves to.

mod advice;
mod built_in;
mod check;
mod cycle;
mod defaults;
mod error;
mod levels;
mod pattern_refusal;
mod player_refusal;
mod profile;
mod profile_file;
mod refusal;
mod resolved;
mod rules_refusal;
mod setting;
mod settings;
mod span;

pub use error::{RequestError, RequestErrorKind};
pub use setting::{Setting, SettingKind};
pub use settings::{Profile, Request};

pub(super) use built_in::usual_fewest_clues;
pub(super) use cycle::Cycle;
pub(super) use span::Span;
