//! The solver against the plain one, which walks one block at a time.

use crate::{DAY, inputs::INPUTS, mistakes};
use advent_core::testing::plainly;
use advent_core::{Inputs, Kind, Params, Style};

#[test]
fn agrees_on_generated_inputs() {
    let mut late = 0;
    for (seed, size) in (0..).zip(Inputs::sizes(150, 500).chain([200; 100])) {
        for text in [Style::Plain, Style::Wild].map(|style| INPUTS.make(seed, size, style)) {
            let expected =
                plainly(mistakes::solve)(&text).map(|answer| answer.ok_or(Kind::NoAnswer));
            // Some wild legs are too long to walk.
            if expected[0].is_ok() {
                let found = DAY.solve(&text, &Params::default());
                let found: Vec<_> = found.into_iter().map(|r| r.map_err(|e| e.kind())).collect();
                assert_eq!(found, expected, "{text}");
                let crossing = crate::parse(&text).and_then(|walk| walk.first_crossing());
                late += usize::from(crossing.is_ok_and(|at| at.corner >= 100));
            }
        }
    }
    assert!(late > 30, "only {late} crossings came after a hundred legs");
}
