//! MD5 of many short messages at once.

mod backend;

pub use backend::Backend;
use std::sync::atomic::{AtomicU64, Ordering};

static HASHES: AtomicU64 = AtomicU64::new(0);

/// How many messages this process has hashed so far.
pub fn hashes_computed() -> u64 {
    HASHES.load(Ordering::Relaxed)
}
