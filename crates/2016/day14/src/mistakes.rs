//! Common mistakes, each as a switch in a plain solver.

use crate::repeats::Repeats;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, one_word};
use advent_md5::{Backend, Message};
use itertools::Itertools;
use std::ops::ControlFlow;
use std::sync::Mutex;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your program tries every triple in a hash. Only the first one counts, even \
                   when a later one would be confirmed.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::EveryTriple)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program lets a hash with five in a row confirm its own triple. The 1000 \
                   hashes to search begin with the next one.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::ConfirmsItself)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program counts keys in the order in which they are confirmed. An earlier \
                   index can be confirmed later, so go on for 1000 more hashes, and sort the \
                   keys.",
        shown_by: "ssawhrjo\n",
        solve: |text, part| solve(text, part, Some(Bug::OrderOfConfirmation)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program counts a key again for each run of five that confirms it. Stop \
                   looking once an index is confirmed.",
        shown_by: "jdxgmtom\n",
        solve: |text, part| solve(text, part, Some(Bug::CountedAgain)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program accepts a run of five of any digit. It must be the digit of the \
                   triple.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::AnyFive)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program passes over runs of four or more. A longer run contains three in \
                   a row, so it is a triple too.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::ExactlyThree)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your search for a triple stops one place early, and misses one in the last \
                   three digits of a hash.",
        shown_by: "ssawhrjo\n",
        solve: |text, part| solve(text, part, Some(Bug::LastPlaceMissed)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program searches only 999 later hashes. The one at the index plus 1000 \
                   can still confirm a key.",
        shown_by: "uyxgntaj\n",
        solve: |text, part| solve(text, part, Some(Bug::Window(999))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is the index of the 63rd key. Check where your count of keys starts, and \
                   when it stops.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::Key(63))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is the index of the 65th key. In a list that starts at 0, the 64th key is \
                   at place 63.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::Key(65))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your loop moves on to the next index before it prints the one that made the \
                   last key.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::CountsOn)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "That is the index of the hash with five in a row. The puzzle asks for the \
                   index of the hash with the triple.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::GivesTheFive)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program hashes the line break at the end of the file as part of the salt. \
                   Trim the input first.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::Newline)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program hashes 2016 times in all. It takes the first hash and then 2016 \
                   more, which makes 2017.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::Stretch(2015))),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program stretches the hash with the triple, but not the 1000 after it. \
                   Part 2 stretches every hash.",
        shown_by: "fuxjdxkx\n",
        solve: |text, part| solve(text, part, Some(Bug::FivesUnstretched)),
    },
];

/// The indexes tried first, which are enough for most salts, and how many more each retry adds.
const FIRST_INDEXES: usize = 20_480;
const MORE_INDEXES: usize = 2048;
/// Summed over the retries. It reaches past index 60,000.
const MAX_INDEXES_READ: u64 = 900_000;

/// An index, and the digits of its hash.
type Hash = (usize, [u8; 32]);

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    EveryTriple,
    ConfirmsItself,
    OrderOfConfirmation,
    CountedAgain,
    AnyFive,
    ExactlyThree,
    LastPlaceMissed,
    Window(usize),
    Key(usize),
    CountsOn,
    GivesTheFive,
    Newline,
    Stretch(u64),
    FivesUnstretched,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let word = one_word(text, "a salt").ok()?.text();
    let salt = [word, if bug == Some(Bug::Newline) { "\n" } else { "" }].concat();
    let stretch = match (part, bug) {
        (One, _) => 0,
        (Two, Some(Bug::Stretch(stretch))) => stretch,
        (Two, _) => 2016,
    };
    let later_stretch = if bug == Some(Bug::FivesUnstretched) { 0 } else { stretch };
    let mut budget = Budget::new(MAX_INDEXES_READ, "indexes");
    let mut count = FIRST_INDEXES;
    loop {
        budget.spend(count as u64).ok()?;
        let (own, later) = (hashes(&salt, stretch, count)?, hashes(&salt, later_stretch, count)?);
        if let Some(index) = last_key(&own, &later, count, bug) {
            return Some(index.to_string());
        }
        count += MORE_INDEXES;
    }
}

