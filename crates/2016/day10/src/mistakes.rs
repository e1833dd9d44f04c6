//! The common mistakes, as switches in a solver that goes through the rules until no bot can act.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, lines};
use itertools::Itertools;
use std::collections::BTreeMap;

const FOUR_CHIPS: &str = include_str!("cases/four-chips.txt");

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You compare the chips as text, where 17 comes before 5. Turn them into numbers \
                   first.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(ComparedAsText)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You give the higher chip to the low target, and the lower chip to the high one.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(LowForHigh)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You take the chip that came first as the low one. Compare the two, whichever \
                   came first.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(Unsorted)),
    },
    Mistake {
        parts: &[One],
        sentence: "You look for the bot that compares 5 and 2, as in the example. The question is \
                   about 61 and 17.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(ExampleChips)),
    },
    Mistake {
        parts: &[One],
        sentence: "You take the first bot that compares 17 or 61 with anything. It must hold both \
                   at once.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(EitherChip)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You add the three chips. The puzzle asks you to multiply them.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(Sum)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You multiply the chips in outputs 1, 2 and 3. The puzzle asks for outputs 0, 1 \
                   and 2.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(FromOutputOne)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You multiply the chips in outputs 0 and 1 only. A range that ends at 2 may \
                   leave 2 out.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(TwoOutputs)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You multiply the first three chips that reach any output. Take those in the \
                   outputs numbered 0, 1 and 2.",
        shown_by: FOUR_CHIPS,
        solve: |text, part| solve(text, part, Some(FirstFilled)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ComparedAsText,
    LowForHigh,
    Unsorted,
    ExampleChips,
    EitherChip,
    Sum,
    FromOutputOne,
    TwoOutputs,
    FirstFilled,
}

/// A bot or an output: whether it is a bot, and its number.
type Place = (bool, u64);

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    let mut budget = Budget::new(300_000, "steps");
    budget.spend(text.len() as u64).ok()?;
    let place = |kind: &str, number: &str| -> Option<Place> {
        Some((kind.eq_ignore_ascii_case("bot"), number.parse().ok()?))
    };
    let (mut chips, mut rules) = (BTreeMap::<Place, Vec<u64>>::new(), Vec::new());
    for line in lines(text).ok()? {
        match line.text().split_whitespace().collect_vec()[..] {
            [_, chip, _, _, kind, bot] => {
                chips.entry(place(kind, bot)?).or_default().push(chip.parse().ok()?)
            }
            [kind, bot, _, _, _, low_kind, low, _, _, _, high_kind, high] => {
                rules.push([place(kind, bot)?, place(low_kind, low)?, place(high_kind, high)?]);
            }
            _ => return None,
        }
    }

    let (mut comparer, mut in_outputs, mut is_busy) = (None, Vec::new(), true);
    while std::mem::take(&mut is_busy) {
        for &[bot, low, high] in &rules {
            budget.spend(1).ok()?;
            let Some(&[a, b]) = chips.get(&bot).map(Vec::as_slice) else { continue };
            let is_wanted = match slip {
                Some(ExampleChips) => [a.min(b), a.max(b)] == [2, 5],
                Some(EitherChip) => [a, b].iter().any(|chip| [17, 61].contains(chip)),
                _ => [a.min(b), a.max(b)] == [17, 61],
            };
            comparer = comparer.or(is_wanted.then_some(bot.1));
            let is_in_order = match slip {
                Some(ComparedAsText) => a.to_string() < b.to_string(),
                Some(LowForHigh) => a > b,
                Some(Unsorted) => true,
                _ => a < b,
            };
            chips.remove(&bot);
            for (to, chip) in [low, high].into_iter().zip(if is_in_order { [a, b] } else { [b, a] })
            {
                chips.entry(to).or_default().push(chip);
                in_outputs.extend((!to.0).then_some(chip));
            }
            is_busy = true;
        }
    }

    let output = |number| chips.get(&(false, number))?.first().copied();
    let answer = match (part, slip) {
        (One, _) => comparer,
        (Two, Some(Sum)) => output(0)?.checked_add(output(1)?)?.checked_add(output(2)?),
        (Two, Some(FromOutputOne)) => product(&[output(1)?, output(2)?, output(3)?]),
        (Two, Some(TwoOutputs)) => product(&[output(0)?, output(1)?]),
        (Two, Some(FirstFilled)) => product(in_outputs.get(..3)?),
        (Two, _) => product(&[output(0)?, output(1)?, output(2)?]),
    };
    answer.map(|answer| answer.to_string())
}

fn product(chips: &[u64]) -> Option<u64> {
    chips.iter().copied().try_fold(1, u64::checked_mul)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_slip_it_agrees_on_inputs_like_real_ones() {
        for (seed, size) in (0..).zip(Inputs::sizes(50, INPUTS.real_size)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            let expected = [One, Two].map(|part| Ok(solve(&text, part, None).unwrap()));
            assert_eq!(DAY.solve(&text, &Params::default()), expected, "{text}");
        }
    }
}
