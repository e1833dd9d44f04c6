//! The common mistakes, as switches in a solver that holds the whole table.

use Slip::*;
use advent_core::Budget;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You accept two sides that add up to exactly the third. Their sum must be \
                   larger: use > and not >=.",
        shown_by: "    1    2    3\n    2    4    6\n    3    6    9\n",
        solve: |text, part| solve(text, part, Some(FlatPasses)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You only check that the first two sides add up to more than the third. The \
                   longest side may be in any place, so sort them or check all three ways.",
        shown_by: "    9    2    3\n    2    9    3\n    3    2    9\n",
        solve: |text, part| solve(text, part, Some(LastIsLongest)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You accept a triangle if any one pair of sides is longer than the third side. \
                   All three pairs must be: use `and`, not `or`.",
        shown_by: "    9    2    3\n    2    9    3\n    3    2    9\n",
        solve: |text, part| solve(text, part, Some(AnyPair)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You sort the sides as text, where 100 comes before 20. Turn them into numbers \
                   first.",
        shown_by: "  100   20   30\n   20  100   30\n   30   30  100\n",
        solve: |text, part| solve(text, part, Some(SortedAsText)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count the triangles that are impossible. The puzzle asks for those that are \
                   possible.",
        shown_by: "    3    4    5\n    4    5    6\n    5    6    7\n",
        solve: |text, part| solve(text, part, Some(CountsImpossible)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You stop too early, and never check the last row, or in part 2 the last three \
                   rows.",
        shown_by: "    3    4    5\n    4    5    6\n    5    6    7\n",
        solve: |text, part| solve(text, part, Some(LastLeftOut)),
    },
    Mistake {
        parts: &[One],
        sentence: "You never check the first row. The table has no heading, and its first line \
                   starts with spaces like the others.",
        shown_by: "    3    4    5\n    4    5    6\n    5    6    7\n",
        solve: |text, part| solve(text, part, Some(FirstLeftOut)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You sort each row, as for part 1, before you read down the columns. That moves \
                   numbers to other columns, so take the columns first.",
        shown_by: "    1   50   99\n   99    1   50\n   50   99    1\n",
        solve: |text, part| solve(text, part, Some(RowsSortedFirst)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You move down one row at a time, so your groups of three overlap. Each number \
                   is in one triangle only: move down three rows at a time.",
        shown_by: include_str!("cases/two-blocks.txt"),
        solve: |text, part| solve(text, part, Some(BlocksOverlap)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    FlatPasses,
    LastIsLongest,
    AnyPair,
    SortedAsText,
    CountsImpossible,
    LastLeftOut,
    FirstLeftOut,
    RowsSortedFirst,
    BlocksOverlap,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    Budget::new(1_000_000, "bytes").spend(text.len() as u64).ok()?;
    let numbers: Vec<u128> =
        text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let mut rows = numbers.as_chunks::<3>().0.to_vec();
    if part == Two && !rows.len().is_multiple_of(3) {
        return None;
    }
    match slip {
        Some(LastLeftOut) => _ = rows.pop(),
        Some(FirstLeftOut) => rows = rows.get(1..)?.to_vec(),
        Some(RowsSortedFirst) => rows.iter_mut().for_each(|row| row.sort()),
        _ => {}
    }
    if part == Two {
        let blocks = rows.windows(3).step_by(if slip == Some(BlocksOverlap) { 1 } else { 3 });
        rows = blocks.flat_map(|b| [0, 1, 2].map(|x| [b[0][x], b[1][x], b[2][x]])).collect();
    }
    let passes = |mut sides: [u128; 3]| {
        match slip {
            Some(LastIsLongest) => {}
            Some(SortedAsText) => sides.sort_by_key(u128::to_string),
            _ => sides.sort(),
        }
        // Subtracting, unlike adding, cannot overflow.
        let [a, b, c] = sides;
        match slip {
            Some(FlatPasses) => c - b <= a,
            Some(AnyPair) => b > 0 || c > a,
            Some(CountsImpossible) => c - b >= a,
            _ => c < b || c - b < a,
        }
    };
    Some(rows.into_iter().filter(|&sides| passes(sides)).count().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 200, 300, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
