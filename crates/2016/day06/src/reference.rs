//! Each column's letters, sorted by count.

use crate::DAY;
use advent_core::{Params, testing};
use itertools::Itertools;

/// `sign` is 1 to put the rarest letter first, and −1 for the commonest.
fn message(text: &str, sign: isize) -> Option<String> {
    let rows = text.split_whitespace().map(str::as_bytes).collect_vec();
    let letter = |x: usize| {
        let counts = rows.iter().map(|row| char::from(row[x])).counts();
        let ranked = counts.iter().map(|(&c, &n)| (sign * n as isize, c)).sorted().collect_vec();
        ranked.get(1).is_none_or(|second| second.0 != ranked[0].0).then_some(ranked[0].1)
    };
    (0..rows[0].len()).map(letter).collect()
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 100, 300, |text| {
        let with_crlf = text.replace('\n', "\r\n");
        assert_eq!(crate::parse(&with_crlf), crate::parse(text), "copied and borrowed rows differ");
        [message(text, -1), message(text, 1)]
    });
}
