//! Counting verdicts, and saying all but the passes aloud.

use crate::terminal::{BAD, DIM, escaped};
use std::fmt;
use std::ops::AddAssign;

pub enum Verdict {
    Passed,
    Recorded,
    Failed(String),
    Skipped(String),
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    recorded: usize,
}

impl Tally {
    pub fn add(&mut self, subject: &str, verdict: Verdict) {
        let line = |why| escaped(&format!("{subject}: {why}"));
        match verdict {
            Verdict::Passed => self.passed += 1,
            Verdict::Recorded => self.recorded += 1,
            Verdict::Failed(why) => {
                self.failed += 1;
                outln!("{BAD}FAILED{BAD:#} {}", line(why));
            }
            Verdict::Skipped(why) => {
                self.skipped += 1;
                outln!("{DIM}skipped {}{DIM:#}", line(why));
            }
        }
    }

    /// Prints the counts as those of `group`.
    pub fn announce(self, group: &str) -> Self {
        outln!("{}: {self}", escaped(group));
        self
    }

    pub fn is_clean(self) -> bool {
        self.failed == 0
    }

    /// Whether nothing was compared or recorded.
    pub fn is_idle(self) -> bool {
        self.passed + self.failed + self.recorded == 0
    }

    pub fn has_recorded(self) -> bool {
        self.recorded > 0
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
        self.recorded += other.recorded;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)?;
        if self.has_recorded() { write!(f, ", {} recorded", self.recorded) } else { Ok(()) }
    }
}
