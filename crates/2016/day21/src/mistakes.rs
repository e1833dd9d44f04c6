//! Common mistakes, each as a switch in a plain solver.

use advent_core::Mistake;
use advent_core::Part::{self, One, Two};
use itertools::Itertools;

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        parts: &[One],
        sentence: "Your rotation by a letter never takes the extra step. When the letter is at \
                   position 4 or later, rotate once more.",
        shown_by: "rotate based on position of letter e\n",
        solve: |text, part| solve(text, part, Some(Bug::ExtraStepFrom(usize::MAX))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rotation by a letter takes the extra step only beyond position 4. \
                   Position 4 itself takes it too.",
        shown_by: "rotate based on position of letter e\n",
        solve: |text, part| solve(text, part, Some(Bug::ExtraStepFrom(5))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rotation by a letter takes the extra step at position 3 already. Test the \
                   letter's position before you add 1 to it.",
        shown_by: "rotate based on position of letter d\n",
        solve: |text, part| solve(text, part, Some(Bug::ExtraStepFrom(3))),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rotation by a letter is one step short. Rotate once, and then once more \
                   for each position before the letter.",
        shown_by: "rotate based on position of letter d\n",
        solve: |text, part| solve(text, part, Some(Bug::FirstStepMissed)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program does nothing when a rotation is longer than the password. Take \
                   the steps modulo its length.",
        shown_by: "rotate based on position of letter h\n",
        solve: |text, part| solve(text, part, Some(Bug::LongRotationLost)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your rotation by a letter goes left. It goes right.",
        shown_by: "rotate based on position of letter c\n",
        solve: |text, part| solve(text, part, Some(Bug::ByLetterGoesLeft)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your program swaps left and right. One step right takes the last letter to the \
                   front.",
        shown_by: "rotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::TurnsSwapped)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program undoes a rotation by turning the same way again. Undo `rotate \
                   left` by rotating right, and the other way round.",
        shown_by: "rotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::TurnsSwapped)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your reversal leaves out its last position. Both ends are included.",
        shown_by: "reverse positions 2 through 5\n",
        solve: |text, part| solve(text, part, Some(Bug::ReverseStopsShort)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your `move` swaps two letters. It takes one out and puts it back elsewhere, \
                   and those between shift along.",
        shown_by: "move position 1 to position 4\n",
        solve: |text, part| solve(text, part, Some(Bug::MoveSwaps)),
    },
    Mistake {
        parts: &[One, Two],
        sentence: "Your `move` lands one place early when it goes right. Take the letter out \
                   first, then insert it at the position given.",
        shown_by: "rotate based on position of letter g\n\
                   move position 2 to position 7\n\
                   move position 4 to position 3\n",
        solve: |text, part| solve(text, part, Some(Bug::MoveLandsEarly)),
    },
    Mistake {
        parts: &[One],
        sentence: "Your `move` goes from the second position to the first. It should go from the \
                   first to the second.",
        shown_by: "move position 1 to position 4\n",
        solve: |text, part| solve(text, part, Some(Bug::MoveBackwards)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program undoes a `move` by making it again. Move the letter back, from \
                   the second position to the first.",
        shown_by: "move position 1 to position 4\n",
        solve: |text, part| solve(text, part, Some(Bug::MoveBackwards)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program undoes a rotation by a letter from where the letter is now. The \
                   steps came from where it was before, so try each rotation until one scrambles \
                   to the word.",
        shown_by: "rotate based on position of letter d\n",
        solve: |text, part| solve(text, part, Some(Bug::UndoneByNewPosition)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program makes a rotation by a letter again where it should undo it. Try \
                   each rotation until one scrambles to the word.",
        shown_by: "rotate based on position of letter d\n",
        solve: |text, part| solve(text, part, Some(Bug::ByLetterNotUndone)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program undoes the operations from the first line. Undo the last one \
                   first.",
        shown_by: "reverse positions 1 through 4\nrotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::UndoneInOrder)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program runs the lines backwards, but does what each one says. Rotations \
                   and moves must be turned round too.",
        shown_by: "rotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::NothingInverted)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program scrambles `fbgdceah`. Part 2 asks which password would scramble \
                   to it.",
        shown_by: "rotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::ScramblesAgain)),
    },
    Mistake {
        parts: &[Two],
        sentence: "Your program unscrambles `abcdefgh`. Part 2 starts from `fbgdceah`.",
        shown_by: "rotate left 1 step\n",
        solve: |text, part| solve(text, part, Some(Bug::OtherPartsWord)),
    },
];

const MAX_INPUT_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bug {
    ExtraStepFrom(usize),
    FirstStepMissed,
    LongRotationLost,
    ByLetterGoesLeft,
    TurnsSwapped,
    ReverseStopsShort,
    MoveSwaps,
    MoveLandsEarly,
    MoveBackwards,
    UndoneByNewPosition,
    ByLetterNotUndone,
    UndoneInOrder,
    NothingInverted,
    ScramblesAgain,
    OtherPartsWord,
}

fn solve(text: &str, part: Part, bug: Option<Bug>) -> Option<String> {
    let text = (text.len() <= MAX_INPUT_BYTES).then(|| text.to_ascii_lowercase())?;
    let mut lines = words(&text);
    if part == One {
        return scramble(&lines, "abcdefgh", bug);
    } else if !matches!(bug, Some(Bug::UndoneInOrder | Bug::ScramblesAgain)) {
        lines.reverse();
    }
    let word = if bug == Some(Bug::OtherPartsWord) { "abcdefgh" } else { "fbgdceah" };
    if matches!(bug, Some(Bug::NothingInverted | Bug::ScramblesAgain)) {
        return scramble(&lines, word, None);
    }
    let word = lines.iter().try_fold(word.into(), |word, line| undo(line, word, bug))?;
    String::from_utf8(word).ok()
}

pub(crate) fn words(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().map(|line| line.split_whitespace().collect_vec());
    lines.filter(|words| !words.is_empty()).collect()
}

pub(crate) fn scramble(lines: &[Vec<&str>], password: &str, bug: Option<Bug>) -> Option<String> {
    let word = lines.iter().try_fold(password.into(), |word, line| apply(line, word, bug))?;
    String::from_utf8(word).ok()
}

fn apply(line: &[&str], mut word: Vec<u8>, bug: Option<Bug>) -> Option<Vec<u8>> {
    let has = |wanted| bug == Some(wanted);
    let length = word.len();
    let place = |text: &str| match word.iter().position(|&letter| text.as_bytes() == [letter]) {
        None => text.parse().ok().filter(|&place| place < length),
        found => found,
    };
    match *line {
        ["swap", _, x, .., y] => {
            let (x, y) = (place(x)?, place(y)?);
            word.swap(x, y);
        }
        ["rotate", way, count, _] => {
            let steps = (count.parse::<u128>().ok()? % length as u128) as usize;
            let left = (way == "left") != has(Bug::TurnsSwapped);
            word.rotate_right(if left { length - steps } else { steps });
        }
        ["rotate", .., x] => {
            let far = if let Some(Bug::ExtraStepFrom(far)) = bug { far } else { 4 };
            let steps =
                usize::from(!has(Bug::FirstStepMissed)) + place(x)? + usize::from(place(x)? >= far);
            match bug {
                Some(Bug::LongRotationLost) if steps > length => {}
                Some(Bug::ByLetterGoesLeft | Bug::UndoneByNewPosition) => {
                    word.rotate_left(steps % length)
                }
                _ => word.rotate_right(steps % length),
            }
        }
        ["reverse", _, x, _, y] => {
            let span = place(x)?..place(y)? + usize::from(!has(Bug::ReverseStopsShort));
            word.get_mut(span)?.reverse();
        }
        ["move", _, x, .., y] => {
            let (x, y) = (place(x)?, place(y)?);
            let (from, to) = if has(Bug::MoveBackwards) { (y, x) } else { (x, y) };
            if has(Bug::MoveSwaps) {
                word.swap(from, to);
            } else {
                let letter = word.remove(from);
                word.insert(to - usize::from(has(Bug::MoveLandsEarly) && from < to), letter);
            }
        }
        _ => return None,
    }
    Some(word)
}

fn undo(line: &[&str], word: Vec<u8>, bug: Option<Bug>) -> Option<Vec<u8>> {
    let searches = !matches!(bug, Some(Bug::UndoneByNewPosition | Bug::ByLetterNotUndone));
    match *line {
        ["rotate", "left", count, steps] => apply(&["rotate", "right", count, steps], word, bug),
        ["rotate", "right", count, steps] => apply(&["rotate", "left", count, steps], word, bug),
        ["rotate", ..] if searches => (0..word.len())
            .map(|steps| [&word[steps..], &word[..steps]].concat())
            .find(|before| apply(line, before.clone(), bug).as_ref() == Some(&word)),
        ["move", position, x, .., y] => apply(&["move", position, y, x], word, bug),
        _ => apply(line, word, bug),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DAY, inputs::INPUTS};
    use advent_core::{Inputs, Params, Style};

    #[test]
    fn with_no_bug_the_answers_are_right() {
        for (seed, size) in (0..).zip(Inputs::sizes(30, 100)) {
            let text = INPUTS.make(seed, size, Style::Plain);
            for (&part, right) in DAY.parts().iter().zip(DAY.solve(&text, &Params::default())) {
                assert_eq!(solve(&text, part, None), Some(right.unwrap()), "{text}");
            }
        }
    }
}
