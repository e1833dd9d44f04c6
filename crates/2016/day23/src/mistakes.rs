//! Common mistakes, each as a switch in a plain solver.

use crate::EGGS;
use advent_assembunny::learner::{Bug, Interpreter};
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[Two],
        sentence: "Part 2 runs the program as part 1's toggles left it. Give each part a fresh \
                   copy of the instructions, and copy each instruction, not just the list.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, _| after_part1(text),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your `tgl` has no effect. Check that it changes the instructions that are \
                   being run, not a copy of them.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, part| solve(text, part, Some(Bug::ToggleLost)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your `tgl` changes the line after the right one. Its offset counts from the \
                   `tgl` itself, so move on only afterwards.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, part| solve(text, part, Some(Bug::TogglesOneFurther)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program stops at a `tgl` that points outside the program. Such a `tgl` \
                   does nothing, and the run goes on with the next line.",
        shown_by: "cpy 5 c\ntgl c\ncpy 2 c\ninc a\ndec c\njnz c -2\n",
        solve: |text, part| solve(text, part, Some(Bug::StrayToggleHalts)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "A toggled `inc` is still an `inc` in your program. If one `if` makes it `dec`, \
                   the next must not make it `inc` again: use `else`.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, part| solve(text, part, Some(Bug::IncStays)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program passes over a `jnz` whose offset is a register. That is a valid \
                   jump: either operand may be a register or a number.",
        shown_by: "cpy 2 d\ntgl d\ninc a\ncpy 1 d\ndec a\n",
        solve: |text, part| solve(text, part, Some(Bug::NoJumpByRegister)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your shortcut for a multiply loop overwrites the target register. The loop \
                   adds the product to what the register already holds.",
        shown_by: "cpy 1 b\ntgl b\ninc a\ncpy 8 d\ncpy 2 c\ninc a\ndec c\njnz c -2\ndec d\n\
                   jnz d -5\n",
        solve: |text, part| solve(text, part, Some(Bug::ProductOverwrites)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program reads only the first digit of a number. Split each line at its \
                   spaces, and convert the whole word.",
        shown_by: "cpy 1 b\ntgl b\njnz 10 c\ninc a\ndec c\njnz c -2\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstDigitOnly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program stops before it has run the last line. It should stop only when \
                   the next line would be outside the program.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, part| solve(text, part, Some(Bug::LastLineSkipped)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your part 2 still starts with `a` at 7. It starts at 12.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |text, _| solve(text, One, None),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is only the factorial of the number of eggs. The lines after the `tgl` run \
                   too, as the toggles have left them, and they change `a`.",
        shown_by: "cpy 1 b\ntgl b\ninc a\n",
        solve: |_, part| Some((1..=eggs(part)).product::<i128>().to_string()),
    },
];

fn eggs(part: Part) -> i128 {
    EGGS[usize::from(part == Two)]
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    Some(Interpreter::new(text, bug)?.final_a([eggs(part), 0, 0, 0])?.to_string())
}

fn after_part1(text: &str) -> Option<String> {
    let mut interpreter = Interpreter::new(text, None)?;
    let [_, second] = EGGS.map(|eggs| interpreter.final_a([eggs, 0, 0, 0]));
    Some(second?.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(20, 26)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
