//! Each index in turn, with a look through the text of the next 1000 hashes.

use crate::DAY;
use advent_core::{Params, testing};
use md5::{Digest, Md5};

fn md5_text(text: String) -> String {
    format!("{:032x}", u128::from_be_bytes(Md5::digest(text).into()))
}

fn key_index(salt: &str, key: usize, stretch: usize) -> Option<String> {
    let hash = |index| (0..=stretch).fold(format!("{salt}{index}"), |text, _| md5_text(text));
    let mut hashes: Vec<String> = (0..1000).map(hash).collect();
    let mut keys = (0..).filter(|&index| {
        hashes.push(hash(index + 1000));
        let mut threes = hashes[index].as_bytes().windows(3);
        threes.find(|three| three[0] == three[1] && three[1] == three[2]).is_some_and(|triple| {
            let five = char::from(triple[0]).to_string().repeat(5);
            hashes[index + 1..].iter().any(|later| later.contains(&five))
        })
    });
    keys.nth(key - 1).map(|index| index.to_string())
}

#[test]
fn agrees_on_generated_inputs() {
    for (key, stretch, count) in [(1, 5, 3), (9, 1, 4), (64, 2, 1)] {
        let params = Params::default().with("key", key).with("stretch", stretch);
        testing::assert_agrees(&DAY, &params, count, 200, |salt| {
            [0, stretch].map(|stretch| key_index(salt.trim(), key, stretch))
        });
    }
}
