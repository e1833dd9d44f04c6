//! Trying each time in turn.

use crate::{DAY, inputs};
use advent_core::{Params, Rng, testing};

fn first_time(discs: &[[u64; 3]]) -> Option<String> {
    let repeats =
        |period: u64, size: u64| (1..).map(|times| times * period).find(|time| time % size == 0);
    let period = discs.iter().try_fold(1, |period, &[_, size, _]| repeats(period, size))?;
    let falls = |time: &u64| {
        discs.iter().all(|[depth, size, start]| (start + time + depth).is_multiple_of(*size))
    };
    (0..period).find(falls).map(|time| time.to_string())
}

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 150, 5, |text| {
        let disc = |line: &str| {
            let numbers: Vec<u64> = line.split([' ', '#', '.']).flat_map(str::parse).collect();
            numbers.try_into().unwrap()
        };
        let discs: Vec<[u64; 3]> = text.lines().map(disc).collect();
        let extra = [discs.len() as u64 + 1, 11, 0];
        [first_time(&discs), first_time(&[&discs[..], &[extra]].concat())]
    });
}

/// Three sizes in a row, the first odd, are coprime. So no other time below their product works.
#[test]
fn finds_a_planted_time_of_any_width() {
    let mut rng = Rng::new(15);
    for _ in 0..2000 {
        let (time, least) =
            (rng.magnitude(128).saturating_sub(3), (rng.magnitude(127) + (1 << 43)) | 1);
        let disc = |depth: u128| {
            let size = least + depth - 1;
            (size, (size - (time + depth) % size) % size)
        };
        let text = inputs::text(&[1, 2, 3].map(disc));
        assert_eq!(crate::part1(&crate::parse(&text).unwrap()), Ok(time), "{text}");
    }
}
