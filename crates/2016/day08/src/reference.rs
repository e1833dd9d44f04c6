//! The solver against the plain one, which moves each pixel by itself.

use crate::{DAY, inputs::INPUTS, mistakes, parse_with};
use advent_core::{Params, Style, testing};
use itertools::iproduct;

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 30, 170, testing::plainly(mistakes::solve));
}

#[test]
fn agrees_pixel_by_pixel_on_larger_screens() {
    for (seed, (width, height)) in (0..).zip([(50, 6), (51, 7), (64, 9), (130, 70)].repeat(5)) {
        let text = INPUTS.make(seed, 30, Style::Wild);
        let params = Params::default().with("width", width).with("height", height);
        let screen = parse_with(&text, &params).unwrap();
        let pixels = iproduct!(0..height, 0..width).map(|(y, x)| screen.is_lit(x, y));
        assert_eq!(Some(pixels.collect()), mistakes::draw(&text, width, height, None), "{text}");
    }
}
