//! Making a text smaller while it stays interesting, knowing nothing of the day's grammar.
//!
//! Each pass deletes runs of one kind of piece, long runs first, or lowers numbers. Passes repeat
//! until none helps. Every accepted step shortens the text or lowers a number, so this ends.

use crate::Outcome;
use itertools::Itertools;
use std::ops::Range;

/// What the caller makes of a candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Reject,
    Stop,
}

/// Offers ever smaller texts to `ask`, each made from the last one that it accepted.
pub fn shrink(text: String, ask: impl FnMut(&str) -> Outcome<Answer>) -> Outcome {
    let mut shrinker = Shrinker { text, ask, stopped: false };
    loop {
        let before = shrinker.text.clone();
        shrinker.delete(|text| pieces(text, text.split_inclusive('\n')))?;
        shrinker.delete(items)?;
        shrinker.delete(characters)?;
        shrinker.lower_numbers()?;
        if shrinker.stopped || shrinker.text == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    text: String,
    ask: F,
    stopped: bool,
}

impl<F: FnMut(&str) -> Outcome<Answer>> Shrinker<F> {
    fn delete(&mut self, split: fn(&str) -> Vec<Range<usize>>) -> Outcome {
        let mut pieces = split(&self.text);
        // Three is among the lengths, as rows can come in threes.
        let halves = std::iter::successors(Some(pieces.len() / 2), |length| Some(length / 2));
        for length in halves.take_while(|&length| length > 3).chain([3, 2, 1]) {
            let mut first = 0;
            while !self.stopped && first + length <= pieces.len() {
                if self.replace(pieces[first].start..pieces[first + length - 1].end, "")? {
                    pieces = split(&self.text);
                } else {
                    first += if length > 3 { length } else { 1 };
                }
            }
        }
        Ok(())
    }

    fn lower_numbers(&mut self) -> Outcome {
        let (mut spans, mut index) = (numbers(&self.text), 0);
        while !self.stopped && index < spans.len() {
            if self.lower(spans[index].clone())? {
                spans = numbers(&self.text);
            } else {
                index += 1;
            }
        }
        Ok(())
    }

    fn lower(&mut self, span: Range<usize>) -> Outcome<bool> {
        let Ok(number) = self.text[span.clone()].parse::<u128>() else { return Ok(false) };
        let width = span.len();
        let lower = [0, 1, number / 16, number / 2, number.saturating_sub(1)].into_iter();
        let lower = lower.filter(|&lower| lower < number);
        // Padded too, for numbers in columns.
        let spelled = lower.flat_map(|lower| [lower.to_string(), format!("{lower:>width$}")]);
        for digits in spelled.unique() {
            if self.replace(span.clone(), &digits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn replace(&mut self, span: Range<usize>, with: &str) -> Outcome<bool> {
        let candidate = [&self.text[..span.start], with, &self.text[span.end..]].concat();
        let answer = if self.stopped { Answer::Stop } else { (self.ask)(&candidate)? };
        self.stopped = answer == Answer::Stop;
        if answer == Answer::Accept {
            self.text = candidate;
        }
        Ok(answer == Answer::Accept)
    }
}

/// The spans of `parts`, which are slices of `text`.
fn pieces<'a>(text: &str, parts: impl Iterator<Item = &'a str>) -> Vec<Range<usize>> {
    let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    parts.map(|part| start(part)..start(part) + part.len()).collect()
}

/// Each item of a list with the comma after it, and then the last with the comma before it.
fn items(text: &str) -> Vec<Range<usize>> {
    let line = text.trim_end();
    let Some(last_comma) = line.rfind(", ").filter(|_| !line.contains('\n')) else { return vec![] };
    let mut items = pieces(text, line[..last_comma + 2].split_inclusive(", "));
    items.push(last_comma..line.len());
    items
}

/// Every character but the last, so that the final line break stays.
fn characters(text: &str) -> Vec<Range<usize>> {
    text.char_indices().tuple_windows().map(|((start, _), (end, _))| start..end).collect()
}

fn numbers(text: &str) -> Vec<Range<usize>> {
    pieces(text, text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn smallest(text: &str, interesting: impl Fn(&str) -> bool) -> String {
        let mut last = text.to_owned();
        let ask = |candidate: &str| {
            if !interesting(candidate) {
                return Ok(Answer::Reject);
            }
            last = candidate.to_owned();
            Ok(Answer::Accept)
        };
        shrink(text.to_owned(), ask).unwrap();
        last
    }

    #[test]
    fn lines_and_characters_go() {
        let text = "abc\n".repeat(40) + "xxaaaaxx\n" + &"def\n".repeat(9);
        assert_eq!(smallest(&text, |text| text.contains("aaaa")), "aaaa\n");
    }

    #[test]
    fn items_go_and_numbers_fall() {
        let has_long_leg = |text: &str| {
            let legs = text.trim_end().split(", ").map(|leg| leg.strip_prefix('R')?.parse().ok());
            legs.collect::<Option<Vec<u32>>>().is_some_and(|legs| legs.iter().any(|&leg| leg > 41))
        };
        assert_eq!(smallest("R1, R2, R999, R3, R4\n", has_long_leg), "R42\n");
    }
}
