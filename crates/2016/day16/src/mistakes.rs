//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use advent_core::one_word;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One, Two],
        sentence: "Your copy of the data is inverted but not reversed. It must be both.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::NotReversed)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your copy of the data is reversed but not inverted. Swap its zeros and ones \
                   too.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::NotInverted)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program joins the data and its copy directly. A single 0 goes between \
                   them.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::NoJoiner)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program puts a 1 between the data and its copy, perhaps by inverting the \
                   0 too. It must be a 0.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::JoinerIsOne)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your checksum gives 1 for a pair that differs. A pair that is the same, 00 or \
                   11, gives 1.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::PairsInverted)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program takes the checksum only once. Take the checksum of the checksum \
                   for as long as its length is even.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::OneRound)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program keeps all the data that it made. Cut it to the disk's length \
                   before taking the checksum.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::NotCut)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program takes the line break at the end of the file for part of the data. \
                   Trim the input first.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::Newline)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your program loses the zeros at the start of the input. Keep it as text or as \
                   a list, not as a number.",
        shown_by: "01101001011010100\n",
        solve: |text, part| solve(text, part, Some(Bug::SeedAsNumber)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your checksum has lost the zeros at its start. They are part of the answer.",
        shown_by: "00101011100101111\n",
        solve: |text, part| solve(text, part, Some(Bug::AnswerAsNumber)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your disk has the example's length of 20. The real one has length 272.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::ExampleDisk)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Part 2 goes on from the data that part 1 cut short. Start again from the \
                   input.",
        shown_by: "10000010110110110\n",
        solve: |text, part| solve(text, part, Some(Bug::GrownFromPart1)),
    },
];

const MAX_SEED_BITS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bug {
    NotReversed,
    NotInverted,
    NoJoiner,
    JoinerIsOne,
    PairsInverted,
    OneRound,
    NotCut,
    Newline,
    SeedAsNumber,
    AnswerAsNumber,
    ExampleDisk,
    GrownFromPart1,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let seed =
        one_word(text, "a seed").ok().filter(|seed| seed.text().len() <= MAX_SEED_BITS)?.text();
    let seed = match bug {
        Some(Bug::Newline) => [seed, "\n"].concat().into_bytes(),
        Some(Bug::SeedAsNumber) => seed[seed.find('1')?..].into(),
        Some(Bug::GrownFromPart1) => fill(seed.into(), 272, None),
        _ => seed.into(),
    };
    let disk = match part {
        _ if bug == Some(Bug::ExampleDisk) => 20,
        One => 272,
        Two => 35_651_584,
    };
    let digits = checksum(fill(seed, disk, bug), bug);
    Some(if bug == Some(Bug::AnswerAsNumber) {
        digits[digits.find('1')?..].to_owned()
    } else {
        digits
    })
}

/// The disk, as the characters 0 and 1.
pub(crate) fn fill(mut data: Vec<u8>, disk: usize, bug: Option<Bug>) -> Vec<u8> {
    while data.len() < disk {
        let length = data.len();
        if bug != Some(Bug::NoJoiner) {
            data.push(if bug == Some(Bug::JoinerIsOne) { b'1' } else { b'0' });
        }
        let joined = data.len();
        data.extend_from_within(..length);
        if bug != Some(Bug::NotReversed) {
            data[joined..].reverse();
        }
        if bug != Some(Bug::NotInverted) {
            data[joined..].iter_mut().for_each(|bit| *bit = b'0' | u8::from(*bit == b'0'));
        }
    }
    if bug != Some(Bug::NotCut) {
        data.truncate(disk);
    }
    data
}

pub(crate) fn checksum(mut data: Vec<u8>, bug: Option<Bug>) -> String {
    let same = bug != Some(Bug::PairsInverted);
    let mut rounds = if bug == Some(Bug::OneRound) { 1 } else { u32::MAX };
    while data.len().is_multiple_of(2) && rounds > 0 {
        data = data.as_chunks().0.iter().map(|[a, b]| b'0' | u8::from((a == b) == same)).collect();
        rounds -= 1;
    }
    data.into_iter().map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(2, 17)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
