//! Every window of every part, one by one.

use crate::{DAY, inputs::INPUTS};
use advent_core::{Params, Style, testing};
use fearless_simd::{Level, dispatch};

/// The windows of `length` letters outside the brackets, and those inside.
fn windows(address: &str, length: usize) -> [Vec<&[u8]>; 2] {
    [0, 1].map(|side| {
        let parts = address.split(['[', ']']).skip(side).step_by(2);
        parts.flat_map(|part| part.as_bytes().windows(length)).collect()
    })
}

fn supports_tls(address: &&str) -> bool {
    let is_abba = |w: &&[u8]| w[0] != w[1] && w[0] == w[3] && w[1] == w[2];
    let [outside, inside] = windows(address, 4);
    outside.iter().any(is_abba) && !inside.iter().any(is_abba)
}

fn supports_ssl(address: &&str) -> bool {
    let [outside, inside] = windows(address, 3);
    outside
        .iter()
        .any(|w| w[0] != w[1] && w[0] == w[2] && inside.contains(&&[w[1], w[0], w[1]][..]))
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 150, 100, |text| {
        [supports_tls, supports_ssl].map(|rule| Some(text.lines().filter(rule).count().to_string()))
    });
}

#[test]
fn the_narrowest_vectors_agree_with_the_widest() {
    let text = INPUTS.make(7, 500, Style::Wild);
    let narrow = dispatch!(Level::baseline(), simd => crate::read_network(simd, &text));
    assert_eq!(narrow.unwrap(), crate::parse(&text).unwrap());
}
