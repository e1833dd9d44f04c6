//! The common mistakes, as switches in a solver that looks at every window of every part.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, lines};
use std::collections::BTreeSet;

const STOPS_EARLY: &str = "Your loop stops one place early, and misses a pattern at the very \
                           end of a part.";
const NO_OVERLAPS: &str = "Your search goes on after the end of each match, as a regular \
                           expression does. ABAs can overlap, as in `zazbz`.";
const ONE_PAIR: &str = "You look inside the first pair of brackets only. An address can have \
                        several.";

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You accept `aaaa` as an ABBA, or `aaa` as an ABA. The two letters must differ.",
        shown_by: "aaaa[bcde]fghi\nzzzb[zzzb]cdef\n",
        solve: |text, part| solve(text, part, Some(SameLetters)),
    },
    Mistake {
        parts: &[One],
        sentence: "You accept any address with an ABBA outside the brackets. An ABBA inside any \
                   brackets rules it out.",
        shown_by: "abba[cddc]efgh\n",
        solve: |text, part| solve(text, part, Some(InsideIgnored)),
    },
    Mistake {
        parts: &[One],
        sentence: "You accept an ABBA anywhere in the address. It must be outside the brackets, \
                   with none inside.",
        shown_by: "abcd[effe]ghij\n",
        solve: |text, part| solve(text, part, Some(Anywhere)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: ONE_PAIR,
        shown_by: "abba[cdef]ghij[kllk]mnop\nabac[defg]hijk[lbab]mnop\n",
        solve: |text, part| solve(text, part, Some(FirstBracketsOnly)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: ONE_PAIR,
        shown_by: "abba[cdef]ghij[kllk]mnop\nabac[defg]hijk[lbab]mnop\n",
        solve: |text, part| solve(text, part, Some(LaterBracketsOutside)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You take all from the first `[` to the last `]` as inside, as the pattern \
                   `\\[.*\\]` does. What lies between two pairs of brackets is outside.",
        shown_by: "cdef[gxyx]abba[ijkl]mnop\ncdef[gxyx]yxyh[ijkl]mnop\n",
        solve: |text, part| solve(text, part, Some(Greedy)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You join the parts together before you search, and find patterns that span a \
                   bracket. Search each part by itself.",
        shown_by: "cdab[efgh]baij\ncdab[babe]afgh\n",
        solve: |text, part| solve(text, part, Some(Joined)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: STOPS_EARLY,
        shown_by: "cdef[ghij]klabba\ncaba[babd]efgh\n",
        solve: |text, part| solve(text, part, Some(LastWindowLeftOut)),
    },
    Mistake {
        parts: &[Two],
        sentence: STOPS_EARLY,
        shown_by: "cdef[ghij]klabba\ncaba[babd]efgh\n",
        solve: |text, part| count(text, part, Some(LastWindowLeftOut), None),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You never search the letters after the last `]`.",
        shown_by: "cdef[ghij]abbak\ncdef[babg]abah\n",
        solve: |text, part| solve(text, part, Some(LastPartLeftOut)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You try only the first ABA that you find. Any of them may be the one with a \
                   BAB.",
        shown_by: "cdcxabay[babe]fghi\n",
        solve: |text, part| solve(text, part, Some(FirstAbaOnly)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You try only the first ABA in each part of an address. A part can have several, \
                   and any of them may be the one with a BAB.",
        shown_by: "cdcxabay[babe]fghi\n",
        solve: |text, part| count(text, part, Some(FirstOfEachPart), None),
    },
    Mistake {
        parts: &[Two],
        sentence: NO_OVERLAPS,
        shown_by: "zazbz[bzbc]defg\n",
        solve: |text, part| solve(text, part, Some(NoOverlaps)),
    },
    Mistake {
        parts: &[Two],
        sentence: NO_OVERLAPS,
        shown_by: "zazbz[bzbc]defg\n",
        solve: |text, part| count(text, part, Some(NoOverlaps), None),
    },
    Mistake {
        parts: &[Two],
        sentence: NO_OVERLAPS,
        shown_by: "zazbz[bzbc]defg\n",
        solve: |text, part| count(text, part, Some(NoOverlapsWithAaa), None),
    },
    Mistake {
        parts: &[Two],
        sentence: "You look for the same three letters inside the brackets. For `aba` outside, \
                   look for `bab` inside.",
        shown_by: "abac[abad]efgh\n",
        solve: |text, part| solve(text, part, Some(SameWayRound)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You accept any ABA outside with any BAB inside. They must be made of the same \
                   two letters.",
        shown_by: "abac[xyxd]efgh\n",
        solve: |text, part| solve(text, part, Some(AnyBab)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You count an address once for each ABA that has its BAB. Count each address \
                   once at most.",
        shown_by: "abaxcdc[babydcd]efgh\n",
        solve: |text, part| solve(text, part, Some(CountsMatches)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SameLetters,
    InsideIgnored,
    Anywhere,
    FirstBracketsOnly,
    LaterBracketsOutside,
    Greedy,
    Joined,
    LastWindowLeftOut,
    LastPartLeftOut,
    FirstAbaOnly,
    FirstOfEachPart,
    NoOverlaps,
    /// The search also matches `aaa`, and goes on after it, before that match is thrown away.
    NoOverlapsWithAaa,
    SameWayRound,
    AnyBab,
    CountsMatches,
}

/// The ABBAs or ABAs on one `side` of the brackets (0 outside, 1 inside), as their two letters.
fn patterns(address: &str, side: usize, length: usize, slip: Option<Slip>) -> Vec<(u8, u8)> {
    let mut parts: Vec<_> = address.split(['[', ']']).map(str::to_owned).collect();
    match (slip, parts.len()) {
        (Some(LastPartLeftOut), 3..) => _ = parts.pop(),
        (Some(FirstBracketsOnly), _) => parts.iter_mut().skip(3).step_by(2).for_each(String::clear),
        (Some(LaterBracketsOutside), 5..) => {
            parts = address.splitn(3, ['[', ']']).map(str::to_owned).collect();
        }
        (Some(Greedy), count @ 5..) => {
            parts = vec![parts[0].clone(), parts[1..count - 1].join("|"), parts[count - 1].clone()];
        }
        _ => {}
    }
    parts = parts.into_iter().skip(side).step_by(2).collect();
    if slip == Some(Joined) {
        parts = vec![parts.concat()];
    }
    let mut found = Vec::new();
    for part in parts {
        let mut rest = part.as_bytes();
        while rest.len() >= length + usize::from(slip == Some(LastWindowLeftOut)) {
            let window = &rest[..length];
            let is_mirrored = window.iter().eq(window.iter().rev());
            let is_pattern = is_mirrored && (window[0] != window[1] || slip == Some(SameLetters));
            found.extend(is_pattern.then_some((window[0], window[1])));
            rest = match slip {
                Some(FirstOfEachPart) if is_pattern => break,
                Some(NoOverlaps) if is_pattern => &rest[length..],
                Some(NoOverlapsWithAaa) if is_mirrored => &rest[length..],
                _ => &rest[1..],
            };
        }
    }
    found
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    count(text, part, slip, slip)
}

/// Many programs find a BAB with a plain search for text, which does not share their slip.
fn count(text: &str, part: Part, slip: Option<Slip>, inside_slip: Option<Slip>) -> Option<String> {
    Budget::new(1_000_000, "bytes").spend(text.len() as u64).ok()?;
    let score = |address: &str| {
        let length = if part == One { 4 } else { 3 };
        let outside = patterns(address, 0, length, slip);
        let inside = BTreeSet::from_iter(patterns(address, 1, length, inside_slip));
        let has_bab = |&(a, b): &(u8, u8)| inside.contains(&(b, a));
        usize::from(match (part, slip) {
            (One, Some(InsideIgnored)) => !outside.is_empty(),
            (One, Some(Anywhere)) => !outside.is_empty() || !inside.is_empty(),
            (One, _) => !outside.is_empty() && inside.is_empty(),
            (Two, Some(FirstAbaOnly)) => outside.first().is_some_and(has_bab),
            (Two, Some(SameWayRound)) => outside.iter().any(|aba| inside.contains(aba)),
            (Two, Some(AnyBab)) => !outside.is_empty() && !inside.is_empty(),
            (Two, Some(CountsMatches)) => return outside.into_iter().filter(has_bab).count(),
            (Two, _) => outside.iter().any(has_bab),
        })
    };
    Some(lines(text).ok()?.map(|line| score(line.text())).sum::<usize>().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 150, 100, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
