//! The inputs that a program is tried on, and which of them are fair.

use crate::attempt::guarded;
use advent_core::{Case, Day, Inputs, Params, Part, Style, decode};

pub struct Trials {
    pub day: &'static Day,
    pub parts: Vec<Part>,
    pub style: Style,
    pub seed: u64,
}

/// Where an input comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    Case(&'static Case),
    Generated { seed: u64, size: usize },
}

/// A fair input, with the right answer to each part judged.
pub struct Trial {
    pub input: String,
    pub answers: Vec<String>,
}

impl Trials {
    /// The examples, the tricky cases, and then `count` generated inputs from small to large.
    pub fn origins(&self, count: usize) -> Vec<Origin> {
        let cases = self.day.examples.iter().chain(self.day.tricky);
        let cases = cases.filter(|case| case.params().is_empty()).map(Origin::Case);
        let sizes =
            self.day.inputs.iter().flat_map(|inputs| Inputs::sizes(count, inputs.real_size));
        cases.chain(self.generated(sizes)).collect()
    }

    /// Inputs that are large enough for their answers to differ, yet quick to solve.
    pub fn probes(&self) -> impl Iterator<Item = Origin> {
        let sizes = self
            .day
            .inputs
            .iter()
            .flat_map(|inputs| (0..8).map(|step| inputs.real_size.min(100 + 50 * step)));
        self.generated(sizes).chain(self.origins(0))
    }

    fn generated(&self, sizes: impl Iterator<Item = usize>) -> impl Iterator<Item = Origin> {
        (0..)
            .zip(sizes)
            .map(|(step, size)| Origin::Generated { seed: self.seed.wrapping_add(step), size })
    }

    pub fn make(&self, origin: Origin) -> Option<Trial> {
        match origin {
            Origin::Case(case) => self.admit(&format!("{}\n", case.input().trim_end_matches('\n'))),
            Origin::Generated { seed, size } => {
                let inputs = self.day.inputs?;
                self.admit(&guarded(|| Ok(inputs.make(seed, size, self.style))).ok()?)
            }
        }
    }

    /// The trial of `input`, if it is realistic enough and has an answer to every part judged.
    pub fn admit(&self, input: &str) -> Option<Trial> {
        let solve = || {
            if self.guarantees().is_some_and(|inputs| !(inputs.is_realistic)(input)) {
                return Ok(None);
            }
            let puzzle =
                self.day.default_solver().parse(&decode(input.as_bytes())?, &Params::default())?;
            self.parts.iter().map(|&part| puzzle.solve(part)).collect::<Result<_, _>>().map(Some)
        };
        Some(Trial { answers: guarded(solve).ok()??, input: input.to_owned() })
    }

    /// What is known of real inputs, if the trials must keep to it.
    pub fn guarantees(&self) -> Option<Inputs> {
        self.day.inputs.filter(|_| self.style == Style::Plain)
    }
}
