//! A day's typed functions behind one type, so that the runner can list them.

use crate::{Error, Params, Part};

/// A generator and its parts, under a name.
#[derive(Debug)]
pub struct Solver {
    name: &'static str,
    parts: &'static [Part],
    takes_params: bool,
    parse: fn(&str, &Params) -> Result<Puzzle, Error>,
}

impl Solver {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        parts: &'static [Part],
        takes_params: bool,
        parse: fn(&str, &Params) -> Result<Puzzle, Error>,
    ) -> Self {
        Self { name, parts, takes_params, parse }
    }

    /// `default`, or the name in its `#[aoc]` attributes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it is the one that runs unless another is asked for.
    pub fn is_default(&self) -> bool {
        self.name == "default"
    }

    /// The parts that it has a function for.
    pub fn parts(&self) -> &'static [Part] {
        self.parts
    }

    /// Whether its generator reads [`Params`]. If not, it knows the real constants only.
    pub fn takes_params(&self) -> bool {
        self.takes_params
    }

    /// Runs the generator.
    pub fn parse(&self, text: &str, params: &Params) -> Result<Puzzle, Error> {
        (self.parse)(text, params)
    }
}

/// A parsed input. Both parts run on the one value, so it can keep a search that they share.
pub struct Puzzle(Box<dyn Fn(Part) -> Result<String, Error>>);

impl Puzzle {
    /// Runs one part.
    pub fn solve(&self, part: Part) -> Result<String, Error> {
        self.0(part)
    }
}

/// Hides the type of a generator's output.
pub fn erase(solve: impl Fn(Part) -> Result<String, Error> + 'static) -> Puzzle {
    Puzzle(Box::new(solve))
}

/// A generator, with or without a second argument for the parameters.
pub trait Generator<const TAKES_PARAMS: bool, T> {
    /// Calls it.
    fn generate(self, text: &str, params: &Params) -> Result<T, Error>;
}

impl<T, F: Fn(&str) -> Result<T, Error>> Generator<false, T> for F {
    fn generate(self, text: &str, _: &Params) -> Result<T, Error> {
        self(text)
    }
}

impl<T, F: Fn(&str, &Params) -> Result<T, Error>> Generator<true, T> for F {
    fn generate(self, text: &str, params: &Params) -> Result<T, Error> {
        self(text, params)
    }
}

/// Which of the two a generator is.
pub const fn takes_params<const TAKES_PARAMS: bool, T>(
    _: &impl Generator<TAKES_PARAMS, T>,
) -> bool {
    TAKES_PARAMS
}
