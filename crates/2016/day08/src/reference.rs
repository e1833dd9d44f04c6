//! A set of lit points, each moved by itself.

use crate::{DAY, inputs::INPUTS, parse_with};
use advent_core::font::GLYPHS;
use advent_core::{Params, Style, testing};
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;

fn lit_points(text: &str, width: u128, height: u128) -> BTreeSet<(u128, u128)> {
    let mut lit = BTreeSet::new();
    for line in text.lines() {
        let numbers = line.split([' ', '=', 'x']).filter_map(|word| word.parse::<u128>().ok());
        let (a, b) = numbers.collect_tuple().unwrap();
        let (row, column) = (line.contains("row"), line.contains("column"));
        let turn = |(x, y)| match (row && y == a, column && x == a) {
            (true, _) => ((x + b % width) % width, y),
            (_, true) => (x, (y + b % height) % height),
            _ => (x, y),
        };
        lit = lit.into_iter().map(turn).collect();
        if line.starts_with("rect") {
            lit.extend(iproduct!(0..a, 0..b));
        }
    }
    lit
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 30, 170, |text| {
        let lit = lit_points(text, 50, 6);
        let letter = |cell: usize| {
            let is_lit = |x, y| lit.contains(&((5 * cell + x) as u128, y as u128));
            let mut glyphs = GLYPHS.iter();
            glyphs.find(|g| iproduct!(0..5, 0..6).all(|(x, y)| g.is_lit(x, y) == is_lit(x, y)))
        };
        [Some(lit.len().to_string()), (0..10).map(|cell| Some(letter(cell)?.letter)).collect()]
    });
}

#[test]
fn agrees_pixel_by_pixel_on_larger_screens() {
    for (seed, (width, height)) in (0..).zip([(50, 6), (51, 7), (64, 9), (130, 70)].repeat(5)) {
        let text = INPUTS.make(seed, 30, Style::Wild);
        let params = Params::default().with("width", width).with("height", height);
        let screen = parse_with(&text, &params).unwrap();
        let lit =
            iproduct!(0..width, 0..height).filter(|&(x, y)| screen.is_lit(x as usize, y as usize));
        assert_eq!(lit.collect::<BTreeSet<_>>(), lit_points(&text, width, height), "{text}");
    }
}
