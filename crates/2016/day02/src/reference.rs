//! A finger with coordinates, on a pad with a margin.

use crate::DAY;
use advent_core::{Params, testing};

fn code(text: &str, pad: &[&str], (mut x, mut y): (usize, usize)) -> String {
    let mut code = String::new();
    for line in text.lines() {
        for letter in line.chars() {
            let (to_x, to_y) = match letter {
                'U' => (x, y - 1),
                'D' => (x, y + 1),
                'L' => (x - 1, y),
                _ => (x + 1, y),
            };
            if pad[to_y].as_bytes()[to_x] != b'.' {
                (x, y) = (to_x, to_y);
            }
        }
        code += &pad[y][x..=x];
    }
    code
}

#[test]
fn agrees_on_generated_inputs() {
    let square = [".....", ".123.", ".456.", ".789.", "....."];
    let diamond = [".......", "...1...", "..234..", ".56789.", "..ABC..", "...D...", "......."];
    testing::assert_agrees(&DAY, &Params::default(), 200, 500, |text| {
        [Some(code(text, &square, (2, 2))), Some(code(text, &diamond, (1, 3)))]
    });
}
