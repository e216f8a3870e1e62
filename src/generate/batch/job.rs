//! All that the threads of a batch share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::pending::Limit;
use crate::generate::engine::AnySearch;
use crate::generate::request::Request;

#[derive(Clone, Debug)]
pub(super) struct Job {
    pub(super) request: Request,
    pub(super) search: Arc<AnySearch>,
    pub(super) limit: Limit,
    #[cfg_attr(not(feature = "parallel"), expect(dead_code, reason = "there is only one thread"))]
    pub(super) threads: usize,
    pub(super) cancel: Option<Arc<AtomicBool>>,
}

impl Job {
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}
