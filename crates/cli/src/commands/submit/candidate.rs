//! An answer that could be typed into the site's form.

use super::not_sent;
use crate::base::calendar;
use crate::base::failure::Outcome;
use crate::base::terminal::escaped;
use advent_core::font;
use advent_core::{Date, Part};
use std::fmt;

/// What the site's button sends for the last star, which has no puzzle.
pub const LAST_STAR: &str = "0";

pub struct Candidate {
    pub date: Date,
    pub part: Part,
    pub answer: String,
}

pub fn is_last_star(date: Date, part: Part) -> bool {
    part == Part::Two && date.day == calendar::last_day(date.year)
}

impl Candidate {
    pub fn new(date: Date, part: Part, answer: &str) -> Outcome<Self> {
        let candidate = Self { date, part, answer: one_line(answer)? };
        if candidate.is_last_star() && candidate.answer != LAST_STAR {
            return Err(not_sent(
                "the last day's part 2 has no answer; leave it out to claim the star",
            ));
        }
        Ok(candidate)
    }

    pub fn is_last_star(&self) -> bool {
        is_last_star(self.date, self.part)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let answer = if self.is_last_star() { "the last star" } else { &self.answer };
        write!(f, "{}, part {}: {}", self.date, self.part, escaped(answer))
    }
}

/// The answer without the blanks around it, if it is one line of text.
pub fn one_line(answer: &str) -> Outcome<String> {
    let trimmed = answer.trim();
    if trimmed.is_empty() {
        Err(not_sent("the answer is empty"))
    } else if trimmed.contains(['\n', '\r']) {
        let seeming =
            font::read_picture(answer).map(|letters| format!(" (they look like {letters})"));
        Err(not_sent(format!(
            "the answer spans lines; read its letters{} and pass them as ANSWER:\n{}",
            seeming.unwrap_or_default(),
            answer.trim_matches(['\n', '\r'])
        )))
    } else if trimmed.contains(char::is_control) {
        Err(not_sent(format!("the answer {trimmed} has a control character in it")))
    } else {
        Ok(trimmed.to_owned())
    }
}
