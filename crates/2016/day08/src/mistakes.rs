//! The common mistakes, as switches in a screen whose pixels are moved one by one.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::font;
use advent_core::{Budget, lines};
use itertools::{Itertools, iproduct};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Your rows rotate to the left. They rotate to the right, so the pixel at x moves \
                   to x + the shift.",
        shown_by: "rect 3x1\nrotate row y=0 by 48\nrect 2x1\n",
        solve: |text, part| solve(text, part, Some(RowsGoLeft)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your columns rotate upwards. They rotate down, so the pixel at y moves to y + \
                   the shift.",
        shown_by: "rect 1x3\nrotate column x=0 by 4\nrect 1x2\n",
        solve: |text, part| solve(text, part, Some(ColumnsGoUp)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rows and columns both rotate the wrong way. Rows go right and columns go \
                   down: the new pixel at i is the old one at i minus the shift.",
        shown_by: "rect 3x1\nrotate row y=0 by 48\nrect 2x1\n",
        solve: |text, part| solve(text, part, Some(BothBackwards)),
    },
    Mistake {
        parts: &[One],
        sentence: "Pixels that pass the edge are lost. They come back in at the other side.",
        shown_by: "rect 1x3\nrotate column x=0 by 4\n",
        solve: |text, part| solve(text, part, Some(FallsOff)),
    },
    Mistake {
        parts: &[One],
        sentence: "You move pixels within the row or column itself, and overwrite some before they \
                   have moved. Read from a copy.",
        shown_by: "rect 1x1\nrotate row y=0 by 1\n",
        solve: |text, part| solve(text, part, Some(InPlace)),
    },
    Mistake {
        parts: &[One],
        sentence: "You read only the first digit of a number. Columns, shifts and widths can have \
                   two.",
        shown_by: "rect 12x1\n",
        solve: |text, part| solve(text, part, Some(OneDigit)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rectangles are one too wide and one too tall. A width of 3 lights the \
                   columns 0, 1 and 2.",
        shown_by: "rect 3x2\n",
        solve: |text, part| solve(text, part, Some(RectTooLarge)),
    },
    Mistake {
        parts: &[One],
        sentence: "You swap a rectangle's width and height. In `rect AxB`, A is the width.",
        shown_by: "rect 9x1\n",
        solve: |text, part| solve(text, part, Some(RectSideways)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your screen is still the example's, 7 by 3. The real one is 50 wide and 6 tall.",
        shown_by: "rect 9x4\n",
        solve: |text, part| solve(text, part, Some(ExampleScreen)),
    },
    Mistake {
        parts: &[One],
        sentence: "You count the pixels that are off. The puzzle asks for those that are lit.",
        shown_by: "rect 3x2\n",
        solve: |text, part| solve(text, part, Some(CountsDark)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    RowsGoLeft,
    ColumnsGoUp,
    BothBackwards,
    FallsOff,
    InPlace,
    OneDigit,
    RectTooLarge,
    RectSideways,
    ExampleScreen,
    CountsDark,
}

/// Rotates one row or column, whose pixels are at `places` in the screen.
fn rotate(screen: &mut [bool], places: &[usize], by: u128, backwards: bool, slip: Option<Slip>) {
    let (before, length) = (screen.to_vec(), places.len());
    let by = (by % length as u128) as usize;
    for (index, &place) in places.iter().enumerate() {
        let to = index + if backwards { length - by } else { by };
        screen[places[to % length]] = match slip {
            Some(FallsOff) if to >= length => false,
            Some(InPlace) => screen[place],
            _ => before[place],
        };
    }
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    Budget::new(1_000_000, "bytes").spend(text.len() as u64).ok()?;
    let (width, height) = if slip == Some(ExampleScreen) { (7, 3) } else { (50, 6) };
    let mut screen = vec![false; width * height];
    for line in lines(text).ok()? {
        let line = line.text().to_ascii_lowercase();
        let numbers = line.split(|c: char| !c.is_ascii_digit());
        let numbers =
            numbers.filter_map(|n| if slip == Some(OneDigit) { n.get(..1) } else { Some(n) });
        let (a, b): (u128, u128) = numbers.flat_map(str::parse).collect_tuple()?;
        let at = usize::from(u8::try_from(a).ok()?);
        if line.starts_with("rect") {
            let tall = usize::from(u8::try_from(b).ok()?);
            let (wide, tall) = match slip {
                Some(RectTooLarge) => (at + 1, tall + 1),
                Some(RectSideways) => (tall, at),
                _ => (at, tall),
            };
            for (x, y) in iproduct!(0..wide.min(width), 0..tall.min(height)) {
                screen[y * width + x] = true;
            }
        } else if line.contains("row") && at < height {
            let row = (0..width).map(|x| at * width + x).collect_vec();
            rotate(&mut screen, &row, b, matches!(slip, Some(RowsGoLeft | BothBackwards)), slip);
        } else if line.contains("column") && at < width {
            let column = (0..height).map(|y| y * width + at).collect_vec();
            rotate(
                &mut screen,
                &column,
                b,
                matches!(slip, Some(ColumnsGoUp | BothBackwards)),
                slip,
            );
        }
    }
    match part {
        One => Some(
            screen.iter().filter(|&&lit| lit != (slip == Some(CountsDark))).count().to_string(),
        ),
        Two => font::read(width, height, |x, y| screen[y * width + x]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 30, 170, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
