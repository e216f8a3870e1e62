//! All that the threads of a batch share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Generated;
use super::pending::Limit;
use crate::generate::planner::Planner;
use crate::generate::request::Request;
use crate::generate::{Date, Found};

#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) request: Request,
    pub(super) is_dated: bool,
    pub(super) planner: Arc<Planner>,
    /// In place of the usual one.
    pub(super) limit: Option<Limit>,
    pub(super) threads: usize,
    pub(super) cancel: Option<Arc<AtomicBool>>,
}

impl Job {
    pub(super) fn limit(&self) -> Limit {
        self.limit.unwrap_or_else(|| Limit { attempts: u64::MAX, work: self.planner.work_limit() })
    }

    pub(super) fn date_of(&self, index: u64) -> Option<Date> {
        Date::from_index(index).filter(|_| self.is_dated)
    }

    pub(super) fn generated(&self, index: u64, found: Found) -> Generated {
        let date = self.date_of(index);
        Generated {
            index,
            date,
            level: self.planner.request_at(index).level(),
            is_for_players: self.request.is_for_players(),
            found,
        }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
