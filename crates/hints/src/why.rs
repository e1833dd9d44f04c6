//! Naming the mistake behind a wrong answer.
//!
//! Each common mistake is made on the player's own input, and those that give exactly the player's
//! answer are named. A day lists its own mistakes, and `habits` has those of every day.

use crate::assess;
use crate::habits::{HABITS, Habit, Solved};
use crate::typed::Typed;
use advent_core::Mistake;
use advent_core::{Case, Day, Error, Expected, Params, Part};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// On a small input many mistakes give one answer. More than this many tell nothing.
const MOST_FOR_A_TEST_INPUT: usize = 2;

/// An answer to explain, and what is known of the input that it is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inquiry {
    /// The part that was guessed at.
    pub part: Part,
    /// The answer as it was typed.
    pub guess: String,
    /// What [`Day::solve`] gives for the input.
    pub answers: Vec<Result<String, Error>>,
    /// Whose input it is.
    pub kind: InputKind,
    /// False if the input, as the program read it, is known to have no line break at its end.
    pub ends_in_line_break: bool,
}

/// What an input is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputKind {
    /// Their puzzle, whose answer must stay secret.
    Own,
    /// One that they were given to try their program on.
    Test,
}

/// Why an answer may be wrong. Show the fields in this order. All are empty for a right one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// The mistakes that give this answer.
    pub likely: Vec<LikelyMistake>,
    /// What was not tried, and why, in whole sentences.
    pub not_tried: Option<String>,
    /// What it all comes to, in whole sentences, unless one mistake says it all.
    pub closing: Option<String>,
}

/// A mistake that gives exactly the answer that was guessed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LikelyMistake {
    /// What goes wrong and what the rule is, in whole sentences.
    pub sentence: String,
    /// It is left out if there is none, or if it would give away the answer to the player's input.
    pub shown_by: Option<SmallInput>,
    /// Whether it is a mistake of any day, and so breaks none of this day's rules.
    pub is_habit: bool,
}

/// An input to try a program on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SmallInput {
    /// The input, which ends in a line break.
    pub text: String,
    /// Its right answer, to the part that was guessed at.
    pub answer: String,
}

/// Looks for the mistakes that would answer the decoded `text` as the player did.
pub fn why(day: &Day, text: &str, inquiry: &Inquiry) -> Explanation {
    let typed = Typed::new(&inquiry.guess, day.codes);
    let Some(own) = Solved::new(day, text, inquiry.part, &inquiry.answers) else {
        return Explanation::default();
    };
    if typed.means(&own.right) {
        let advice = assess(&inquiry.guess, &own.right, day.codes).advice;
        let miswritten = |advice: &str| LikelyMistake {
            sentence: advice.into(),
            shown_by: None,
            is_habit: true,
        };
        return Explanation {
            likely: Vec::from_iter(advice.map(miswritten)),
            ..Default::default()
        };
    }
    let mut likely = likely_mistakes(&own, &typed);
    if inquiry.kind == InputKind::Test {
        // The player has a small input before them already.
        likely.iter_mut().for_each(|mistake| mistake.shown_by = None);
    }
    let closing = match (likely.len(), inquiry.kind) {
        (0, _) => Some("None of the common mistakes gives that answer."),
        (1, _) => None,
        (count, InputKind::Test) if count > MOST_FOR_A_TEST_INPUT => {
            likely.clear();
            Some(
                "Too many mistakes give that answer on this input to tell which is yours. Follow \
                 it by hand, or try an input of full size.",
            )
        }
        _ => Some("Each of these gives that answer, so your program may have only one of them."),
    };
    Explanation { likely, not_tried: None, closing: closing.map(String::from) }
}

fn likely_mistakes(own: &Solved, typed: &Typed) -> Vec<LikelyMistake> {
    let Solved { day, text, part, .. } = *own;
    let is_guess = |answer: &String| typed.means(answer);
    let named = |sentence: &str, small: Option<Solved>| LikelyMistake {
        sentence: sentence.to_owned(),
        shown_by: small.filter(|small| small.right != own.right).map(|small| SmallInput {
            text: format!("{}\n", small.text.trim_end()),
            answer: small.right,
        }),
        is_habit: false,
    };

    let is_made = |mistake: &&Mistake| {
        mistake.parts.contains(&part) && (mistake.solve)(text, part).as_ref().is_some_and(is_guess)
    };
    let of_the_day = day.mistakes.iter().filter(is_made).unique_by(|one| one.sentence);
    let mut likely: Vec<_> =
        of_the_day.map(|one| named(one.sentence, solve(day, one.shown_by, part))).collect();

    // A day may say the same as a habit, in words that fit it better.
    let is_explained = !likely.is_empty();
    let habits = HABITS.iter().filter(|habit| habit.is_always_told || !is_explained);
    for habit in habits.filter(|habit| (habit.answers)(own).iter().any(is_guess)) {
        likely.push(LikelyMistake { is_habit: true, ..named(habit.sentence, showing(habit, own)) });
    }
    likely
}

/// The one part of `text`, solved.
fn solve<'a>(day: &'a Day, text: &'a str, part: Part) -> Option<Solved<'a>> {
    let right = day.answer(part, text, &Params::default()).ok()?;
    Some(Solved { day, text, part, right, other: None })
}

/// One of the day's small inputs on which the habit gives a wrong answer, and that is not answered
/// as the player's `own` is.
fn showing<'a>(habit: &Habit, own: &Solved<'a>) -> Option<Solved<'a>> {
    let Solved { day, part, .. } = *own;
    let stated = |case: &Case| {
        let answer = |part| match case.expected(part)? {
            Expected::Answer(answer) => Some(answer.to_owned()),
            Expected::Failure(_) => None,
        };
        let other = day.parts().iter().filter(|&&other| other != part).find_map(|&o| answer(o));
        Some(Solved { day, text: case.input(), part, right: answer(part)?, other })
    };
    let is_realistic = |text: &str| {
        day.inputs.is_none_or(|inputs| (inputs.is_realistic)(&format!("{}\n", text.trim_end())))
    };
    let cases = day.examples.iter().chain(day.tricky);
    let cases = cases.filter(|case| case.params().is_empty() && is_realistic(case.input()));
    let worked_out = day.mistakes.iter().filter(|_| !own.is_slow()).filter_map(|mistake| {
        Solved::new(day, mistake.shown_by, part, &day.solve(mistake.shown_by, &Params::default()))
    });
    let shows = |small: &Solved| (habit.answers)(small).iter().any(|wrong| *wrong != small.right);
    cases
        .filter_map(stated)
        .chain(worked_out)
        .find(|small| small.right != own.right && shows(small))
}
