//! The operations: how each is written, applied and undone.

use crate::password::Password;
use advent_core::grammar::{Parsed, keyword};
use advent_core::{Error, Line};
use winnow::Parser;
use winnow::ascii::digit1;
use winnow::token::one_of;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operation {
    SwapPositions(usize, usize),
    SwapLetters(u8, u8),
    RotateLeft(usize),
    RotateRight(usize),
    RotateByLetter(u8),
    Reverse { first: usize, last: usize },
    Move { from: usize, to: usize },
}

/// A letter or a position that an operation needs the password to have.
#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub(crate) text: &'a str,
    need: Need,
}

#[derive(Clone, Copy)]
enum Need {
    Letter(u8),
    Position(usize),
}

impl Operand<'_> {
    pub(crate) fn is_in(&self, word: &Password) -> bool {
        match self.need {
            Need::Letter(letter) => word.position(letter) < word.len(),
            Need::Position(position) => position < word.len(),
        }
    }
}

type WithOperands<'a> = (Operation, [Option<Operand<'a>>; 2]);

impl Operation {
    /// Reads a line. Rotations are reduced modulo `full_turn`, so they may be of any size.
    #[inline]
    pub(crate) fn parse(line: Line<'_>, full_turn: usize) -> Result<WithOperands<'_>, Error> {
        match line.parse(|text: &mut _| operation(text, full_turn))? {
            (Self::Reverse { first, last }, [_, Some(end)]) if first > last => {
                Err(line.error_at(end.text, "expected a position no lower than the first"))
            }
            parsed => Ok(parsed),
        }
    }

    pub(crate) fn apply(self, word: &mut Password) {
        let length = word.len();
        match self {
            Self::SwapPositions(one, other) => word.swap(one, other),
            Self::SwapLetters(one, other) => {
                Self::SwapPositions(word.position(one), word.position(other)).apply(word);
            }
            Self::RotateLeft(steps) => word.rotate_left(steps % length),
            Self::RotateRight(steps) => word.rotate_right(steps % length),
            Self::RotateByLetter(letter) => {
                Self::RotateRight(steps_for(word.position(letter))).apply(word);
            }
            Self::Reverse { first, last } => word[first..=last].reverse(),
            Self::Move { from, to } if from < to => word[from..=to].rotate_left(1),
            Self::Move { from, to } => word[to..=from].rotate_right(1),
        }
    }

    /// Calls `found` with each word that this operation turns into `word`.
    pub(crate) fn undo(self, word: Password, mut found: impl FnMut(Password)) {
        let mut undo_by = |inverse: Self| {
            let mut before = word;
            inverse.apply(&mut before);
            found(before);
        };
        match self {
            Self::SwapPositions(..) | Self::SwapLetters(..) | Self::Reverse { .. } => undo_by(self),
            Self::RotateLeft(steps) => undo_by(Self::RotateRight(steps)),
            Self::RotateRight(steps) => undo_by(Self::RotateLeft(steps)),
            Self::Move { from, to } => undo_by(Self::Move { from: to, to: from }),
            Self::RotateByLetter(letter) => {
                let now = word.position(letter);
                // An origin and its steps come to at most twice the length.
                (0..word.len())
                    .filter(|&origin| {
                        [now, now + word.len(), now + 2 * word.len()]
                            .contains(&(origin + steps_for(origin)))
                    })
                    .for_each(|origin| undo_by(Self::RotateLeft(steps_for(origin))));
            }
        }
    }
}

/// How far right a rotation goes when it is based on the letter at `position`.
fn steps_for(position: usize) -> usize {
    1 + position + usize::from(position >= 4)
}

fn operation<'a>(text: &mut &'a str, full_turn: usize) -> Parsed<WithOperands<'a>> {
    use Operation::*;

    if skip("swap ", text) {
        if skip("letter ", text) {
            return two(text, letter, " with letter ", SwapLetters);
        }
        keyword("position ").context("`position` or `letter`").parse_next(text)?;
        two(text, position, " with position ", SwapPositions)
    } else if skip("move ", text) {
        keyword("position ").parse_next(text)?;
        two(text, position, " to position ", |from, to| Move { from, to })
    } else if skip("reverse ", text) {
        keyword("positions ").parse_next(text)?;
        two(text, position, " through ", |first, last| Reverse { first, last })
    } else {
        keyword("rotate ").context("`swap`, `rotate`, `reverse` or `move`").parse_next(text)?;
        if skip("left ", text) {
            Ok((RotateLeft(steps(text, full_turn)?), [None; 2]))
        } else if skip("right ", text) {
            Ok((RotateRight(steps(text, full_turn)?), [None; 2]))
        } else {
            let based = keyword("based on position of letter ");
            based.context("`left`, `right` or `based`").parse_next(text)?;
            let (letter, operand) = letter(text)?;
            Ok((RotateByLetter(letter), [Some(operand), None]))
        }
    }
}

/// Passes over `word`, if it comes next.
#[inline(always)]
fn skip(word: &'static str, text: &mut &str) -> bool {
    keyword(word).parse_next(text).is_ok()
}

/// The two operands of an operation, which are of one kind.
#[inline(always)]
fn two<'a, T>(
    text: &mut &'a str,
    operand: impl Fn(&mut &'a str) -> Parsed<(T, Operand<'a>)>,
    between: &'static str,
    make: impl Fn(T, T) -> Operation,
) -> Parsed<WithOperands<'a>> {
    let (one, first) = operand(text)?;
    keyword(between).parse_next(text)?;
    let (other, second) = operand(text)?;
    Ok((make(one, other), [Some(first), Some(second)]))
}

fn steps(text: &mut &str, full_turn: usize) -> Parsed<usize> {
    let digits = digit1.context("a number").parse_next(text)?;
    keyword(" step").parse_next(text)?;
    skip("s", text);
    Ok(digits.bytes().fold(0, |steps, digit| (10 * steps + usize::from(digit - b'0')) % full_turn))
}

/// A position too large to hold is just another that is outside the password.
#[inline(always)]
fn position<'a>(text: &mut &'a str) -> Parsed<(usize, Operand<'a>)> {
    let text = digit1.context("a position").parse_next(text)?;
    let position = text.parse().unwrap_or(usize::MAX);
    Ok((position, Operand { text, need: Need::Position(position) }))
}

#[inline(always)]
fn letter<'a>(text: &mut &'a str) -> Parsed<(u8, Operand<'a>)> {
    let text = one_of(('a'..='z', 'A'..='Z')).take().context("a letter").parse_next(text)?;
    let letter = text.as_bytes()[0].to_ascii_lowercase();
    Ok((letter, Operand { text, need: Need::Letter(letter) }))
}
