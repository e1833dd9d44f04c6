//! The common mistakes, as switches in a solver that reads the hashes as text.

use Slip::*;
use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::{Budget, one_word};
use advent_md5::{Backend, Message};
use std::ops::ControlFlow::{Break, Continue};

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "You hash the line break at the end of the file along with the door ID. Strip it \
                   first.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(HashesTheBreak)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You accept a hash that starts with only four zeros. It needs five: a slice such \
                   as [0:4] has four characters.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(FourZeros)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "You read one character too far along the hash. The sixth character has index 5, \
                   and the seventh has index 6.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(OneTooFar)),
    },
    Mistake {
        parts: &[One],
        sentence: "You do not move on to the next index after a hash with five zeros, so you find \
                   the same one every time.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(SameHashAgain)),
    },
    Mistake {
        parts: &[One],
        sentence: "You pass over a hash whose sixth character is 0 too. It starts with five zeros, \
                   so it counts.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(ExactlyFiveZeros)),
    },
    Mistake {
        parts: &[Two],
        sentence: "A later hash overwrites a position that is already filled. Each position keeps \
                   the first character that it gets.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(Overwrites)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You swap the position and the character. The sixth character of the hash is the \
                   position, and the seventh goes there.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(Swapped)),
    },
    Mistake {
        parts: &[Two],
        sentence: "A position from a to f is read as 0, as by a number parser whose error is \
                   ignored. Pass over any position but 0 to 7.",
        shown_by: "pachbhri\n",
        solve: |text, part| solve(text, part, Some(LetterIsZero)),
    },
    Mistake {
        parts: &[Two],
        sentence: "You go on from the index where part 1 stopped. Part 2 starts again from 0.",
        shown_by: "ltrfnpsf\n",
        solve: |text, part| solve(text, part, Some(GoesOnFromPart1)),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    HashesTheBreak,
    FourZeros,
    OneTooFar,
    SameHashAgain,
    ExactlyFiveZeros,
    Overwrites,
    Swapped,
    LetterIsZero,
    GoesOnFromPart1,
}

fn solve(text: &str, part: Part, slip: Option<Slip>) -> Option<String> {
    let mut id = Message::new(one_word(text, "a door ID").ok()?.text().as_bytes());
    if slip == Some(HashesTheBreak) {
        id.push(b'\n');
    }
    // This is enough for all but one ID in a thousand, and its indexes have up to nine digits.
    let indexes = 0..Budget::new(150_000_000, "MD5 blocks").left() / id.blocks_left(9) as u64;
    let zeros = if slip == Some(FourZeros) { 4 } else { 5 };
    let (mut password, mut hits) = ([None; 8], 0);
    Backend::selected().ok()?.find_zeros(&id, zeros, indexes, &mut |_, hash| {
        let (sixth, seventh) = match slip {
            Some(OneTooFar) => (hash.digit(6), hash.digit(7)),
            Some(Swapped) => (hash.digit(6), hash.digit(5)),
            Some(LetterIsZero) if hash.digit(5) > 9 => (0, hash.digit(6)),
            Some(ExactlyFiveZeros) if hash.digit(5) == 0 => return Continue(()),
            _ => (hash.digit(5), hash.digit(6)),
        };
        let (position, digit) = if part == One { (hits, sixth) } else { (sixth.into(), seventh) };
        hits += 1;
        match (slip, password.get_mut(position)) {
            (Some(SameHashAgain), _) => password.fill(Some(digit)),
            (Some(GoesOnFromPart1), _) if hits <= 8 => {}
            (Some(Overwrites), Some(place)) | (_, Some(place @ None)) => *place = Some(digit),
            _ => {}
        }
        if password.contains(&None) { Continue(()) } else { Break(()) }
    });
    password.into_iter().map(|digit| char::from_digit(digit?.into(), 16)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_slip_it_solves_the_example() {
        assert_eq!(
            [One, Two].map(|part| solve("abc", part, None).unwrap()),
            ["18f47a30", "05ace8e3"]
        );
    }
}
