//! Checksums by sorting, and every name decrypted.

use crate::DAY;
use advent_core::{Params, testing};
use itertools::Itertools;

/// The decrypted name and the sector of a room that is real.
fn real_room(line: &str) -> Option<(String, u128)> {
    let (name, rest) = line.rsplit_once('-').unwrap();
    let (sector, checksum) = rest.trim_end_matches(']').split_once('[').unwrap();
    let sector: u128 = sector.parse().unwrap();

    let counts = name.chars().filter(|&c| c != '-').counts();
    let ranked = counts.into_iter().sorted_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    let top_five: String = ranked.take(5).map(|(letter, _)| letter).collect();

    let onward = |letter| ('a'..='z').cycle().skip_while(move |&other| other != letter);
    let decrypt = |c| if c == '-' { ' ' } else { onward(c).nth((sector % 26) as usize).unwrap() };
    (top_five == checksum).then(|| (name.chars().map(decrypt).collect(), sector))
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 100, 100, |text| {
        let rooms = text.lines().filter_map(real_room).collect_vec();
        let sum: u128 = rooms.iter().map(|(_, sector)| sector).sum();
        let storage = rooms.iter().filter(|(name, _)| name == "northpole object storage");
        [Some(sum.to_string()), storage.exactly_one().ok().map(|(_, sector)| sector.to_string())]
    });
}
