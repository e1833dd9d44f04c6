//! The solver against the plain one, and against trying every address.

use crate::{DAY, mistakes};
use advent_core::{Params, Part, Rng, testing};
use itertools::Itertools;

#[test]
fn agrees_on_generated_inputs() {
    for max in [u32::MAX.into(), 1 << 100] {
        testing::assert_agrees(&DAY, &Params::default().with("max", max), 100, 200, |text| {
            [Part::One, Part::Two].map(|part| mistakes::sweep(text, part, max + 1, None))
        });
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
