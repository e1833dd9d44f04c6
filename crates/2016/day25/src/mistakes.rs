//! Common mistakes, each as a switch in a plain solver.

use advent_assembunny::learner::Interpreter;
use advent_core::Mistake;
use advent_core::Part::{self, One};

const CLOCK: &str = "dec a\ndec a\ninc d\ncpy 3 c\nout b\nout d\ndec c\njnz c -3\nout b\n\
                     jnz a -6\nout d\njnz 1 -8\n";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Your program accepts a start as soon as it has sent 0 and 1. A signal can \
                   begin well and go wrong later, so watch a few dozen bits.",
        shown_by: CLOCK,
        solve: |text, part| solve(text, part, Some(Bug::Watches(2))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program watches at most four bits before it accepts a start. A signal can \
                   begin well and go wrong later, so watch a few dozen.",
        shown_by: CLOCK,
        solve: |text, part| solve(text, part, Some(Bug::Watches(4))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program watches at most six bits before it accepts a start. A signal can \
                   begin well and go wrong later, so watch a few dozen.",
        shown_by: CLOCK,
        solve: |text, part| solve(text, part, Some(Bug::Watches(6))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program accepts a signal that starts with 1. It is not enough that each \
                   bit differs from the one before: the first must be 0.",
        shown_by: "cpy 3 c\ndec a\ndec c\njnz c -2\ninc d\njnz a 2\nout b\nout d\njnz 1 -2\n",
        solve: |text, part| solve(text, part, Some(Bug::StartsWithOne)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your loop moves on to the next start before it prints the one that worked. \
                   Print the value that `a` had when the good run began.",
        shown_by: CLOCK,
        solve: |text, part| solve(text, part, Some(Bug::CountsOn)),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the number that the program works on, after it has added its constant \
                   to `a`. The puzzle asks what `a` must start at.",
        shown_by: "cpy a d\ninc d\ncpy d a\ndec a\ndec a\njnz a 2\njnz 1 2\ninc b\ninc c\n\
                   out b\nout c\njnz 1 -2\n",
        solve: |text, part| solve(text, part, Some(Bug::GivesTheSum)),
    },
];

/// More ticks than any wrong start of a real program gets right.
const ENOUGH_TICKS: i128 = 24;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    /// It watches at most this many bits: the most that still let a wrong start through.
    Watches(i128),
    /// It watches eight bits. No real program keeps up 1, 0, 1, 0 for longer below the answer.
    StartsWithOne,
    CountsOn,
    GivesTheSum,
}

fn solve(text: &str, _: Part, bug: Option<Bug>) -> Option<String> {
    let (start, sum) = first_clock(text, ENOUGH_TICKS, false)?;
    let answer = match bug {
        Some(Bug::Watches(most)) => {
            let accepted = (2..=most).rev().filter_map(|bits| first_clock(text, bits, false));
            accepted.map(|(accepted, _)| accepted).find(|&accepted| accepted != start)?
        }
        Some(Bug::StartsWithOne) => first_clock(text, 8, true)?.0,
        Some(Bug::CountsOn) => start + 1,
        Some(Bug::GivesTheSum) => sum,
        None => start,
    };
    Some(answer.to_string())
}

/// The least start whose first `bits` outputs are right, and what `d` then holds.
fn first_clock(text: &str, bits: i128, may_start_with_one: bool) -> Option<(i128, i128)> {
    let mut interpreter = Interpreter::new(text, None)?;
    let mut start = 0;
    loop {
        start += 1;
        let (mut ticks, mut due) = (0, 0);
        interpreter.run([start, 0, 0, 0], |sent| {
            let is_tick = sent == due || may_start_with_one && (ticks, sent) == (0, 1);
            due = i128::from(sent == 0);
            ticks += i128::from(is_tick);
            is_tick && ticks < bits
        })?;
        if ticks == bits {
            return Some((start, interpreter.registers[3]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn the_small_inputs_are_realistic() {
        for mistake in MISTAKES {
            assert!((INPUTS.is_realistic)(mistake.shown_by), "{}", mistake.shown_by);
        }
    }

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(10, 30)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
