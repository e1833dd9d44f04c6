//! The common mistakes, as switches in a walk that goes one block at a time.

use Slip::*;
use advent_core::Budget;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use std::collections::BTreeSet;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[Two],
        sentence: "You only remember the places where you turn. Every block that you walk along is \
                   a visit, so go one block at a time and remember each.",
        shown_by: "L7, L3, L2, L9, L2, L9\n",
        solve: |text, part| solve(text, part, Some(CornersOnly)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You walk on after coming to a place for the second time, and report the last \
                   such place. Stop at the first.",
        shown_by: "R8, R4, R4, R8, R2, R9\n",
        solve: |text, part| solve(text, part, Some(LastRevisit)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You notice the second visit, but finish the instruction before you measure. \
                   Measure from the very block that is visited twice.",
        shown_by: "L7, L3, L2, L9, R1\n",
        solve: |text, part| solve(text, part, Some(EndOfTheLeg)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You count each corner twice, as the end of one instruction and the start of the \
                   next. Move first, and then record where you are.",
        shown_by: "L7, L3, L2, L9, R1\n",
        solve: |text, part| solve(text, part, Some(CornerTwice)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You read only the first digit of each distance. Some distances have two or \
                   three.",
        shown_by: "R18, R4, R1, R8\n",
        solve: |text, part| solve(text, part, Some(OneDigit)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You add x and y with their signs. A distance is never negative: add abs(x) and \
                   abs(y).",
        shown_by: "L7, L3, L2, L9, R1\n",
        solve: |text, part| solve(text, part, Some(NoAbs)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "One of your coordinates cancels part of the other, as in abs(x + y). Take the \
                   size of each before you add: abs(x) + abs(y).",
        shown_by: "R8, R4, R2, R1, R9\n",
        solve: |text, part| solve(text, part, Some(SignsCancel)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You walk and then turn. Each instruction turns first, and then walks the new \
                   way.",
        shown_by: "R2, L2, L2, L2, R4\n",
        solve: |text, part| solve(text, part, Some(WalksFirst)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Turning left takes your direction below 0, where it matches no way to walk. In \
                   many languages -1 % 4 is -1, so add 3 in place of taking away 1.",
        shown_by: "L1, R5, R2, R1, R2\n",
        solve: |text, part| solve(text, part, Some(NegativeHeading)),
    },
    Mistake {
        parts: &[One],
        sentence: "You lose the last instruction, which has a line break after it and no comma.",
        shown_by: "L7, L3, L2, L9, R1\n",
        solve: |text, part| solve(text, part, Some(LastLeftOut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count all the blocks that you walked. The puzzle asks how far from the \
                   start you are, by the shortest way along the streets.",
        shown_by: "L7, L3, L2, L9, R1\n",
        solve: |text, part| solve(text, part, Some(BlocksWalked)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    CornersOnly,
    LastRevisit,
    EndOfTheLeg,
    CornerTwice,
    OneDigit,
    NoAbs,
    SignsCancel,
    WalksFirst,
    NegativeHeading,
    LastLeftOut,
    BlocksWalked,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    let mut budget = Budget::new(500_000, "blocks");
    let mut steps = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|s| !s.is_empty());
    if slip == Some(LastLeftOut) {
        steps.next_back();
    }
    let (mut x, mut y, mut heading, mut walked) = (0_i64, 0_i64, 0, 0);
    let distance = |x: i64, y: i64, walked: i64| match slip {
        Some(NoAbs) => x + y,
        Some(SignsCancel) => (x.abs() - y.abs()).abs(),
        Some(BlocksWalked) => walked,
        _ => x.abs() + y.abs(),
    };
    let (mut visited, mut revisits) = (BTreeSet::from([(0, 0)]), Vec::new());
    for step in steps {
        let blocks: u32 =
            step.get(1..if slip == Some(OneDigit) { 2 } else { step.len() })?.parse().ok()?;
        budget.spend(u64::from(blocks) + 1).ok()?;
        let left = if slip == Some(NegativeHeading) { -1 } else { 3 };
        let before = heading;
        heading = (heading + if step.starts_with(['R', 'r']) { 1 } else { left }) % 4;
        let (dx, dy) = match if slip == Some(WalksFirst) { before } else { heading } {
            0 => (0, 1),
            1 => (1, 0),
            2 => (0, -1),
            3 => (-1, 0),
            _ => continue,
        };
        if slip == Some(CornerTwice) && walked > 0 {
            revisits.push(distance(x, y, walked));
        }
        for to_go in (0..i64::from(blocks)).rev() {
            (x, y, walked) = (x + dx, y + dy, walked + 1);
            if (to_go == 0 || slip != Some(CornersOnly)) && !visited.insert((x, y)) {
                let late = if slip == Some(EndOfTheLeg) { to_go } else { 0 };
                revisits.push(distance(x + late * dx, y + late * dy, walked));
            }
        }
    }
    match part {
        One => Some(distance(x, y, walked).to_string()),
        Two if slip == Some(LastRevisit) => revisits.last().map(i64::to_string),
        Two => revisits.first().map(i64::to_string),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Kind, Params, Style};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        let mut late = 0;
        for (seed, size) in (0..).zip(Inputs::sizes(150, 500).chain([200; 100])) {
            for text in [Style::Plain, Style::Wild].map(|style| INPUTS.make(seed, size, style)) {
                let expected =
                    [One, Two].map(|part| solve(&text, part, None).ok_or(Kind::NoAnswer));
                // Some wild legs are too long to walk.
                if expected[0].is_ok() {
                    let found = DAY.solve(&text, &Params::default());
                    let found: Vec<_> =
                        found.into_iter().map(|r| r.map_err(|e| e.kind())).collect();
                    assert_eq!(found, expected, "{text}");
                    let crossing = crate::parse(&text).and_then(|walk| walk.first_crossing());
                    late += usize::from(crossing.is_ok_and(|at| at.corner >= 100));
                }
            }
        }
        assert!(late > 30, "only {late} crossings came after a hundred legs");
    }
}
