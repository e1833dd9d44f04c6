//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use itertools::Itertools;

const END_IS_ALLOWED: &str =
    "Your program allows the last address of a range. Both ends are blocked.";
const NESTED_SHORTENS: &str = "A range that lies inside another pulls your highest blocked address \
                               back down. Keep the larger of the two ends.";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your program sees a gap where one range starts right after another ends. \
                   Nothing lies between `0-4` and `5-8`.",
        shown_by: "0-4\n5-8\n10-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::TouchingLeavesAGap)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: END_IS_ALLOWED,
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::EndIsAllowed)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: NESTED_SHORTENS,
        shown_by: "0-8\n2-3\n10-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::NestedShortens)),
    },
    Mistake {
        parts: &[Two],
        sentence: END_IS_ALLOWED,
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| sweep(text, part, Some(Bug::EndIsAllowed), Until::LastRange),
    },
    Mistake {
        parts: &[Two],
        sentence: NESTED_SHORTENS,
        shown_by: "0-8\n2-3\n10-4294967295\n",
        solve: |text, part| sweep(text, part, Some(Bug::NestedShortens), Until::LastRange),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program sorts the ranges as text, so 100 comes before 20. Convert them to \
                   numbers first.",
        shown_by: "0-25\n20-98\n100-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::SortedAsText)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program goes through the ranges once, in the order of the file. Sort them \
                   by their start first.",
        shown_by: "6-8\n0-5\n10-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::NotSorted)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your addresses are signed 32-bit numbers, so those above 2147483647 turn \
                   negative. Use 64 bits.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::Signed)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Adding 1 to the address 4294967295 wraps round to 0 in your program. Use 64 \
                   bits.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::EndWraps)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program makes each gap one address too long. Between a range that ends at \
                   4 and one that starts at 6 there is one address.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::GapsOneTooLong)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program subtracts the length of every range, so addresses in several \
                   ranges go more than once. Merge the ranges first.",
        shown_by: "0-8\n2-3\n10-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::OverlapsCountTwice)),
    },
    Mistake {
        parts: &[Two],
        sentence: "That is the number of blocked addresses. The puzzle asks how many are allowed.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::CountsBlocked)),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the last blocked address before the gap. The puzzle asks for the first \
                   allowed one.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::OneLess)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program has one address too few. From 0 to 4294967295 there are \
                   4294967296.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::OneLess)),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the start of the range after the gap. The puzzle asks for the first \
                   address in the gap.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::OneMore)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program counts one address beyond the end. The highest is 4294967295.",
        shown_by: "0-4\n6-4294967295\n",
        solve: |text, part| solve(text, part, Some(Bug::OneMore)),
    },
];

const ADDRESSES: i64 = 1 << 32;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    TouchingLeavesAGap,
    EndIsAllowed,
    NestedShortens,
    SortedAsText,
    NotSorted,
    Signed,
    EndWraps,
    GapsOneTooLong,
    OverlapsCountTwice,
    CountsBlocked,
    OneLess,
    OneMore,
}

/// Real inputs block the last address, so many programs count nothing after their last range.
#[derive(PartialEq)]
enum Until {
    LastRange,
    LastAddress,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    sweep(text, part, bug, Until::LastAddress)
}

fn sweep(text: &str, part: Part, bug: Option<Bug>, until: Until) -> Option<String> {
    let has = |wanted| bug == Some(wanted);
    let address = |word: &str| {
        let address: u32 = word.parse().ok()?;
        Some(if has(Bug::Signed) { address.cast_signed().into() } else { address.into() })
    };
    let range = |line: &str| line.split('-').filter_map(address).collect_tuple();
    let lines = text.split_whitespace();
    let mut ranges: Vec<(i64, i64)> = match bug {
        Some(Bug::SortedAsText) => lines.sorted().map(range).collect::<Option<_>>()?,
        _ => lines.map(range).collect::<Option<_>>()?,
    };
    if !has(Bug::SortedAsText) && !has(Bug::NotSorted) {
        ranges.sort_unstable();
    }

    // `next` is the lowest address beyond all the ranges so far.
    let (mut next, mut lowest, mut allowed) = (0, None, 0);
    for &(first, last) in &ranges {
        if first > next || has(Bug::TouchingLeavesAGap) && first == next && first > 0 {
            lowest.get_or_insert(next);
            allowed += (first - next).max(1) + i64::from(has(Bug::GapsOneTooLong));
            if part == One && has(Bug::NotSorted) {
                lowest = None;
                continue;
            }
        }
        next = match bug {
            Some(Bug::EndIsAllowed) => next.max(last),
            Some(Bug::NestedShortens) => last + 1,
            Some(Bug::EndWraps) => next.max((last + 1) % ADDRESSES),
            _ => next.max(last + 1),
        };
    }
    if until == Until::LastAddress {
        allowed += ADDRESSES - next;
    }

    let answer = match (part, bug) {
        (One, _) => lowest.or((next < ADDRESSES).then_some(next))?,
        (Two, Some(Bug::CountsBlocked)) => ADDRESSES - allowed,
        (Two, Some(Bug::OverlapsCountTwice)) => {
            ranges.iter().fold(ADDRESSES, |left, (first, last)| left - (last - first + 1))
        }
        (Two, _) => allowed,
    };
    Some((answer + i64::from(has(Bug::OneMore)) - i64::from(has(Bug::OneLess))).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn the_small_inputs_are_realistic() {
        for mistake in MISTAKES {
            assert!((INPUTS.is_realistic)(mistake.shown_by), "{}", mistake.shown_by);
        }
    }

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(30, 1000)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
