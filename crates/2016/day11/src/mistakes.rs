//! The common mistakes, as switches in a breadth-first search.

use Slip::*;
use advent_core::Budget;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use rustc_hash::FxHashSet;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "No chip is ever fried in your search, or you only count the trips that the \
                   items need. A chip may not share a floor with another generator unless its own \
                   is there.",
        shown_by: include_str!("cases/needs-detours.txt"),
        solve: |text, part| solve(text, part, Some(NothingFries)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You treat a generator as harmless while its own chip is with it. It still fries \
                   any other chip that lacks its generator.",
        shown_by: include_str!("cases/needs-detours.txt"),
        solve: |text, part| solve(text, part, Some(PairsAreHarmless)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You only check the floor that the elevator arrives on. Taking a generator away \
                   can fry its chip on the floor that you leave.",
        shown_by: include_str!("cases/needs-detours.txt"),
        solve: |text, part| solve(text, part, Some(ArrivalOnly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your elevator moves with nothing in it. It needs one or two items for every \
                   step.",
        shown_by: include_str!("cases/needs-detours.txt"),
        solve: |text, part| solve(text, part, Some(MovesEmpty)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your elevator goes to any floor in one step. Each step is one floor up or down.",
        shown_by: include_str!("cases/one-pair.txt"),
        solve: |text, part| solve(text, part, Some(SkipsFloors)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count the starting position as a step. Count the moves, which are one fewer \
                   than the positions.",
        shown_by: include_str!("cases/one-pair.txt"),
        solve: |text, part| solve(text, part, Some(CountsTheStart)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You leave out the last step, perhaps by returning the count of the position \
                   before the goal.",
        shown_by: include_str!("cases/one-pair.txt"),
        solve: |text, part| solve(text, part, Some(OneShort)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You add only two items for part 2. There are four: a generator and a chip for \
                   each of the two new elements.",
        shown_by: include_str!("cases/one-pair.txt"),
        solve: |text, part| solve(text, part, Some(OneExtraPair)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NothingFries,
    PairsAreHarmless,
    ArrivalOnly,
    MovesEmpty,
    SkipsFloors,
    CountsTheStart,
    OneShort,
    OneExtraPair,
}

/// How many elements have their generator on one floor (the first index) and their chip on another.
type Pairs = [[u8; 4]; 4];

fn is_safe(pairs: &Pairs, floor: usize, slip: Option<Slip>) -> bool {
    let mut others = (0..4).filter(|&other| other != floor);
    let has_lone_chip = others.clone().any(|generator| pairs[generator][floor] > 0);
    let has_lone_generator = others.any(|chip| pairs[floor][chip] > 0);
    let has_pair = pairs[floor][floor] > 0 && slip != Some(PairsAreHarmless);
    !(has_lone_chip && (has_lone_generator || has_pair))
}

/// Each way to carry one item between two floors.
fn carry(pairs: Pairs, from: usize, to: usize) -> impl Iterator<Item = Pairs> {
    let moves = (0..4).flat_map(move |n| [((from, n), (to, n)), ((n, from), (n, to))]);
    moves.filter_map(move |(old, new)| {
        let mut pairs = pairs;
        pairs[old.0][old.1] = pairs[old.0][old.1].checked_sub(1)?;
        pairs[new.0][new.1] += 1;
        Some(pairs)
    })
}

/// Where the items can be after a step between two floors.
fn steps(pairs: Pairs, from: usize, to: usize, slip: Option<Slip>) -> Vec<Pairs> {
    let is_allowed = |pairs: &Pairs| {
        is_safe(pairs, to, slip) && (is_safe(pairs, from, slip) || slip == Some(ArrivalOnly))
    };
    let two = carry(pairs, from, to).flat_map(|pairs| carry(pairs, from, to));
    let none = (slip == Some(MovesEmpty)).then_some(pairs);
    carry(pairs, from, to).chain(two).chain(none).filter(is_allowed).collect()
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    let facility = crate::parse(text).ok().filter(|facility| facility.elements.len() < 100)?;
    let mut start = Pairs::default();
    facility.pairs().for_each(|pair| start[pair.generator][pair.chip] += 1);
    if part == Two {
        start[0][0] += if slip == Some(OneExtraPair) { 1 } else { 2 };
    }
    if slip == Some(NothingFries) {
        // There is no need to search: each trip takes two items up, and brings one back.
        let trips = |top| {
            let below = |(g, c): (usize, usize)| {
                u32::from(start[g][c]) * (u32::from(g <= top) + u32::from(c <= top))
            };
            let items: u32 = itertools::iproduct!(0..4, 0..4).map(below).sum();
            if items < 2 { items } else { 2 * items - 3 }
        };
        return Some((0..3).map(trips).sum::<u32>().to_string());
    }

    let mut budget = Budget::new(100_000, "states");
    let (mut seen, mut latest) = (FxHashSet::from_iter([(0, start)]), vec![(0_usize, start)]);
    let mut count = i32::from(slip == Some(CountsTheStart)) - i32::from(slip == Some(OneShort));
    while !latest.is_empty() {
        for (from, pairs) in std::mem::take(&mut latest) {
            if pairs.as_flattened()[..15] == [0; 15] {
                return Some(count.to_string());
            }
            budget.spend(1).ok()?;
            let reach = if slip == Some(SkipsFloors) { 3 } else { 1 };
            for to in (0..4).filter(|&to| (1..=reach).contains(&from.abs_diff(to))) {
                let states = steps(pairs, from, to, slip).into_iter().map(|pairs| (to, pairs));
                latest.extend(states.filter(|&state| seen.insert(state)));
            }
        }
        count += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Params, Style};

    #[test]
    fn with_no_slip_it_agrees_on_inputs_like_real_ones() {
        for seed in 0..10 {
            let text = INPUTS.make(seed, 1 + seed as usize / 2, Style::Plain);
            let expected = [One, Two].map(|part| Ok(solve(&text, part, None).unwrap()));
            assert_eq!(DAY.solve(&text, &Params::default()), expected, "{text}");
        }
    }
}
