//! What can be asked of a day, and what comes back.

#![allow(missing_docs, reason = "plain data, whose fields are named as in advent_core")]

use advent_core::{Date, Error, Kind, Params, Part, Style};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

/// A question, for one day.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub date: Date,
    pub threads: NonZeroUsize,
    pub question: Question,
}

/// Each has one reply, of the type that it names, unless it says otherwise.
#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    /// A [`Description`].
    Describe,
    /// A `Vec` of [`Case`].
    TrickyCases,
    /// A `Vec<String>`: the small inputs that show the common mistakes in these parts.
    MistakeInputs(Vec<Part>),
    /// An [`advent_hints::Explanation`].
    Why(advent_hints::Inquiry),
    /// The name of the MD5 back end, or `None` from a build without one.
    Backend,
    /// Nothing, or the error of a value that its parameter cannot take.
    CheckParams(Params),
    /// A `bool`: whether the text passes the default generator, and is not one of the examples.
    IsUsersInput,
    /// An `Option<String>`: what to say of a text that is legal, but surely not what was meant.
    Slip,
    /// A reply of [`Solved`] for each part, in order.
    Solve(Work),
    /// [`Laps`].
    Time { work: Timed, repeats: u32, runs: u32 },
    /// A `String`, from the day's input generator.
    Generate { seed: u64, size: usize, style: Style },
    /// An `Option<String>`: the text with other constants, if it has any that can be changed.
    Vary { seed: u64 },
    /// The default answers, as an `Option<Vec<String>>` that is `None` if the text should be
    /// realistic and is not. Work limits are divided by `budget_divisor`.
    Admit { parts: Vec<Part>, must_be_realistic: bool, budget_divisor: u64 },
    /// A `Vec<Result<Drawn, Error>>`, in which parts that draw the same share one entry.
    Draw { parts: Vec<Part>, params: Params },
}

/// Some parts of one solver.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Work {
    pub solver: String,
    pub parts: Vec<Part>,
    pub params: Params,
}

/// What `bench` times.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Timed {
    Whole(Work),
    Generator(Work),
    /// A fixed number of hashes by the md-5 crate.
    Baseline,
}

/// What a day declares, less its code.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Description {
    pub title: String,
    pub solvers: Vec<SolverDescription>,
    pub examples: Vec<Case>,
    pub params: Vec<ParamDescription>,
    pub codes: bool,
    pub inputs: Option<InputsDescription>,
    pub has_picture: bool,
    pub has_slip: bool,
    pub can_vary: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SolverDescription {
    pub name: String,
    pub parts: Vec<Part>,
    pub takes_params: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ParamDescription {
    pub name: String,
    pub about: String,
}

/// The facts of an [`advent_core::Inputs`].
#[derive(Debug, Serialize, Deserialize)]
pub struct InputsDescription {
    pub real_size: usize,
    pub guarantees: String,
    pub slow: bool,
}

/// An [`advent_core::Case`] that owns its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub rule1: Option<String>,
    pub rule2: Option<String>,
    pub params: Params,
    pub part1: Option<Expected>,
    pub part2: Option<Expected>,
}

impl Case {
    /// The rule at stake in `part`, if this is a tricky case about that part.
    pub fn rule(&self, part: Part) -> Option<&str> {
        match part {
            Part::One => self.rule1.as_deref(),
            Part::Two => self.rule2.as_deref(),
        }
    }

    pub fn is_tricky(&self) -> bool {
        self.rule1.is_some() || self.rule2.is_some()
    }

    pub fn expected(&self, part: Part) -> Option<&Expected> {
        match part {
            Part::One => self.part1.as_ref(),
            Part::Two => self.part2.as_ref(),
        }
    }
}

/// An [`advent_core::Expected`] that owns its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Expected {
    Answer(String),
    Failure(Kind),
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Answer(answer) => f.write_str(answer),
            Self::Failure(kind) => advent_core::Expected::Failure(*kind).fmt(f),
        }
    }
}

/// What a solver made of one part.
#[derive(Debug, Serialize, Deserialize)]
pub struct Solved {
    pub result: Result<String, Error>,
    pub generator_failed: bool,
    /// Parts that share a parse show the same time.
    pub generator: Duration,
    pub runner: Duration,
}

impl Solved {
    /// A failure before any of the solver's code had its turn, or with no word from it.
    pub fn failed(error: Error) -> Self {
        let (generator, runner) = Default::default();
        Self { result: Err(error), generator_failed: false, generator, runner }
    }
}

/// The times of several runs.
#[derive(Debug, Serialize, Deserialize)]
pub struct Laps {
    /// For each run, the time of one go at the work.
    pub times: Vec<Duration>,
    /// The hashes that one go computes.
    pub hashes: u64,
}

/// A figure, in both the forms that `show` has.
#[derive(Debug, Serialize, Deserialize)]
pub struct Drawn {
    pub text: String,
    pub svg: advent_draw::Panel,
}
