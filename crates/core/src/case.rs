//! Inputs with known results: a day's worked examples and its tricky cases.

use crate::{Error, Kind, Params, Part};
use std::fmt;

/// The result that one part must give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This answer.
    Answer(&'static str),
    /// An error of this kind.
    Failure(Kind),
}

impl Expected {
    /// Whether `result` is the one expected.
    pub fn is_met_by(self, result: &Result<String, Error>) -> bool {
        match (self, result) {
            (Self::Answer(expected), Ok(answer)) => expected == answer,
            (Self::Failure(kind), Err(error)) => kind == error.kind(),
            _ => false,
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Answer(answer) => f.write_str(answer),
            Self::Failure(kind) => write!(f, "error[{kind}]"),
        }
    }
}

/// An input, and what either or both parts must make of it.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    input: &'static str,
    rule: Option<&'static str>,
    params: &'static [(&'static str, &'static str)],
    part1: Option<Expected>,
    part2: Option<Expected>,
}

impl Case {
    /// A worked example.
    pub const fn example(input: &'static str) -> Self {
        Self { input, rule: None, params: &[], part1: None, part2: None }
    }

    /// An input that defeats a shortcut. `judge` shows `rule` to whoever took it.
    pub const fn tricky(rule: &'static str, input: &'static str) -> Self {
        Self { rule: Some(rule), ..Self::example(input) }
    }

    /// Replaces constants, as pairs of name and value.
    pub const fn with_params(self, params: &'static [(&'static str, &'static str)]) -> Self {
        Self { params, ..self }
    }

    /// Part 1 gives `answer`.
    pub const fn part1(self, answer: &'static str) -> Self {
        Self { part1: Some(Expected::Answer(answer)), ..self }
    }

    /// Part 2 gives `answer`.
    pub const fn part2(self, answer: &'static str) -> Self {
        Self { part2: Some(Expected::Answer(answer)), ..self }
    }

    /// Part 1 fails in this way.
    pub const fn part1_fails(self, kind: Kind) -> Self {
        Self { part1: Some(Expected::Failure(kind)), ..self }
    }

    /// Part 2 fails in this way.
    pub const fn part2_fails(self, kind: Kind) -> Self {
        Self { part2: Some(Expected::Failure(kind)), ..self }
    }

    /// Both parts fail in this way.
    pub const fn fails(self, kind: Kind) -> Self {
        self.part1_fails(kind).part2_fails(kind)
    }

    /// The text to solve.
    pub fn input(&self) -> &'static str {
        self.input
    }

    /// The rule at stake, for a tricky case.
    pub fn rule(&self) -> Option<&'static str> {
        self.rule
    }

    /// The constants that it replaces.
    pub fn params(&self) -> Params {
        self.params.iter().fold(Params::default(), |params, (name, value)| params.with(name, value))
    }

    /// What `part` must give, if the case says.
    pub fn expected(&self, part: Part) -> Option<Expected> {
        match part {
            Part::One => self.part1,
            Part::Two => self.part2,
        }
    }
}
