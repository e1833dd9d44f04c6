//! One hash at a time, as text.

use crate::DAY;
use advent_core::{Params, testing};
use md5::{Digest, Md5};

fn passwords(id: &str, zeros: usize, length: usize) -> [Option<String>; 2] {
    let hashes = (0..).map(|index| Md5::digest(format!("{id}{index}")));
    let hashes = hashes.map(|hash| format!("{:032x}", u128::from_be_bytes(hash.into())));
    let prefix = "0".repeat(zeros);
    let mut hits = hashes.filter(|hash| hash.starts_with(&prefix));

    let first = hits.clone().take(length).map(|hash| hash[zeros..=zeros].to_owned()).collect();
    let mut second = "_".repeat(length);
    while second.contains('_') {
        let hash = hits.next().unwrap();
        let slot = usize::from_str_radix(&hash[zeros..=zeros], 16).unwrap();
        if second.get(slot..=slot) == Some("_") {
            second.replace_range(slot..=slot, &hash[zeros + 1..zeros + 2]);
        }
    }
    [Some(first), Some(second)]
}

#[test]
fn agrees_on_generated_inputs() {
    for (zeros, length, count) in [(0, 16, 10), (1, 1, 10), (2, 8, 20), (3, 2, 3)] {
        let params = Params::default().with("zeros", zeros).with("length", length);
        testing::assert_agrees(&DAY, &params, count, 200, |id| passwords(id.trim(), zeros, length));
    }
}
