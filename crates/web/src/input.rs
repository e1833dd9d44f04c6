//! The visitor's input, and what can be said of it before it is solved.

use crate::days::{Puzzle, samples};
use advent_core::accept_text;
use advent_core::{Error, MAX_INPUT_BYTES, Params};
use advent_hints::Slip;
use serde::{Deserialize, Serialize};

/// Several times the largest real input. A text box with much more in it freezes the page.
pub const MAX_BYTES: usize = 1 << 20;

pub fn too_large() -> Error {
    let [page, command_line] = [MAX_BYTES, MAX_INPUT_BYTES].map(|bytes| bytes >> 20);
    Error::limit(format!(
        "the input is larger than this page's limit of {page} MiB, and so than any real input; \
         the command line takes up to {command_line} MiB"
    ))
}

/// What is in the text box, and the day that it is meant for.
#[derive(Deserialize)]
pub struct Input {
    #[serde(rename = "day")]
    pub puzzle: Puzzle,
    pub text: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// Why the day cannot read it.
    error: Option<Error>,
    /// Why it is surely not what was meant.
    note: Option<String>,
    /// The days that it looks more like.
    other_days: Vec<u8>,
}

impl Input {
    /// The text as a day reads it.
    pub fn decoded(&self) -> Result<String, Error> {
        if self.text.len() > MAX_BYTES { Err(too_large()) } else { accept_text(&self.text) }
    }

    pub fn inspect(&self, is_typed: bool) -> Inspection {
        let day = self.puzzle.day;
        let text = match self.decoded() {
            Ok(text) => text,
            Err(error) => return Inspection { error: Some(error), ..Inspection::default() },
        };
        let error = day.parse(&text, &Params::default()).err();
        let slip = Slip::of(&text, day.date.day, &samples());
        let note = slip.as_ref().map(Slip::to_string);
        match slip {
            Some(Slip::PastedTwice) => Inspection { error, note, other_days: Vec::new() },
            // Whoever types a legal input is trying things out. This day's complaint about another
            // day's input would only distract.
            Some(Slip::AnotherDays(other_days)) if !is_typed || error.is_some() => {
                Inspection { error: None, note, other_days }
            }
            _ => {
                let note = day.slip.filter(|_| error.is_none()).and_then(|slip| slip(&text));
                Inspection { error, note, other_days: Vec::new() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::days::PUZZLES;

    fn inspect(day: u8, text: &str, is_typed: bool) -> Inspection {
        Input { puzzle: day.try_into().unwrap(), text: text.into() }.inspect(is_typed)
    }

    #[test]
    fn each_sample_suits_its_own_day_and_is_recognised_on_another() {
        for puzzle in PUZZLES {
            let own = inspect(puzzle.number(), puzzle.sample(), false);
            assert_eq!((own.error, own.note), (None, None));
            let other = inspect(if puzzle.number() == 1 { 2 } else { 1 }, puzzle.sample(), false);
            assert!(other.other_days.contains(&puzzle.number()), "day {}", puzzle.number());
        }
    }

    #[test]
    fn a_legal_input_is_taken_for_another_days_only_if_it_was_not_typed() {
        assert_eq!(inspect(19, "1000", false).other_days, [13]);
        assert_eq!(inspect(19, "1000", true).note, None);
    }

    #[test]
    fn size_is_limited() {
        assert_eq!(inspect(9, &"A".repeat(MAX_BYTES), false).error, None);
        assert_eq!(inspect(9, &"A".repeat(MAX_BYTES + 1), false).error, Some(too_large()));
    }
}
