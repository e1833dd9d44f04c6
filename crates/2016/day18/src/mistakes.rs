//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

const ROW: &str = "^.....^.^^.^^.^^..^.....^^^^..^.^^.^^^.^^^^^.^^..^\
                   ^....^.^^^^.^...^.^.^..^^.^...^^..^..^...^..^...^.\n";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your row wraps round, so that its two ends are neighbours. Beyond either end, \
                   tiles are safe.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::Wraps)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "For the first tile, your program takes the last one as the left neighbour, as \
                   index -1 does in some languages. Beyond the end, tiles are safe.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::LeftWraps)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program takes the tiles beyond the ends of a row for traps. They are \
                   safe.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::WallsAreTraps)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program counts the safe tiles that it added at the ends of each row. They \
                   are not part of the room.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::WallsCounted)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program changes a row while it is still reading it, so a tile sees its \
                   new left neighbour. Build each row apart from the one above.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::InPlace)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program counts one row too many. The row in your input is the first of \
                   them.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::OneRowMore)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program stops one row early, or never counts the last row that it makes.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::OneRowLess)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program does not count the first row. The safe tiles in your input count \
                   too.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::FirstRowMissed)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program makes a new row before it counts, so it misses the first row and \
                   counts an extra one at the end.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::StartsAtSecondRow)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is the number of traps. The puzzle asks for the safe tiles, which are the \
                   dots.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::CountsTraps)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "The line break at the end of the file makes your rows one tile wider. Trim the \
                   input first.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::Newline)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program takes the line break at the end of the file for one more safe \
                   tile. Trim the input first.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::NewlineIsSafe)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program counts the example's 10 rows. The real room has 40.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::Rows(10))),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program counts 40,000 rows. Part 2 has 400,000.",
        shown_by: ROW,
        solve: |text, part| solve(text, part, Some(Bug::Rows(40_000))),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    Wraps,
    LeftWraps,
    WallsAreTraps,
    WallsCounted,
    InPlace,
    OneRowMore,
    OneRowLess,
    FirstRowMissed,
    StartsAtSecondRow,
    CountsTraps,
    Newline,
    NewlineIsSafe,
    Rows(u32),
}

/// Keeps a row as the bits of a number, with the first tile lowest, so it takes up to 127 tiles.
fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let has = |wanted| bug == Some(wanted);
    let tiles = Some(text.trim()).filter(|tiles| (1..128).contains(&tiles.len()))?;
    let width = tiles.len() as u32 + u32::from(has(Bug::Newline) || has(Bug::NewlineIsSafe));
    let rows = if part == One { 40 } else { 400_000 };
    let counted = match bug {
        Some(Bug::OneRowMore) => 0..rows + 1,
        Some(Bug::OneRowLess) => 0..rows - 1,
        Some(Bug::FirstRowMissed) => 1..rows,
        Some(Bug::StartsAtSecondRow) => 1..rows + 1,
        Some(Bug::Rows(rows)) => 0..rows,
        _ => 0..rows,
    };

    let mut traps = tiles.bytes().rev().fold(0, |row, tile| row << 1 | u128::from(tile == b'^'));
    let mut total = 0;
    for row in 0..counted.end {
        if counted.contains(&row) {
            total += match bug {
                Some(Bug::CountsTraps) => traps.count_ones(),
                Some(Bug::WallsCounted) => width + 2 - traps.count_ones(),
                Some(Bug::Newline) if row == 0 => width - 1 - traps.count_ones(),
                _ => width - traps.count_ones(),
            };
        }
        let (left_wall, right_wall) = match bug {
            Some(Bug::Wraps) => (traps >> (width - 1), traps & 1),
            Some(Bug::LeftWraps) => (traps >> (width - 1), 0),
            Some(Bug::WallsAreTraps) => (1, 1),
            _ => (0, 0),
        };
        let (left, right) = (traps << 1 | left_wall, traps >> 1 | right_wall << (width - 1));
        traps = if has(Bug::InPlace) {
            // Each tile passes its change on to all those after it.
            (0..7).fold(right, |row, doubling| row ^ row << (1 << doubling))
        } else {
            left ^ right
        } & u128::MAX >> (128 - width);
    }
    Some(total.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(3, 100)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
