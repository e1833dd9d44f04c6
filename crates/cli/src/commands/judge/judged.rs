//! The user's program as the judge's solver, and failures on their way through the judge.

use super::program::{self, Program};
use super::solver;
use crate::base::failure::Failure;
use advent_core::Part;
use advent_judge::{End, Run, Solver, Stop};
use std::fmt;
use std::time::Duration;

pub struct Judged {
    pub program: Program,
    /// Whether it is the user's own command, whose answers have to be read from its output.
    pub is_a_command: bool,
}

impl Judged {
    fn told(&self, mut run: program::Run, parts: &[Part]) -> Run {
        let answers = (!self.is_a_command).then(|| solver::take_answers(&mut run, parts));
        let end = match run.end {
            program::End::Exited(status) => End::Exited(status),
            program::End::TimedOut(limit) => End::TimedOut(limit),
            program::End::Flooded => End::Flooded,
        };
        Run { end, stdout: run.stdout, stderr: run.stderr, time: run.time, answers }
    }
}

impl Solver for Judged {
    fn run(&self, input: &str, parts: &[Part], limit: Duration) -> Result<Run, Stop> {
        Ok(self.told(self.program.run(input, limit)?, parts))
    }

    fn run_without_input(&self, parts: &[Part], limit: Duration) -> Result<Option<Run>, Stop> {
        Ok(self.program.run_without_input(limit)?.map(|run| self.told(run, parts)))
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
