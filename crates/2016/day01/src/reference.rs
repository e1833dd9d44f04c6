//! The walk, one block at a time.

use crate::{DAY, inputs::INPUTS};
use advent_core::{Inputs, Kind, Params, Style};
use std::collections::BTreeSet;

/// Both answers, unless a leg is too long to walk.
fn solve(text: &str) -> Option<[Result<String, Kind>; 2]> {
    let (mut x, mut y, mut dx, mut dy) = (0_i64, 0_i64, 0, 1);
    let mut visited = BTreeSet::from([(0, 0)]);
    let mut twice = Err(Kind::NoAnswer);
    for step in text.split([',', ' ', '\n']).filter(|step| !step.is_empty()) {
        (dx, dy) = if step.starts_with('R') { (dy, -dx) } else { (-dy, dx) };
        for _ in 0..step[1..].parse::<u16>().ok()? {
            (x, y) = (x + dx, y + dy);
            if twice.is_err() && !visited.insert((x, y)) {
                twice = Ok((x.abs() + y.abs()).to_string());
            }
        }
    }
    Some([Ok((x.abs() + y.abs()).to_string()), twice])
}

#[test]
fn agrees_on_generated_inputs() {
    let mut late = 0;
    for (seed, size) in (0..).zip(Inputs::sizes(150, 500).chain([200; 100])) {
        for text in [Style::Plain, Style::Wild].map(|style| INPUTS.make(seed, size, style)) {
            let Some(expected) = solve(&text) else { continue };
            let found = DAY.solve(&text, &Params::default());
            let found: Vec<_> = found.into_iter().map(|r| r.map_err(|e| e.kind())).collect();
            assert_eq!(found, expected, "{text}");
            let crossing = crate::parse(&text).and_then(|walk| walk.first_crossing());
            late += usize::from(crossing.is_ok_and(|at| at.corner >= 100));
        }
    }
    assert!(late > 30, "only {late} crossings came late enough for a second sweep");
}
