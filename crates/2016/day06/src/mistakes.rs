//! The common mistakes, as switches in a solver that sorts the letters of each column.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, lines};
use itertools::Itertools;
use std::collections::BTreeMap;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You read six columns, as in the example. Take the number of columns from the \
                   length of a line.",
        shown_by: "snowfall\nsnowfall\nreindeer\n",
        solve: |text, part| solve(text, part, Some(SixColumns)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You lose the last column, perhaps by cutting off a line break that was already \
                   gone.",
        shown_by: "snowfall\nsnowfall\nreindeer\n",
        solve: |text, part| solve(text, part, Some(LastColumnLeftOut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You pick the greatest or least letter in the alphabet. Compare the letters' \
                   counts, and not the letters.",
        shown_by: "snowfall\nsnowfall\nreindeer\n",
        solve: |text, part| solve(text, part, Some(ByLetter)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "The counts of one column are still there when you count the next. Give each \
                   column counts of its own, starting from zero.",
        shown_by: "ab\nab\nab\naa\nba\n",
        solve: |text, part| solve(text, part, Some(CountsCarryOver)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You never count the first line. The counts are so close that every line \
                   matters.",
        shown_by: "ca\nca\ncb\nbz\nbz\ndz\n",
        solve: |text, part| solve(text, part, Some(FirstLineLeftOut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You never count the last line. The counts are so close that every line matters.",
        shown_by: "dz\nbz\nbz\ncb\nca\nca\n",
        solve: |text, part| solve(text, part, Some(LastLineLeftOut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your loop over the alphabet stops before z. There are 26 letters.",
        shown_by: "za\nza\naz\n",
        solve: |text, part| solve(text, part, Some(NoZ)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SixColumns,
    LastColumnLeftOut,
    ByLetter,
    CountsCarryOver,
    FirstLineLeftOut,
    LastLineLeftOut,
    NoZ,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    Budget::new(100_000, "bytes").spend(text.len() as u64).ok()?;
    let all = lines(text).ok()?.map(|line| line.text().as_bytes()).collect_vec();
    let (mut rows, mut width) = (&all[..], all.first()?.len());
    match slip {
        Some(SixColumns) => width = 6,
        Some(LastColumnLeftOut) => width -= 1,
        Some(FirstLineLeftOut) => rows = rows.split_first()?.1,
        Some(LastLineLeftOut) => rows = rows.split_last()?.1,
        _ => {}
    }
    let (mut message, mut counts) = (String::new(), BTreeMap::new());
    for x in 0..width {
        if slip != Some(CountsCarryOver) {
            counts.clear();
        }
        for row in rows {
            *counts.entry(*row.get(x)?).or_insert(0) += 1;
        }
        let letters = counts.iter().filter(|&(&letter, _)| letter != b'z' || slip != Some(NoZ));
        let best = letters.max_set_by_key(|&(&letter, &count)| {
            let score = if slip == Some(ByLetter) { i32::from(letter) } else { count };
            if part == One { score } else { -score }
        });
        // The rules leave a tie open, where a program takes the first letter in the alphabet.
        let (&letter, _) = *best.first().filter(|_| best.len() == 1 || slip.is_some())?;
        message.push(letter.into());
    }
    Some(message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 100, 300, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
