//! Sorted sides, from a table that is held whole.

use crate::DAY;
use advent_core::{Params, testing};

fn triangles(triples: impl Iterator<Item = [u128; 3]>) -> String {
    let passes = |sides: &[u128; 3]| {
        let mut sorted = *sides;
        sorted.sort();
        sorted[2] - sorted[1] < sorted[0]
    };
    triples.filter(passes).count().to_string()
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 200, 300, |text| {
        let all: Vec<u128> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let rows = all.chunks(3).map(|row| [row[0], row[1], row[2]]);
        let columns = all.chunks(9).flat_map(|b| (0..3).map(|x| [b[x], b[x + 3], b[x + 6]]));
        [Some(triangles(rows)), all.len().is_multiple_of(9).then(|| triangles(columns))]
    });
}
