//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use itertools::Itertools;
use std::collections::VecDeque;

const MAP: &str = "#########\n#1.5.7#4#\n#.#.#.#.#\n#0.6.3.2#\n#########\n";
const OTHER_MAP: &str = "#########\n#7.5.6.1#\n###.#.#.#\n#3.4.2.0#\n#########\n";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your robot always goes to the nearest digit next. That is not always best, so \
                   try every order.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::NearestFirst)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your robot visits the digits in the order of their numbers. Any order is \
                   allowed, so try them all.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::InNumberOrder)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your route may start at any digit. It must start at 0.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::StartsAnywhere)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program adds the way home to part 1's best route. Another order may be \
                   better once the way home counts, so add it before you compare.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::Part1AndHome)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your robot goes home by the way that it came. From the last digit it can take \
                   the shortest way to 0.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::ThereAndBack)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your distances go straight through the walls. Find each with a search of the \
                   map.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::WallsIgnored)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your robot can move diagonally. It moves only up, down, left and right.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::Diagonals)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Each of your distances is one too long, because it counts the cell that it \
                   starts on. Count the steps.",
        shown_by: MAP,
        solve: |text, part| solve(text, part, Some(Bug::CountsCells)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your route leaves out the highest digit. Check the end of your range.",
        shown_by: OTHER_MAP,
        solve: |text, part| solve(text, part, Some(Bug::LastDigitMissed)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your route visits only the digits up to 4, as in the example. Visit every \
                   digit on your map.",
        shown_by: OTHER_MAP,
        solve: |text, part| solve(text, part, Some(Bug::ExampleDigits)),
    },
];

const MAX_CELLS: usize = 100_000;
/// As on a real map. Every order of them is tried.
const MAX_DIGITS: usize = 8;

type Cell = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    NearestFirst,
    InNumberOrder,
    StartsAnywhere,
    Part1AndHome,
    ThereAndBack,
    WallsIgnored,
    Diagonals,
    CountsCells,
    LastDigitMissed,
    ExampleDigits,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let text = Some(text).filter(|text| text.len() <= MAX_CELLS)?;
    let map = text.split_whitespace().map(str::as_bytes).collect_vec();
    let find = |digit| {
        (0..).zip(&map).find_map(|(y, row)| Some((row.iter().position(|&cell| cell == digit)?, y)))
    };
    let mut digits = (b'0'..=b'9').filter_map(find).collect_vec();
    match bug {
        Some(Bug::LastDigitMissed) => digits.truncate(digits.len().saturating_sub(1)),
        Some(Bug::ExampleDigits) => digits.truncate(5),
        _ => {}
    }
    let count = Some(digits.len()).filter(|count| (1..=MAX_DIGITS).contains(count))?;
    let steps = digits.iter().map(|&from| distances(&map, from, &digits, bug)).collect_vec();

    let length =
        |order: &[usize]| -> Option<u32> { order.array_windows().map(|&[a, b]| steps[a][b]).sum() };
    let round_trip = |order: &[usize]| Some(length(order)? + steps[order[count - 1]][0]?);
    let orders = match bug {
        Some(Bug::InNumberOrder) => vec![(0..count).collect()],
        Some(Bug::StartsAnywhere) => (0..count).permutations(count).collect(),
        Some(Bug::NearestFirst) => {
            let mut order = (0..count).collect_vec();
            for next in 1..count {
                let from = &steps[order[next - 1]];
                order[next..].sort_by_key(|&digit| (from[digit], digit));
            }
            vec![order]
        }
        _ => (1..count).permutations(count - 1).map(|rest| [vec![0], rest].concat()).collect(),
    };
    let best = orders.iter().filter_map(|order| Some((length(order)?, order))).min()?;
    let answer = match (part, bug) {
        (One, _) => best.0,
        (Two, Some(Bug::Part1AndHome)) => round_trip(best.1)?,
        (Two, Some(Bug::ThereAndBack)) => 2 * best.0,
        (Two, _) => orders.iter().filter_map(|order| round_trip(order)).min()?,
    };
    Some(answer.to_string())
}

/// The steps from `start` to each of `digits`, by breadth-first search.
fn distances(map: &[&[u8]], start: Cell, digits: &[Cell], bug: Option<Bug>) -> Vec<Option<u32>> {
    const MOVES: [(isize, isize); 8] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let has = |wanted| bug == Some(wanted);
    let mut found = map.iter().map(|row| vec![None; row.len()]).collect_vec();
    let mut queue = VecDeque::from([(start, u32::from(has(Bug::CountsCells)))]);
    while let Some(((x, y), steps)) = queue.pop_front() {
        let Some(&cell) = map.get(y).and_then(|row| row.get(x)) else { continue };
        if found[y][x].is_some() || cell == b'#' && !has(Bug::WallsIgnored) {
            continue;
        }
        found[y][x] = Some(steps);
        for &(right, down) in &MOVES[..if has(Bug::Diagonals) { 8 } else { 4 }] {
            queue.push_back((
                (x.wrapping_add_signed(right), y.wrapping_add_signed(down)),
                steps + 1,
            ));
        }
    }
    digits.iter().map(|&(x, y)| found[y][x]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(10, 1800)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
