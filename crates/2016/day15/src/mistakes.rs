//! Common mistakes, each as a switch in a plain solver.

use advent_core::Budget;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use itertools::Itertools;

const ONE_DISC: &str = "Disc #1 has 5 positions; at time=0, it is at position 1.\n";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your capsule meets the first disc at the moment of its release. It takes one \
                   second to reach disc 1, two to reach disc 2, and so on.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::OneSecondEarly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your capsule takes a second too long to reach each disc. Disc 1 is one second \
                   away, so add the disc's number and nothing more.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::OneSecondLate)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program looks for a time when all the discs are at position 0 together. \
                   The capsule reaches each disc a second later than the one above.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::NoFall)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your capsule reaches every disc after one second. It takes one more second for \
                   each disc that it has passed.",
        shown_by: "Disc #1 has 7 positions; at time=0, it is at position 4.\n\
                   Disc #2 has 5 positions; at time=0, it is at position 1.\n",
        solve: |text, part| solve(text, part, Some(Bug::AllAfterOneSecond)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is when the capsule reaches the last disc. The puzzle asks when to press \
                   the button.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::GivesTheArrival)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your discs turn the wrong way, or a remainder has the wrong sign. A disc's \
                   start, its number and the time must add up to a multiple of its size.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::TurnsBackwards)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your discs all start at position 0. The start is the last number on a line, \
                   not the 0 of `time=0`.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::StartIgnored)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program reads only the first digit of a disc's starting position. Some \
                   have two.",
        shown_by: "Disc #1 has 19 positions; at time=0, it is at position 14.\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstDigitOnly)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your extra disc is level with the last one. It is one second further down.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::ExtraDiscLevel)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your extra disc is two seconds below the last one. It should be one.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::ExtraDiscTooLow)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your extra disc is above the others. It belongs at the bottom.",
        shown_by: ONE_DISC,
        solve: |text, part| solve(text, part, Some(Bug::ExtraDiscOnTop)),
    },
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bug {
    OneSecondEarly,
    OneSecondLate,
    NoFall,
    AllAfterOneSecond,
    GivesTheArrival,
    TurnsBackwards,
    StartIgnored,
    FirstDigitOnly,
    ExtraDiscLevel,
    ExtraDiscTooLow,
    ExtraDiscOnTop,
}

/// Tries the times in turn, in steps that keep the discs so far in line.
pub(crate) fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let numbers: Vec<i128> =
        words.map(|word| word.parse::<u32>().map(i128::from)).try_collect().ok()?;
    let mut discs = numbers
        .into_iter()
        .tuples()
        .map(|(depth, size, _, start)| (depth, size, start))
        .collect_vec();
    let last = discs.len() as i128;
    if part == Two {
        let depth = match bug {
            Some(Bug::ExtraDiscLevel) => last,
            Some(Bug::ExtraDiscTooLow) => last + 2,
            Some(Bug::ExtraDiscOnTop) => {
                discs.iter_mut().for_each(|(depth, ..)| *depth += 1);
                1
            }
            _ => last + 1,
        };
        discs.push((depth, 11, 0));
    }

    let mut budget = Budget::new(1_000_000, "tries");
    let (mut time, mut period) = (0, 1_u64);
    for &(depth, size, start) in &discs {
        let offset = match bug {
            Some(Bug::OneSecondEarly) => start + depth - 1,
            Some(Bug::OneSecondLate) => start + depth + 1,
            Some(Bug::NoFall) => start,
            Some(Bug::AllAfterOneSecond) => start + 1,
            Some(Bug::TurnsBackwards) => -(start + depth),
            Some(Bug::StartIgnored) => depth,
            Some(Bug::FirstDigitOnly) => start / 10_i128.pow(start.max(1).ilog10()) + depth,
            _ => start + depth,
        };
        let step = i128::from(period);
        let mut tries = (0..size).take_while(|_| budget.spend(1).is_ok());
        time += step * tries.find(|steps| (time + steps * step + offset) % size == 0)?;
        let mut tries = (1..=size).take_while(|_| budget.spend(1).is_ok());
        period = (step * tries.find(|steps| steps * step % size == 0)?).try_into().ok()?;
    }
    let fall = if bug == Some(Bug::GivesTheArrival) { discs.len() as i128 } else { 0 };
    Some((time + fall).to_string())
}
