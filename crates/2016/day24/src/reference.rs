//! One breadth-first search over the robot's place and the digits that it has touched.

use crate::DAY;
use advent_core::{Params, testing};
use itertools::iproduct;
use std::collections::VecDeque;

fn solve(text: &str) -> [Option<String>; 2] {
    let map: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let bit = |cell: u8| if cell.is_ascii_digit() { 1 << (cell - b'0') } else { 0 };
    let all: usize = text.bytes().map(bit).sum();
    let (width, height) = (map[0].len(), map.len());
    let start = iproduct!(0..width, 0..height).find(|&(x, y)| map[y][x] == b'0').unwrap();

    let mut answers = [None, None];
    let mut seen = vec![vec![[false; 1024]; width]; height];
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some(((x, y), touched, steps)) = queue.pop_front() {
        if x >= width || y >= height || map[y][x] == b'#' {
            continue;
        }
        let touched = touched | bit(map[y][x]);
        if std::mem::replace(&mut seen[y][x][touched], true) {
            continue;
        }
        if touched == all {
            answers[0].get_or_insert(steps);
            if (x, y) == start {
                answers[1] = Some(steps);
            }
        }
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        queue.extend(around.map(|next| (next, touched, steps + 1)));
    }
    answers.map(|steps| steps.map(|steps: u32| steps.to_string()))
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 120, 60, solve);
}
