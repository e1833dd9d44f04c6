//! The solver against the plain one, which floods the whole region of the start into a map.

use crate::DAY;
use crate::mistakes::{self, Cubicle};
use advent_core::{Params, Work, testing};
use std::collections::BTreeMap;

fn distances(favourite: u128) -> BTreeMap<Cubicle, i64> {
    let flood = |work: &mut Work| mistakes::distances(favourite, i64::MAX, None, work);
    Work::default().run("", flood).unwrap().unwrap_or_default()
}

fn solve(favourite: u128, target: Cubicle, radius: u64) -> [Option<String>; 2] {
    let distances = distances(favourite);
    let in_reach = distances.values().filter(|steps| steps.unsigned_abs() <= radius).count();
    [distances.get(&target).map(i64::to_string), (in_reach > 0).then(|| in_reach.to_string())]
}

#[test]
fn agrees_on_generated_inputs() {
    for ((x, y), radius) in [((31, 39), 50), ((7, 4), u64::MAX), ((1, 1), 0)] {
        let params = Params::default().with("target", format!("{x},{y}")).with("radius", radius);
        let reference = |text: &str| solve(text.trim().parse().unwrap(), (x, y), radius);
        testing::assert_agrees(&DAY, &params, 50, 5000, reference);
    }
}

#[test]
fn agrees_on_the_furthest_cubicle_even_when_the_sum_needs_129_bits() {
    let mut furthest = 0;
    for favourite in (1600..1700).chain(u128::MAX - 200..=u128::MAX) {
        let Some((&(x, y), _)) = distances(favourite).last_key_value() else { continue };
        let params = Params::default().with("target", format!("{x},{y}"));
        let found: Vec<_> = DAY.solve(&favourite.to_string(), &params);
        assert_eq!(found, solve(favourite, (x, y), 50).map(|answer| Ok(answer.unwrap())));
        furthest = furthest.max(x);
    }
    assert!(furthest >= 64, "no search went far from the start");
}
