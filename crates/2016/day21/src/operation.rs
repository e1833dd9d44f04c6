//! The operations: how each is written, applied and undone.

use crate::password::Password;
use advent_core::grammar::{Parsed, keyword};
use advent_core::{Error, Line};
use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded, terminated};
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
                (0..word.len())
                    .filter(|&origin| (origin + steps_for(origin)) % word.len() == now)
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

    let steps = || {
        let reduce = move |steps, digit| (10 * steps + usize::from(digit - b'0')) % full_turn;
        let count =
            digit1.context("a number").map(move |digits: &str| digits.bytes().fold(0, reduce));
        terminated(count, (keyword(" step"), opt(keyword("s"))))
    };
    let swap = alt((
        two("position ", " with position ", position, SwapPositions),
        two("letter ", " with letter ", letter, SwapLetters),
    ));
    let rotate = alt((
        preceded(keyword("left "), steps()).map(|steps| (RotateLeft(steps), [None; 2])),
        preceded(keyword("right "), steps()).map(|steps| (RotateRight(steps), [None; 2])),
        preceded(keyword("based on position of letter "), letter)
            .map(|(letter, operand)| (RotateByLetter(letter), [Some(operand), None])),
    ));
    alt((
        preceded(keyword("swap "), swap.context("`position` or `letter`")),
        two("move position ", " to position ", position, |from, to| Move { from, to }),
        preceded(keyword("rotate "), rotate.context("`left`, `right` or `based`")),
        two("reverse positions ", " through ", position, |first, last| Reverse { first, last }),
    ))
    .context("`swap`, `rotate`, `reverse` or `move`")
    .parse_next(text)
}

/// An operation with two operands of one kind.
#[inline(always)]
fn two<'a, T>(
    opening: &'static str,
    between: &'static str,
    operand: impl Fn(&mut &'a str) -> Parsed<(T, Operand<'a>)> + Copy,
    make: impl Fn(T, T) -> Operation,
) -> impl FnMut(&mut &'a str) -> Parsed<WithOperands<'a>> {
    #[inline(always)]
    move |text| {
        let (one, first) = preceded(keyword(opening), operand).parse_next(text)?;
        let (other, second) = preceded(keyword(between), operand).parse_next(text)?;
        Ok((make(one, other), [Some(first), Some(second)]))
    }
}

/// A position too large to hold is just another that is outside the password.
fn position<'a>(text: &mut &'a str) -> Parsed<(usize, Operand<'a>)> {
    let text = digit1.context("a position").parse_next(text)?;
    let position = text.parse().unwrap_or(usize::MAX);
    Ok((position, Operand { text, need: Need::Position(position) }))
}

fn letter<'a>(text: &mut &'a str) -> Parsed<(u8, Operand<'a>)> {
    let text = one_of(('a'..='z', 'A'..='Z')).take().context("a letter").parse_next(text)?;
    let letter = text.as_bytes()[0].to_ascii_lowercase();
    Ok((letter, Operand { text, need: Need::Letter(letter) }))
}
