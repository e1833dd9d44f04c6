//! The common mistakes, as switches in a solver that sorts the letters and decrypts every name.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, lines};
use itertools::Itertools;
use std::cmp::Reverse;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Letters that are equally common stay in the order in which you met them. They \
                   go in alphabetical order.",
        shown_by: "northpole-object-storage-130[oetra]\nfed-cba-200[abcde]\n",
        solve: |text, part| solve(text, part, Some(TiesAsMet)),
    },
    Mistake {
        parts: &[One],
        sentence: "Letters that are equally common come out from z to a, as when a whole sorted \
                   list is reversed. Counts go down, but ties go from a to z.",
        shown_by: "northpole-object-storage-130[oetra]\nfed-cba-200[abcde]\n",
        solve: |text, part| solve(text, part, Some(TiesBackwards)),
    },
    Mistake {
        parts: &[One],
        sentence: "You let equally common letters come in any order. Only alphabetical order makes \
                   a real room.",
        shown_by: "northpole-object-storage-130[oetra]\nfed-cba-400[fedcb]\n",
        solve: |text, part| solve(text, part, Some(TiesAnyWay)),
    },
    Mistake {
        parts: &[One],
        sentence: "You check that the checksum has the five commonest letters, but not their \
                   order. The commonest must come first.",
        shown_by: "northpole-object-storage-130[oetra]\naaa-bb-cde-300[bacde]\n",
        solve: |text, part| solve(text, part, Some(AnyOrder)),
    },
    Mistake {
        parts: &[One],
        sentence: "You count the dashes as if they were letters. Leave them out.",
        shown_by: "northpole-object-storage-130[oetra]\na-b-c-d-e-500[abcde]\n",
        solve: |text, part| solve(text, part, Some(DashesCounted)),
    },
    Mistake {
        parts: &[One],
        sentence: "You count the real rooms. The puzzle asks for the sum of their sector IDs.",
        shown_by: "northpole-object-storage-130[oetra]\n",
        solve: |text, part| solve(text, part, Some(CountsRooms)),
    },
    Mistake {
        parts: &[One],
        sentence: "You add up the sector IDs of the decoys. The puzzle asks for those of the real \
                   rooms.",
        shown_by: "northpole-object-storage-130[oetra]\nfed-cba-400[fedcb]\n",
        solve: |text, part| solve(text, part, Some(SumsDecoys)),
    },
    Mistake {
        parts: &[One],
        sentence: "You lose the last room. Its line counts even with no line break after it.",
        shown_by: "northpole-object-storage-130[oetra]\nfed-cba-200[abcde]\n",
        solve: |text, part| solve(text, part, Some(LastLeftOut)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You report the sector ID after taking it modulo 26 for the cipher. Report the \
                   whole ID.",
        shown_by: "cdgiwedat-dqytri-hidgpvt-999[ditga]\n",
        solve: |text, part| solve(text, part, Some(ShiftForSector)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    TiesAsMet,
    TiesBackwards,
    TiesAnyWay,
    AnyOrder,
    DashesCounted,
    CountsRooms,
    SumsDecoys,
    LastLeftOut,
    ShiftForSector,
}

fn is_real(name: &str, checksum: &str, slip: Option<Slip>) -> bool {
    let letters = name.chars().filter(|&c| c != '-' || slip == Some(DashesCounted));
    let counts = letters.clone().counts();
    let mut ranked = letters.unique().collect_vec();
    match slip {
        Some(TiesAsMet) => {}
        Some(TiesBackwards) => ranked.sort_by_key(|&c| Reverse(c)),
        Some(TiesAnyWay) => ranked.sort_by_key(|&c| checksum.find(c).unwrap_or(usize::MAX)),
        _ => ranked.sort(),
    }
    ranked.sort_by_key(|c| Reverse(counts[c]));
    let top_five = ranked.into_iter().take(5);
    match slip {
        Some(AnyOrder) => top_five.sorted().eq(checksum.chars().sorted()),
        _ => top_five.eq(checksum.chars()),
    }
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    Budget::new(1_000_000, "bytes").spend(text.len() as u64).ok()?;
    let mut lines = lines(text).ok()?.collect_vec();
    if slip == Some(LastLeftOut) {
        lines.pop();
    }
    let (mut sum, mut storage) = (Some(0_u128), Vec::new());
    for line in lines {
        let (name, rest) = line.text().rsplit_once('-')?;
        let (sector, checksum) = rest.strip_suffix(']')?.split_once('[')?;
        let sector: u128 = sector.parse().ok()?;
        if is_real(name, checksum, slip) == (slip == Some(SumsDecoys)) {
            continue;
        }
        sum =
            sum.and_then(|sum| sum.checked_add(if slip == Some(CountsRooms) { 1 } else { sector }));
        let onward = |letter| (letter..='z').chain('a'..='z').nth((sector % 26) as usize);
        let decrypted = name.chars().map(|c| if c == '-' { Some(' ') } else { onward(c) });
        if decrypted.eq("northpole object storage".chars().map(Some)) {
            storage.push(if slip == Some(ShiftForSector) { sector % 26 } else { sector });
        }
    }
    let answer = if part == One { sum } else { storage.into_iter().exactly_one().ok() };
    answer.map(|answer| answer.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::{Params, testing};

    #[test]
    fn with_no_slip_it_agrees_on_generated_inputs() {
        testing::assert_agrees(&crate::DAY, &Params::default(), 100, 100, |text| {
            [One, Two].map(|part| solve(text, part, None))
        });
    }
}
