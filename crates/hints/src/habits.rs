//! The mistakes that people make on any day.
//!
//! "Off by one" is not among them: with the site's "too high", that would be the answer itself.

use advent_core::testing::with_budgets_divided;
use advent_core::{Case, Day, Error, Expected, Params, Part};
use itertools::Itertools;

/// A changed puzzle that needs more than this share of a work limit is passed over.
const BUDGET_DIVISOR: u64 = 32;

/// A way to go wrong that needs no knowledge of the day.
pub struct Habit {
    pub sentence: &'static str,
    /// Whether it is named even beside a mistake from the day's own list.
    pub is_always_told: bool,
    /// What someone with this habit might answer.
    pub answers: fn(&Solved) -> Vec<String>,
}

pub const HABITS: &[Habit] = &[
    Habit {
        sentence: "That is the answer to the other part. Check which part your program ran, and \
                   which of its lines you copied.",
        is_always_told: true,
        answers: |solved| Vec::from_iter(solved.other.clone()),
    },
    Habit {
        sentence: "That is the answer for an example. Check which input your program reads.",
        is_always_told: true,
        answers: |solved| solved.day.examples.iter().flat_map(|case| solved.of(case)).collect(),
    },
    Habit {
        sentence: "Your program still has a constant from an example, such as a size or a number \
                   of rounds. The puzzle gives another for your own input.",
        is_always_told: false,
        answers: |solved| {
            let params = solved.day.examples.iter().map(Case::params).dedup();
            let params = params.filter(|params| !params.is_empty());
            params.filter_map(|params| solved.instead(solved.text, &params)).collect()
        },
    },
    Habit {
        sentence: "Part 2 goes on from what part 1 left behind, so you have both answers in one. \
                   Start part 2 afresh.",
        is_always_told: false,
        answers: |solved| Vec::from_iter(solved.both_parts()),
    },
    Habit {
        sentence: "Your number has outgrown 32 bits. Keep it, and every sum and product on the \
                   way to it, in a 64-bit integer.",
        is_always_told: false,
        answers: |solved| {
            let in_32_bits = |n: i128| {
                let wrapped = [(n as i32).into(), (n as u32).into()];
                wrapped.into_iter().chain([n.min(i32::MAX.into()), n.min(u32::MAX.into())])
            };
            solved.number().into_iter().flat_map(in_32_bits).map(|n| n.to_string()).collect()
        },
    },
    Habit {
        sentence: "Your code has lost the zeros at its start. Keep it as text, not as a number.",
        is_always_told: false,
        answers: |solved| solved.code(|code| vec![code.trim_start_matches('0').into()]),
    },
    Habit {
        sentence: "You build your answer backwards. Add each new character at the end.",
        is_always_told: false,
        answers: |solved| solved.code(|code| vec![code.chars().rev().collect()]),
    },
    Habit {
        sentence: "Your program loses the last line of the input. Check where its loop ends, and \
                   that the whole input was copied.",
        is_always_told: false,
        answers: |solved| solved.cut(|text| Some(text.rsplit_once('\n')?.0)),
    },
    Habit {
        sentence: "Your program loses the first line of the input. Check where its loop starts, \
                   and that the whole input was copied.",
        is_always_told: false,
        answers: |solved| solved.cut(|text| Some(text.split_once('\n')?.1)),
    },
];

/// One part of an input, with its right answer.
pub struct Solved<'a> {
    pub day: &'a Day,
    pub text: &'a str,
    pub part: Part,
    pub right: String,
    /// The answer to the other part, if it is known.
    pub other: Option<String>,
}

impl<'a> Solved<'a> {
    /// `answers` is what [`Day::solve`] gives.
    pub fn new(
        day: &'a Day,
        text: &'a str,
        part: Part,
        answers: &[Result<String, Error>],
    ) -> Option<Self> {
        let answer = |is_wanted: &dyn Fn(Part) -> bool| {
            day.parts().iter().zip(answers).find(|&(&own, _)| is_wanted(own))?.1.clone().ok()
        };
        let (right, other) = (answer(&|own| own == part)?, answer(&|own| own != part));
        Some(Self { day, text, part, right, other })
    }

    /// Whether the day takes so long that no more inputs should be solved.
    pub fn is_slow(&self) -> bool {
        self.day.inputs.is_some_and(|inputs| inputs.slow)
    }

    fn number(&self) -> Option<i128> {
        self.right.parse().ok().filter(|_| !self.day.codes)
    }

    fn code(&self, garble: fn(&str) -> Vec<String>) -> Vec<String> {
        if self.number().is_none() { garble(&self.right) } else { Vec::new() }
    }

    fn both_parts(&self) -> Option<String> {
        let first = self.other.as_ref().filter(|_| self.part == Part::Two)?;
        match self.number() {
            Some(second) => Some(second.checked_add(first.parse().ok()?)?.to_string()),
            None => Some(format!("{first}{}", self.right)),
        }
    }

    /// An example's answer, with its own constants and with the real ones.
    fn of(&self, example: &Case) -> Vec<String> {
        match example.expected(self.part) {
            Some(Expected::Answer(stated)) if example.params().is_empty() => vec![stated.into()],
            Some(Expected::Answer(stated)) => {
                let real = self.instead(example.input(), &Params::default());
                real.into_iter().chain([stated.into()]).collect()
            }
            _ => Vec::from_iter(self.instead(example.input(), &Params::default())),
        }
    }

    /// The answer for what `keep` leaves of the text.
    fn cut(&self, keep: fn(&str) -> Option<&str>) -> Vec<String> {
        let kept = keep(self.text.trim());
        Vec::from_iter(kept.and_then(|kept| self.instead(kept, &Params::default())))
    }

    /// The answer to another puzzle, if it comes quickly.
    fn instead(&self, text: &str, params: &Params) -> Option<String> {
        with_budgets_divided(BUDGET_DIVISOR, || self.day.answer(self.part, text, params)).ok()
    }
}
