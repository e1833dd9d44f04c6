//! A day, as the runner sees it.

use crate::picture::Draw;
use crate::{AnyParam, Case, Error, Inputs, Params, Solver};
use std::fmt;

/// One of a day's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// The event's year.
    pub year: u16,
    /// The day of December.
    pub day: u8,
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

/// Everything that a day's crate declares with [`day!`](crate::day!).
#[non_exhaustive]
pub struct Day {
    /// Which puzzle.
    pub date: Date,
    /// The puzzle's name.
    pub title: &'static str,
    /// The default solver, then the named ones.
    pub solvers: &'static [Solver],
    /// The worked examples.
    pub examples: &'static [Case],
    /// Inputs that defeat shortcuts.
    pub tricky: &'static [Case],
    /// The constants that can be replaced.
    pub params: &'static [&'static dyn AnyParam],
    /// Whether the answers are codes, whose digits do not make a number that can be too high.
    pub codes: bool,
    /// How to make up inputs.
    pub inputs: Option<Inputs>,
    /// How to draw a solution.
    pub picture: Option<Draw>,
}

impl Day {
    #[doc(hidden)]
    pub const fn new(date: Date, title: &'static str, solvers: &'static [Solver]) -> Self {
        Self {
            date,
            title,
            solvers,
            examples: &[],
            tricky: &[],
            params: &[],
            codes: false,
            inputs: None,
            picture: None,
        }
    }

    /// The solver that runs unless another is asked for.
    pub fn default_solver(&self) -> &'static Solver {
        &self.solvers[0]
    }

    /// Both parts, or only the first on a year's last day.
    pub fn parts(&self) -> &'static [Part] {
        self.default_solver().parts()
    }

    /// The default solver's result for each of [`parts`](Self::parts), from one parse.
    pub fn solve(&self, text: &str, params: &Params) -> Vec<Result<String, Error>> {
        let puzzle = self.default_solver().parse(text, params);
        let solve = |&part| puzzle.as_ref().map_err(Error::clone)?.solve(part);
        self.parts().iter().map(solve).collect()
    }
}
