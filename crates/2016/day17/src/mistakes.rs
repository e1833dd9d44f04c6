//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, one_word};
use advent_md5::{Backend, Message};
use itertools::Itertools;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Your program opens a door on the digit `a`. Only `b` to `f` do that.",
        shown_by: "ulqzkmiv\n",
        solve: |text, part| solve(text, part, Some(Bug::LeastOpen(0xa))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program keeps a door shut on the digit `b`. All of `b` to `f` open it.",
        shown_by: "fjezgxgn\n",
        solve: |text, part| solve(text, part, Some(Bug::LeastOpen(0xc))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program swaps the digits for left and right. A hash's first four digits \
                   are for up, down, left and right.",
        shown_by: "mutppjxl\n",
        solve: |text, part| solve(text, part, Some(Bug::Doors(*b"UDRL"))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program takes the doors clockwise. A hash's first four digits are for up, \
                   down, left and right.",
        shown_by: "kglvqrro\n",
        solve: |text, part| solve(text, part, Some(Bug::Doors(*b"URDL"))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program hashes the line break at the end of the file as part of the \
                   passcode. Trim the input first.",
        shown_by: "xzgutjai\n",
        solve: |text, part| solve(text, part, Some(Bug::Newline)),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the first path that a depth-first search finds, not the shortest. \
                   Search breadth first, or compare all the paths.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstFound(*b"UDLR"))),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the first path found by taking the newest path off a stack, not the \
                   shortest. Take the oldest, from a queue.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstFound(*b"RLDU"))),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your answer includes the passcode. The path is only the moves that come after \
                   it.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::WithPasscode)),
    },
    Mistake {
        parts: &[One],
        sentence: "That is the length of the shortest path. Part 1 asks for the path itself, in \
                   letters.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::GivesTheLength)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program measures paths that come to a dead end too. Only those that reach \
                   the vault count.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::DeadEndsCount)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program counts the rooms on the path, with the first one. The length is \
                   the number of moves.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::CountsRooms)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program leaves out the move into the vault. It is part of the path.",
        shown_by: "ihgpwlah\n",
        solve: |text, part| solve(text, part, Some(Bug::LastMoveMissed)),
    },
];

/// More than the largest tree of any passcode that has been tried.
const MAX_PATHS: u64 = 300_000;
const MAX_MOVES: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    LeastOpen(u8),
    /// The door that each digit is taken for.
    Doors([u8; 4]),
    Newline,
    /// Depth first, with the doors tried in this order.
    FirstFound([u8; 4]),
    WithPasscode,
    GivesTheLength,
    DeadEndsCount,
    CountsRooms,
    LastMoveMissed,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let passcode = one_word(text, "a passcode").ok()?.text();
    let wants_all = part == Two || matches!(bug, Some(Bug::FirstFound(_)));
    let paths = paths(passcode, wants_all, bug)?;
    let (shortest, longest) = (paths.first()?, paths.last()?.len());
    Some(match (part, bug) {
        (One, Some(Bug::FirstFound(order))) => {
            let rank = |door| order.iter().position(|&other| other == door);
            paths.iter().min_by_key(|path| path.bytes().map(rank).collect_vec())?.clone()
        }
        (One, Some(Bug::WithPasscode)) => format!("{passcode}{shortest}"),
        (One, Some(Bug::GivesTheLength)) => shortest.len().to_string(),
        (One, _) => shortest.clone(),
        (Two, Some(Bug::WithPasscode)) => (passcode.len() + longest).to_string(),
        (Two, Some(Bug::CountsRooms)) => (longest + 1).to_string(),
        (Two, Some(Bug::LastMoveMissed)) => (longest - 1).to_string(),
        (Two, _) => longest.to_string(),
    })
}

/// The paths to the vault, the shortest first: all of them, or only the first to arrive.
fn paths(passcode: &str, wants_all: bool, bug: Option<Bug>) -> Option<Vec<String>> {
    let doors = if let Some(Bug::Doors(doors)) = bug { doors } else { *b"UDLR" };
    let least_open = if let Some(Bug::LeastOpen(digit)) = bug { digit } else { 0xb };
    let mut start = Message::new(passcode.as_bytes());
    if bug == Some(Bug::Newline) {
        start.push(b'\n');
    }

    let (backend, mut budget) = (Backend::selected().ok()?, Budget::new(MAX_PATHS, "paths"));
    let (mut level, mut arrived) = (vec![(start, String::new(), (0, 0))], Vec::new());
    while !level.is_empty() && (wants_all || arrived.is_empty()) {
        budget.spend(level.len() as u64).ok().filter(|()| level[0].1.len() < MAX_MOVES)?;
        if bug == Some(Bug::DeadEndsCount) {
            arrived.push(level[0].1.clone());
        }
        let hashes = backend.digests(&level.iter().map(|(message, ..)| *message).collect_vec());
        for ((message, path, (x, y)), hash) in std::mem::take(&mut level).into_iter().zip(hashes) {
            for (place, door) in (0..).zip(doors) {
                let room = match door {
                    b'U' => (x, y - 1),
                    b'D' => (x, y + 1),
                    b'L' => (x - 1, y),
                    _ => (x + 1, y),
                };
                if hash.digit(place) < least_open || !matches!(room, (0..4, 0..4)) {
                    continue;
                }
                let (mut message, path) = (message, format!("{path}{}", char::from(door)));
                message.push(door);
                if room == (3, 3) {
                    arrived.push(path);
                } else {
                    level.push((message, path, room));
                }
            }
        }
    }
    Some(arrived)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(5, 380)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
