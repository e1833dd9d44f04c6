//! Made-up inputs. The size is the number of discs, up to six in a plain one.

use advent_core::{Inputs, Rng, Style};
use itertools::Itertools;

const REAL_SIZES: [u128; 6] = [3, 5, 7, 13, 17, 19];

pub(crate) const INPUTS: Inputs = Inputs {
    generate,
    real_size: REAL_SIZES.len(),
    guarantees: "discs in order, with different sizes among 3, 5, 7, 13, 17 and 19, that do not \
                 line up at time 0",
    is_realistic,
    slow: false,
};

/// The input for these sizes and positions.
pub(crate) fn text(discs: &[(u128, u128)]) -> String {
    let line = |(depth, (size, position))| {
        format!("Disc #{depth} has {size} positions; at time=0, it is at position {position}.\n")
    };
    (1..).zip(discs.iter().copied()).map(line).collect()
}

fn is_realistic(input: &str) -> bool {
    let Ok(sculpture) = crate::parse(input) else { return false };
    let numbers =
        |mut line| crate::numbers(&mut line).map(|[_, size, position]| (size.0, position.0));
    let discs = input.lines().flat_map(numbers).collect_vec();
    text(&discs) == input
        && discs.iter().all(|(size, _)| REAL_SIZES.contains(size))
        && discs.iter().map(|(size, _)| size).all_unique()
        && sculpture.discs.iter().any(|disc| disc.release != 0)
}

fn generate(rng: &mut Rng, size: usize, style: Style) -> String {
    if style == Style::Wild {
        return wild(rng, size);
    }
    let mut sizes = REAL_SIZES;
    rng.shuffle(&mut sizes);
    loop {
        let discs =
            sizes.iter().take(size).map(|&size| (size, rng.u64(0..=size as u64 - 1).into()));
        let input = text(&discs.collect_vec());
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Sizes that share factors, in any order. Most of the discs agree on some time.
fn wild(rng: &mut Rng, count: usize) -> String {
    let time = rng.magnitude(100);
    let disc = |depth: u128| {
        let size = u128::from(rng.u64(1..=12));
        let error = u128::from(rng.one_in(2 * count as u64));
        (size, (size - (time + depth + error) % size) % size)
    };
    let input = text(&(1..=count as u128).map(disc).collect_vec());
    let mut lines = input.split_inclusive('\n').collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}
