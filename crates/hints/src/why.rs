//! Naming the mistake behind a wrong answer.
//!
//! Each common mistake is made on the player's own input, and those that give exactly the player's
//! answer are named. A day lists its own mistakes, and `habits` has those of every day.

use crate::Verdict;
use crate::habits::{HABITS, Habit, Solved};
use advent_core::Mistake;
use advent_core::{Case, Day, Error, Expected, Params, Part};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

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

/// The mistakes that would answer `part` of the decoded `text` with `guess`. `answers` is what
/// [`Day::solve`] gives for that text. There are none for a right guess, or a part with no answer.
pub fn why(
    day: &Day,
    text: &str,
    part: Part,
    guess: &str,
    answers: &[Result<String, Error>],
) -> Vec<LikelyMistake> {
    let Some(own) = Solved::new(day, text, part, answers) else { return Vec::new() };
    let is_guess = |answer: &String| Verdict::of(guess, answer, day.codes) == Verdict::Right;
    if is_guess(&own.right) {
        return Vec::new();
    }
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
    for habit in habits.filter(|habit| (habit.answers)(&own).iter().any(is_guess)) {
        likely
            .push(LikelyMistake { is_habit: true, ..named(habit.sentence, showing(habit, &own)) });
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
