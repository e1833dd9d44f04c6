//! Any solver as a side of the judge, and failures on their way through it.

use crate::base::failure::Failure;
use crate::base::process::Access;
use crate::run::solver::{Options, Request, Solver};
use crate::store::input::Source;
use advent_core::{Params, Part, lossy_text};
use advent_judge::{Run, Stop};
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

pub struct Judged {
    pub solver: Arc<Solver>,
    pub threads: NonZeroUsize,
}

impl Judged {
    fn request<'a>(
        &self,
        text: &'a str,
        parts: &'a [Part],
        params: &'a Params,
        limit: Duration,
    ) -> Request<'a> {
        let options =
            Options { threads: self.threads, time_limit: Some(limit), access: Access::None };
        Request { text, source: Source::Trial, file: None, parts, params, options }
    }
}

impl advent_judge::Solver for Judged {
    fn run(&self, input: &str, parts: &[Part], limit: Duration) -> Result<Run, Stop> {
        let (clean, params) = (lossy_text(input.as_bytes()), Params::default());
        let text = if self.solver.reads_file_as_saved { input } else { &clean };
        Ok(self.solver.code.solve(&self.request(text, parts, &params, limit), &mut drop)?)
    }

    fn run_without_input(&self, parts: &[Part], limit: Duration) -> Result<Option<Run>, Stop> {
        Ok(self.solver.code.run_without_input(&self.request(
            "",
            parts,
            &Params::default(),
            limit,
        ))?)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// The failure that stopped the judge. It is no `From`, which would spoil inference for every `?`.
pub fn failure(stop: Stop) -> Failure {
    stop.downcast().map_or_else(Failure::failed, |failure| *failure)
}
