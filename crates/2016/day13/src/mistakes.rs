//! The common mistakes, as switches in a breadth-first search.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, one_word};
use std::collections::{BTreeMap, VecDeque};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You start at 0,0. The start is 1,1.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(StartsAtZero)),
    },
    Mistake {
        parts: &[One],
        sentence: "You still go to the example's target, 7,4. The real one is 31,39.",
        shown_by: "523\n",
        solve: |text, part| solve(text, part, Some(ExampleTarget)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You still use the example's favourite number, 10. Use the one in your input.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(ExampleNumber)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You walk into negative x or y. The building ends at 0.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(Negative)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You never enter row 0 or column 0. They are part of the building: use >= 0 and \
                   not > 0.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(NoZero)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You move diagonally too. A step goes up, down, left or right only.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(Diagonal)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count the start as a step, or stop one step early. The start is 0 steps \
                   away, and a place exactly 50 steps away is within reach.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(StartIsAStep)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You count one step too few to each place, so part 1 is one short and part 2 \
                   goes 51 steps. The start's neighbours are 1 step away.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(OneStepLate)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You leave out the start. It is one of the places that you can reach.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(StartLeftOut)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You count the start twice. Mark it as seen before you begin, or the search \
                   comes back to it.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(StartTwice)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You swap walls and open spaces. An even number of 1 bits is open, and an odd \
                   number is a wall.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(OddIsOpen)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You count only the places that are exactly 50 steps away. Count the nearer ones \
                   too.",
        shown_by: "4110\n",
        solve: |text, part| solve(text, part, Some(ExactlyFifty)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    StartsAtZero,
    ExampleTarget,
    ExampleNumber,
    Negative,
    NoZero,
    Diagonal,
    StartIsAStep,
    OneStepLate,
    StartLeftOut,
    StartTwice,
    OddIsOpen,
    ExactlyFifty,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    let favourite: u64 = one_word(text, "a number").ok()?.text().parse().ok()?;
    let favourite = if slip == Some(ExampleNumber) { 10 } else { i128::from(favourite) };
    let least = match slip {
        Some(Negative) => i128::MIN,
        Some(NoZero) => 1,
        _ => 0,
    };
    let is_open = |(x, y): (i128, i128)| {
        let sum = x * x + 3 * x + 2 * x * y + y + y * y + favourite;
        x.min(y) >= least
            && sum.unsigned_abs().count_ones() % 2 == u32::from(slip == Some(OddIsOpen))
    };
    let start = if slip == Some(StartsAtZero) { (0, 0) } else { (1, 1) };
    let target = if slip == Some(ExampleTarget) { (7, 4) } else { (31, 39) };
    let around = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let around = &around[..if slip == Some(Diagonal) { 8 } else { 4 }];

    let mut budget = Budget::new(50_000, "cubicles");
    let first = i32::from(slip == Some(StartIsAStep)) - i32::from(slip == Some(OneStepLate));
    let (mut steps, mut queue) = (BTreeMap::from([(start, first)]), VecDeque::from([start]));
    while let Some(here @ (x, y)) = queue.pop_front() {
        budget.spend(1).ok()?;
        if part == One && here == target || part == Two && steps[&here] == 50 {
            break;
        }
        for next in around.iter().map(|(dx, dy)| (x + dx, y + dy)) {
            if is_open(next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    Some(match (part, slip) {
        (One, _) => steps.get(&target)?.to_string(),
        (Two, Some(StartLeftOut)) => (steps.len() - 1).to_string(),
        (Two, Some(StartTwice)) => (steps.len() + 1).to_string(),
        (Two, Some(ExactlyFifty)) => steps.values().filter(|&&n| n == 50).count().to_string(),
        (Two, _) => steps.len().to_string(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Params, Style};

    #[test]
    fn with_no_slip_it_agrees_on_inputs_like_real_ones() {
        for text in (0..20).map(|seed| INPUTS.make(seed, INPUTS.real_size, Style::Plain)) {
            let expected = [One, Two].map(|part| Ok(solve(&text, part, None).unwrap()));
            assert_eq!(DAY.solve(&text, &Params::default()), expected, "{text}");
        }
    }
}
