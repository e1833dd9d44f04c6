//! `guess`: what the site would say to an answer, worked out offline.

use crate::args::{InputFlags, OneDay, Threads, parse_part};
use crate::attempt::guarded;
use crate::diagnostic;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::registry::Registry;
use crate::task::parts_of;
use crate::terminal::{BAD, DIM, GOOD, escaped};
use advent_core::{Params, Part};
use std::cmp::Ordering;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo aoc guess -d 19 -p 2 1410967")]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// 1 or 2
    #[arg(short, long, value_parser = parse_part)]
    part: Part,
    #[command(flatten)]
    source: InputFlags,
    #[command(flatten)]
    threads: Threads,
    /// Your answer
    #[arg(allow_negative_numbers = true)]
    answer: String,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let day = args.day.find(registry)?;
    parts_of(day, Some(args.part))?;
    let own = || input::find_own(day.date).map(|path| Input::found(&path));
    let input = Input::given(&args.source)?.or_else(own).ok_or_else(|| {
        Failure::usage(format!(
            "`guess` needs your own input, not the sample: put it in {}, or name it with -i",
            input::home_of(day.date).display()
        ))
    })?;
    errln!("{DIM}Input: {}{DIM:#}", escaped(&input.name));

    let solve = || day.default_solver().parse(input.text()?, &Params::default())?.solve(args.part);
    let answer = args.threads.apply(|| guarded(solve)).map_err(|error| {
        diagnostic::print(&error, &input);
        Failure::Reported
    })?;
    let order = compare(args.answer.trim(), &answer, day.codes);
    let (style, verdict) = match order {
        Some(Ordering::Equal) => (GOOD, "right"),
        Some(Ordering::Greater) => (BAD, "too high"),
        Some(Ordering::Less) => (BAD, "too low"),
        None => (BAD, "wrong"),
    };
    outln!("{style}{verdict}{style:#}");
    Failure::unless(order == Some(Ordering::Equal))
}

/// How a guess stands to the answer, or `None` if they differ and are not both numbers.
fn compare(guess: &str, answer: &str, is_code: bool) -> Option<Ordering> {
    if is_code || guess == answer {
        return (guess == answer).then_some(Ordering::Equal);
    }
    // Compared as digits, since a guess may be of any length.
    let [(guess_is_negative, guess), (answer_is_negative, answer)] = [guess, answer]
        .map(|text| text.strip_prefix('-').map_or((false, text), |digits| (true, digits)));
    let by_size = magnitude(guess)?.cmp(&magnitude(answer)?);
    let by_sign = answer_is_negative.cmp(&guess_is_negative);
    Some(by_sign.then(if answer_is_negative { by_size.reverse() } else { by_size }))
}

/// A key that sorts unsigned decimals by value.
fn magnitude(digits: &str) -> Option<impl Ord> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let digits = digits.trim_start_matches('0');
    is_number.then_some((digits.len(), digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_ordered_and_codes_are_not() {
        for guess in -12..12_i32 {
            for answer in -12..12 {
                let order = compare(&guess.to_string(), &answer.to_string(), false);
                assert_eq!(order, Some(guess.cmp(&answer)));
            }
        }
        assert_eq!(compare(&"9".repeat(60), "5", false), Some(Ordering::Greater));
        assert_eq!(compare("five", "5", false), None);
        assert_eq!(compare("1100", "01100", true), None);
        assert_eq!(compare("01100", "01100", true), Some(Ordering::Equal));
    }
}
