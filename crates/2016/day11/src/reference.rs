//! Breadth-first search over every placing of the named items, back from the finished one.

use crate::{DAY, Element, Facility, Pair, part1};
use advent_core::{Kind, Params, testing};
use itertools::Itertools;
use std::collections::{BTreeMap, VecDeque};

/// The floor of each item (a generator, its chip, the next generator…) and last of the lift, as
/// the digits of a number in base 4.
type Placing = usize;

fn floor(placing: Placing, item: usize) -> usize {
    placing >> (2 * item) & 3
}

fn is_safe(placing: Placing, pairs: usize) -> bool {
    (0..pairs).all(|own| {
        let chip = floor(placing, 2 * own + 1);
        floor(placing, 2 * own) == chip || (0..pairs).all(|any| floor(placing, 2 * any) != chip)
    })
}

/// The steps that each placing needs. A step can always be undone, so one search finds them all.
fn steps_needed(pairs: usize) -> Vec<Option<u8>> {
    let lift = 2 * pairs;
    let mut steps = vec![None; 4 << (2 * lift)];
    let finished = steps.len() - 1;
    (0..4).for_each(|anywhere| steps[finished ^ anywhere << (2 * lift)] = Some(0));
    let mut queue = VecDeque::from([finished]);
    while let Some(placing) = queue.pop_front() {
        let from = floor(placing, lift);
        let at_hand = |item: &usize| floor(placing, *item) == from;
        for to in (0..4).filter(|to| from.abs_diff(*to) == 1) {
            for first in (0..lift).filter(at_hand) {
                for second in (first..lift).filter(at_hand) {
                    let carry = |placing: Placing, item: usize| {
                        placing & !(3 << (2 * item)) | to << (2 * item)
                    };
                    let next: Placing = [first, second, lift].into_iter().fold(placing, carry);
                    if steps[next].is_none() && is_safe(next, pairs) {
                        steps[next] = steps[placing].map(|steps| steps + 1);
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    steps
}

#[test]
fn agrees_on_every_layout_of_up_to_four_pairs() {
    for pairs in 1..=4 {
        let steps = steps_needed(pairs);
        for layout in (0..16).combinations_with_replacement(pairs) {
            let pair = |digits| Pair { generator: floor(digits, 0), chip: floor(digits, 1) };
            let element = |&digits| Element { name: String::new(), pair: pair(digits) };
            let found = part1(&Facility { elements: layout.iter().map(element).collect() });
            let placing = layout.iter().fold(0, |placing, digits| placing << 4 | digits);
            let expected = steps[placing].map(usize::from).ok_or(Kind::NoAnswer);
            assert_eq!(found.map_err(|error| error.kind()), expected, "{layout:?}");
        }
    }
}

#[test]
fn agrees_on_generated_inputs() {
    let steps = [1, 2, 3, 4, 5].map(steps_needed);
    testing::assert_agrees(&DAY, &Params::default(), 100, 3, |text| {
        let mut pairs = BTreeMap::<&str, Placing>::new();
        for (floor, line) in text.lines().enumerate() {
            for (name, next) in line.split([' ', '-', ',', '.']).tuple_windows() {
                match next {
                    "generator" => *pairs.entry(name).or_default() += floor,
                    "compatible" => *pairs.entry(name).or_default() += 4 * floor,
                    _ => {}
                }
            }
        }
        // The extra pairs and the lift are on floor 0, and so are leading zeros.
        let placing = pairs.values().fold(0, |placing, digits| placing << 4 | digits);
        [0, 2].map(|extra| steps[pairs.len() + extra - 1][placing].map(|steps| steps.to_string()))
    });
}