/// The index of the 64th key, if `count` indexes settle it: `own` has triples, `later` fives.
fn last_key(own: &[Hash], later: &[Hash], count: usize, bug: Option<Bug>) -> Option<usize> {
    let has = |wanted| bug == Some(wanted);
    let window = if let Some(Bug::Window(window)) = bug { window } else { 1000 };
    let wanted = if let Some(Bug::Key(wanted)) = bug { wanted } else { 64 };
    let fives =
        later.iter().flat_map(|(index, hash)| runs(hash, 5..=32).map(|five| (*index, five)));
    let fives = fives.collect_vec();

    let mut keys = Vec::new();
    for &(index, hash) in own.iter().take_while(|(index, _)| index + window < count) {
        let hash = &hash[..32 - usize::from(has(Bug::LastPlaceMissed))];
        let triples = runs(hash, if has(Bug::ExactlyThree) { 3..=3 } else { 3..=32 });
        let triples = triples.take(if has(Bug::EveryTriple) { 32 } else { 1 }).collect_vec();
        let reach = index + usize::from(!has(Bug::ConfirmsItself))..=index + window;
        let confirms = |(at, digit): &(usize, u8)| {
            reach.contains(at) && triples.iter().any(|triple| triple == digit || has(Bug::AnyFive))
        };
        let found = fives.iter().filter(|five| confirms(five)).map(|&(five, _)| (five, index));
        keys.extend(found.take(if has(Bug::CountedAgain) { window } else { 1 }));
    }
    if has(Bug::OrderOfConfirmation) {
        keys.retain(|&(five, _)| five + window < count);
        keys.sort_unstable();
    }
    let &(five, index) = keys.get(wanted - 1)?;
    Some(if has(Bug::GivesTheFive) { five } else { index + usize::from(has(Bug::CountsOn)) })
}

/// The digit of each run whose length is in `lengths`.
fn runs(hash: &[u8], lengths: std::ops::RangeInclusive<usize>) -> impl Iterator<Item = u8> {
    hash.chunk_by(u8::eq).filter(move |run| lengths.contains(&run.len())).map(|run| run[0])
}

/// The hashes with a triple, up to at least index `count`. Most mistakes read the same ones, and
/// stretching is slow, so the latest few lists are kept.
fn hashes(salt: &str, stretch: u64, count: usize) -> Option<Vec<Hash>> {
    struct List {
        salt: String,
        stretch: u64,
        hashed: u64,
        hashes: Vec<Hash>,
    }
    const MAX_KEPT: usize = 16;
    static KEPT: Mutex<Vec<List>> = Mutex::new(Vec::new());

    let (backend, mut kept) = (Backend::selected().ok()?, KEPT.lock().ok()?);
    let mut list = match kept.iter().position(|list| list.salt == salt && list.stretch == stretch) {
        Some(place) => kept.remove(place),
        None => List { salt: salt.to_owned(), stretch, hashed: 0, hashes: Vec::new() },
    };
    let missing = list.hashed..list.hashed.max(count as u64);
    list.hashed = missing.end;
    backend.stretch(&Message::new(salt.as_bytes()), stretch, missing, &mut |index, hash| {
        if Repeats::of(hash).first_triple().is_some() {
            list.hashes.push((index as usize, std::array::from_fn(|at| hash.digit(at as u32))));
        }
        ControlFlow::Continue(())
    });
    kept.insert(0, list);
    kept.truncate(MAX_KEPT);
    Some(kept[0].hashes.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_bug_the_example_comes_out_right() {
        assert_eq!([One, Two].map(|part| solve("abc", part, None).unwrap()), ["22728", "22551"]);
    }
}
