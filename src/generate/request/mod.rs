//! What is wanted: a [`Profile`] of optional settings, and the [`Request`] that it resolves to.

mod advice;
mod built_in;
mod check;
mod cycle;
mod defaults;
mod difficulty;
mod error;
mod giving_way;
mod levels;
mod profile;
mod refusal;
mod resolved;
mod setting;
mod settings;
mod span;
mod wish;

pub use error::{RequestError, RequestErrorKind};
pub use setting::{Setting, SettingKind, parse_size};
pub use settings::{Profile, Request};

pub(super) use cycle::Cycle;
pub(crate) use error::{Checked, refuse};
pub(crate) use span::Span;
use wish::Wish;
