//! Addresses tried against every range, with no sorting of the ranges.

use crate::DAY;
use advent_core::{Params, Rng, testing};
use itertools::Itertools;

/// Tries each address at which something changes, for the run of like addresses that it starts.
fn answers(text: &str, max: u128) -> [Option<String>; 2] {
    let numbers = text.split_terminator(['-', '\n']).map(|word| word.parse::<u128>().unwrap());
    let ranges = numbers.tuples().map(|(first, last)| first..=last).collect_vec();
    let edges = ranges.iter().flat_map(|range| [*range.start(), range.end() + 1]);
    let runs = edges.chain([0, max + 1]).sorted().dedup().tuple_windows();
    let allowed = runs.filter(|(start, _)| !ranges.iter().any(|r| r.contains(start))).collect_vec();
    let count: u128 = allowed.iter().map(|(start, end)| end - start).sum();
    [allowed.first().map(|(start, _)| start.to_string()), Some(count.to_string())]
}

#[test]
fn agrees_on_generated_inputs() {
    for max in [u32::MAX.into(), 1 << 100] {
        let params = Params::default().with("max", max);
        testing::assert_agrees(&DAY, &params, 100, 200, |text| answers(text, max));
    }
}

#[test]
fn agrees_with_trying_every_address() {
    let mut rng = Rng::new(20);
    for max in (0..20).cycle().take(1000) {
        let range = |_| {
            let first = rng.u64(0..=max);
            first..=rng.u64(first..=max.min(first + 6))
        };
        let ranges = (0..=max % 7).map(range).collect_vec();
        let text =
            ranges.iter().map(|range| format!("{}-{}", range.start(), range.end())).join("\n");
        let allowed = (0..=max).filter(|ip| !ranges.iter().any(|r| r.contains(ip))).collect_vec();
        let expected = [allowed.first().map(u64::to_string), Some(allowed.len().to_string())];
        let found = DAY.solve(&text, &Params::default().with("max", max));
        assert_eq!(found.into_iter().map(Result::ok).collect_vec(), expected, "to {max}:\n{text}");
    }
}
