//! The disk, filled and then halved bit by bit.

use crate::DAY;
use advent_core::{Params, testing};

fn checksum(seed: &str, disk: usize) -> String {
    let mut data: Vec<char> = seed.trim().chars().collect();
    while data.len() < disk {
        let copy = data.clone().into_iter().rev().map(|bit| if bit == '0' { '1' } else { '0' });
        data.push('0');
        data.extend(copy);
    }
    data.truncate(disk);
    while data.len().is_multiple_of(2) {
        data = data.chunks(2).map(|pair| if pair[0] == pair[1] { '1' } else { '0' }).collect();
    }
    data.into_iter().collect()
}

#[test]
fn agrees_on_generated_inputs() {
    for disk in (1..=80).chain([272, 1001, 4096, 17 << 10]) {
        testing::assert_agrees(&DAY, &Params::default().with("disk", disk), 16, 300, |seed| {
            let answer = Some(checksum(seed, disk));
            [answer.clone(), answer]
        });
    }
}
