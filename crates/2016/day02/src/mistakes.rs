//! The common mistakes, as switches in a finger that moves over a drawing of the pad.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, lines};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Up and down are swapped. The key 1 is in the top row, so U goes to a smaller \
                   row number.",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(UpsideDown)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Rows and columns are swapped. U and D change the row, and L and R the column: \
                   look a key up as pad[row][column].",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(Transposed)),
    },
    Mistake {
        parts: &[One],
        sentence: "A move off the pad comes back in on the other side. Such a move is ignored, and \
                   the finger stays where it is.",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(WrapsRound)),
    },
    Mistake {
        parts: &[One],
        sentence: "You add or take away 1 for R and L, and only check for 1 to 9, so R goes from 3 \
                   to 4. A move off the side of the pad is ignored.",
        shown_by: "UR\nR\nD\nL\nL\n",
        solve: |text, part| solve(text, part, Some(RowsRunOn)),
    },
    Mistake {
        parts: &[One],
        sentence: "You add up a whole line of moves, and only then bring the finger back on to the \
                   pad. Check the edge after every move.",
        shown_by: "UUD\nL\nR\nR\nD\n",
        solve: |text, part| solve(text, part, Some(ClampsLate)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your code has one key too many. Splitting at line breaks leaves an empty line \
                   at the end, which presses the last key again.",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(EmptyLastLine)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your code lacks its last key. The last line presses a key too, even with no \
                   line break after it.",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(LastLeftOut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "The line break is taken for a move to the right, perhaps by a final `else`. \
                   Strip it from each line.",
        shown_by: "R\nL\nD\nL\nU\n",
        solve: |text, part| solve(text, part, Some(BreakMovesRight)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You write the keys A to D as 10 to 13. The code has the letters themselves.",
        shown_by: "RU\nU\nRRD\nDR\nDL\n",
        solve: |text, part| solve(text, part, Some(LettersAsNumbers)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    UpsideDown,
    Transposed,
    WrapsRound,
    RowsRunOn,
    ClampsLate,
    EmptyLastLine,
    LastLeftOut,
    BreakMovesRight,
    LettersAsNumbers,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    Budget::new(1_000_000, "bytes").spend(text.len() as u64).ok()?;
    let (pad, (mut x, mut y)): (&[&str], (i32, i32)) = match part {
        One => (&["123", "456", "789"], (1, 1)),
        Two => (&["  1", " 234", "56789", " ABC", "  D"], (0, 2)),
    };
    let key_at = |x: i32, y: i32| {
        pad.get(usize::try_from(y).ok()?)?.chars().nth(x.try_into().ok()?).filter(|&key| key != ' ')
    };
    let mut keys = Vec::new();
    for line in lines(text).ok()? {
        let line_break = (slip == Some(BreakMovesRight)).then_some('\n');
        for letter in line.text().to_ascii_uppercase().chars().chain(line_break) {
            let (dx, dy) = match letter {
                'U' => (0, -1),
                'D' => (0, 1),
                'L' => (-1, 0),
                _ => (1, 0),
            };
            let (to_x, to_y) = match slip {
                Some(UpsideDown) => (x + dx, y - dy),
                Some(Transposed) => (x + dy, y + dx),
                Some(WrapsRound) => ((x + dx).rem_euclid(3), (y + dy).rem_euclid(3)),
                Some(RowsRunOn) => ((x + dx).rem_euclid(3), y + dy + (x + dx).div_euclid(3)),
                _ => (x + dx, y + dy),
            };
            if key_at(to_x, to_y).is_some() || slip == Some(ClampsLate) {
                (x, y) = (to_x, to_y);
            }
        }
        if slip == Some(ClampsLate) {
            (x, y) = (x.clamp(0, 2), y.clamp(0, 2));
        }
        keys.push(key_at(x, y)?);
    }
    match slip {
        Some(EmptyLastLine) => keys.push(*keys.last()?),
        Some(LastLeftOut) => keys.truncate(keys.len() - 1),
        Some(LettersAsNumbers) => {
            return keys.iter().map(|key| Some(key.to_digit(16)?.to_string())).collect();
        }
        _ => {}
    }
    Some(String::from_iter(keys))
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 200, 500, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
