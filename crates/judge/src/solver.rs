//! What is judged: anything that takes an input and gives answers.

use crate::Outcome;
use advent_core::{Error, Part};
use std::process::ExitStatus;
use std::time::Duration;

pub trait Solver: Sync {
    /// One run on `input`, byte for byte. The error is for a solver that cannot be started, or for
    /// an interrupt: a crash or a time-out is a [`Run`].
    fn run(&self, input: &str, parts: &[Part], limit: Duration) -> Outcome<Run>;

    /// A run with no input anywhere, if that can be arranged and the solver does not ask for one.
    fn run_without_input(&self, _parts: &[Part], _limit: Duration) -> Outcome<Option<Run>> {
        Ok(None)
    }

    /// Whether several runs at once keep out of each other's way. They do not if the input is a
    /// file with a fixed name.
    fn can_run_in_parallel(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// One for each part asked for, or `None` if they have to be read from the output.
    pub answers: Option<Vec<Result<String, Error>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    /// It was ended at this time limit.
    TimedOut(Duration),
    /// It was ended for printing too much.
    Flooded,
}
