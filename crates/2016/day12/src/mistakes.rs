//! Common mistakes, each as a switch in a plain solver.

use crate::{BLANK, IGNITED};
use advent_assembunny::learner::{Bug, Interpreter};
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

const LOOP: &str = "cpy 7 a\njnz c 2\njnz 1 5\ncpy 7 c\ninc a\ndec c\njnz c -2\ncpy 2 d\ninc a\n\
                    dec d\njnz d -2\n";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your `jnz` takes a number for the name of a register, and so for zero. Its \
                   first operand may be a number: `jnz 1 5` always jumps.",
        shown_by: "cpy 8 a\njnz c 2\njnz 1 5\ncpy 25 c\ninc a\ndec c\njnz c -2\ncpy 0 d\n\
                   jnz d 2\njnz 1 5\ncpy 6 b\ninc a\ndec b\njnz b -2\n",
        solve: |text, part| solve(text, part, Some(Bug::NumberIsZero)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program reads only the first digit of a number. Split each line at its \
                   spaces, and convert the whole word.",
        shown_by: "cpy 10 a\njnz c 2\njnz 1 2\ninc a\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstDigitOnly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program stops before it has run the last line. It should stop only when \
                   the next line would be outside the program.",
        shown_by: LOOP,
        solve: |text, part| solve(text, part, Some(Bug::LastLineSkipped)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program loses the minus sign of a number, so it jumps forwards where it \
                   should jump back. Let your pattern for numbers take a `-`.",
        shown_by: LOOP,
        solve: |text, part| solve(text, part, Some(Bug::SignLost)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your part 2 starts with `c` at 0. Set `c` to 1 and the other registers to 0, \
                   and check that nothing clears them again before the run.",
        shown_by: LOOP,
        solve: |text, _| solve(text, One, None),
    },
];

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let start = if part == One { BLANK } else { IGNITED };
    Some(Interpreter::new(text, bug)?.final_a(start)?.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(20, 23)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
