//! Common mistakes, each as a switch in a plain solver.

use crate::parse;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[Two],
        sentence: "When two elves sit opposite, your program picks the further one. Pick the \
                   nearer: go half the number of elves ahead, rounded down.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::RoundsUp)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your victim sits one seat before the elf opposite. Count half the number of \
                   elves ahead, rounded down, from the elf whose turn it is.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::OneSeatShort)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your victim sits one seat past the elf opposite. Count half the number of \
                   elves ahead, rounded down, from the elf whose turn it is.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::OneSeatFurther)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program skips an elf's turn when the victim sat earlier in the list. \
                   Removing it moves the later elves down, so the index must not go up then.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::TurnSkipped)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program keeps the distance across the full circle. Work it out again each \
                   turn, from the elves that are left.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstDistanceKept)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program starts each lap at the first elf. When the last elf in the list \
                   has a turn, it takes from the first.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::NoWrap)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your elves are numbered from 0. The puzzle numbers them from 1.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::FromZero)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program gives the first turn to elf 2, or adds 1 to a number that already \
                   counts from 1.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::SecondElfStarts)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your circle is one elf short. A range from 1 often leaves out its end.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::OneElfLess)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your circle has one elf too many. Number them from 1 up to your input.",
        shown_by: "5\n",
        solve: |text, part| solve(text, part, Some(Bug::OneElfMore)),
    },
];

const MAX_ELVES: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    RoundsUp,
    OneSeatShort,
    OneSeatFurther,
    TurnSkipped,
    FirstDistanceKept,
    NoWrap,
    FromZero,
    SecondElfStarts,
    OneElfLess,
    OneElfMore,
}

/// Plays on a list, but only notes the index that each turn removes. Putting those back, from the
/// last, then moves the winner to its seat.
fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let has = |wanted| u32::from(bug == Some(wanted));
    let elves = parse(text).ok()?.playable().ok().filter(|&elves| elves <= MAX_ELVES)?;
    let elves = elves + has(Bug::OneElfMore) - has(Bug::OneElfLess);

    let mut index = has(Bug::SecondElfStarts);
    let mut removed = Vec::new();
    for left in (2..=elves).rev() {
        let distance = match (part, bug) {
            (One, Some(Bug::NoWrap)) if index == left - 1 => 2,
            (One, _) => 1,
            (Two, Some(Bug::RoundsUp)) => left.div_ceil(2),
            (Two, Some(Bug::OneSeatShort)) => left / 2 - 1,
            (Two, Some(Bug::OneSeatFurther)) => left / 2 + 1,
            (Two, Some(Bug::FirstDistanceKept)) => elves / 2,
            (Two, _) => left / 2,
        };
        let victim = (index + distance) % left;
        removed.push(victim);
        index += u32::from(victim > index) | has(Bug::TurnSkipped);
        index %= left - 1;
    }
    let seat = removed.iter().rev().fold(0, |seat, &victim| seat + u32::from(victim <= seat));
    Some((seat + 1 - has(Bug::FromZero)).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(30, 3000)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
