//! The common mistakes, as switches in the usual recursion over the markers.

use Slip::*;
use advent_core::Budget;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You count the line break at the end of the file. Whitespace is not part of the \
                   length.",
        shown_by: "(1x2)A\n",
        solve: |text, part| solve(text, part, Some(CountsTheBreak)),
    },
    Mistake {
        parts: &[One],
        sentence: "You expand the markers inside repeated text. In part 1 they are plain \
                   characters, so go on after the text that was repeated.",
        shown_by: "(6x2)(1x3)A\n",
        solve: |text, part| solve(text, part, Some(Rescans)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "After you repeat the characters that a marker covers, you read them once more. \
                   Go on after them.",
        shown_by: "(2x3)AB\n",
        solve: |text, part| solve(text, part, Some(SpanNotSkipped)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You keep the characters that a marker covers, and add the repeats to them. \
                   `(2x3)AB` is three copies in all.",
        shown_by: "(2x3)AB\n",
        solve: |text, part| solve(text, part, Some(ExtraCopy)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count the characters of the marker itself. A marker that is carried out is \
                   not part of the output.",
        shown_by: "(2x3)AB\n",
        solve: |text, part| solve(text, part, Some(MarkerCounted)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You skip one character after the text that a marker covers. Perhaps the loop \
                   adds 1 to a position that was already right.",
        shown_by: "(2x3)AB(1x4)C\n",
        solve: |text, part| solve(text, part, Some(GoesOnLate)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You read the last character that a marker covers a second time. The text that \
                   it covers starts after the `)`.",
        shown_by: "(2x3)AB\n",
        solve: |text, part| solve(text, part, Some(GoesOnEarly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You only recognise markers whose numbers have one digit. They can have several.",
        shown_by: "(10x12)ABCDEFGHIJ\n",
        solve: |text, part| solve(text, part, Some(OneDigit)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You expand the markers inside repeated text, but not the markers inside theirs. \
                   They nest to any depth.",
        shown_by: "(11x2)(6x2)(1x3)A\n",
        solve: |text, part| solve(text, part, Some(TwoLevels)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CountsTheBreak,
    Rescans,
    SpanNotSkipped,
    ExtraCopy,
    MarkerCounted,
    GoesOnLate,
    GoesOnEarly,
    OneDigit,
    TwoLevels,
}

/// The span and the repeats of the marker that starts `text`, and the text after the marker.
fn marker(text: &str, slip: Option<Slip>) -> Option<(usize, u64, &str)> {
    let inside = text.strip_prefix('(')?;
    let (numbers, rest) = inside.split_at(inside.find([')', '('])?);
    let (span, repeats) = numbers.split_once('x')?;
    let is_read = slip != Some(OneDigit) || numbers.len() == 3;
    is_read.then_some((span.parse().ok()?, repeats.parse().ok()?, rest.strip_prefix(')')?))
}

/// The length of `text` when markers are carried out down to `levels` inside each other.
fn length(mut text: &str, levels: u32, slip: Option<Slip>, budget: &mut Budget) -> Option<u64> {
    let mut total = 0_u64;
    while !text.is_empty() {
        budget.spend(1).ok()?;
        let Some((span, repeats, rest)) = marker(text, slip).filter(|_| levels > 0) else {
            (total, text) = (total.checked_add(1)?, &text[1..]);
            continue;
        };
        let span = span.min(rest.len());
        let once = length(&rest[..span], levels - 1, slip, budget)?;
        let (more, skipped) = match slip {
            Some(SpanNotSkipped) => (0, 0),
            Some(ExtraCopy) => (once, span),
            Some(MarkerCounted) => ((text.len() - rest.len()) as u64, span),
            Some(GoesOnLate) => (0, rest.len().min(span + 1)),
            Some(GoesOnEarly) => (0, span.saturating_sub(1)),
            _ => (0, span),
        };
        total = total.checked_add(once.checked_mul(repeats)?)?.checked_add(more)?;
        text = &rest[skipped..];
    }
    Some(total)
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    /// This is far deeper than real inputs nest, and shallow enough for any call stack.
    const ALL_LEVELS: u32 = 100;

    Budget::new(100_000, "bytes").spend(text.len() as u64).ok()?;
    let mut text = text.replace(|c: char| !c.is_ascii_graphic(), "").to_ascii_lowercase();
    if slip == Some(CountsTheBreak) {
        text.push('\n');
    }
    let levels = match (part, slip) {
        (_, Some(TwoLevels)) => 2,
        (Two, _) | (_, Some(Rescans)) => ALL_LEVELS,
        (One, _) => 1,
    };
    let length = length(&text, levels, slip, &mut Budget::new(5_000_000, "characters"));
    length.map(|length| length.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_slip_it_agrees_on_properly_nested_inputs() {
        for (seed, size) in (0..).zip(Inputs::sizes(50, INPUTS.real_size)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            let expected = [One, Two].map(|part| Ok(solve(&text, part, None).unwrap()));
            assert_eq!(DAY.solve(&text, &Params::default()), expected, "{text}");
        }
    }
}
