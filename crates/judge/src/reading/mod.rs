//! Finding the answers in what a program prints. It declines rather than guesses.

use advent_core::Part;
use advent_core::font::{HEIGHT, read_picture};
use itertools::Itertools;
use regex_lite::Regex;

/// What is known of an output before it is read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub day: u8,
    /// The parts whose answers are wanted.
    pub parts: &'a [Part],
    /// Whether the program solves only the one part that is wanted.
    pub is_one_parts_program: bool,
    /// For each part, a pattern whose last match has the answer in its group.
    pub patterns: [Option<&'a Regex>; 2],
}

/// An answer, and the line that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub answer: String,
    pub line: String,
}

struct Line<'a> {
    printed: &'a str,
    label: Option<Part>,
    words: Vec<String>,
}

/// The answers to parts 1 and 2 in a program's standard output, where they are beyond doubt.
pub fn read_answers(output: &str, reading: &Reading) -> [Option<Found>; 2] {
    let output = anstream::adapter::strip_str(output).to_string();
    let mut printed = output.lines().filter_map(|line| line.rsplit('\r').next()).collect_vec();
    let whole = printed.join("\n");
    if printed.iter().filter_map(|line| day_of(line)).unique().count() >= 3 {
        let mut day = None;
        printed.retain(|line| {
            day = day_of(line).or(day);
            day == Some(reading.day)
        });
    }
    let letters = printed.windows(HEIGHT).find_map(|rows| read_picture(&rows.join("\n")));
    let picture = letters.map(|answer| Found { line: answer.clone(), answer });
    let lines = printed.into_iter().filter_map(Line::new).collect_vec();
    [Part::One, Part::Two].map(|part| match reading.patterns[part as usize - 1] {
        _ if !reading.parts.contains(&part) => None,
        Some(pattern) => {
            let groups = pattern.captures_iter(&whole).last()?;
            let answer = groups.iter().flatten().last()?.as_str().trim().to_owned();
            Some(Found { answer, line: groups[0].to_owned() })
        }
        None if lines.iter().any(|line| line.label.is_some()) => labelled(&lines, part),
        None => match (&lines.iter().filter_map(Line::found).collect_vec()[..], &picture, part) {
            ([only], None, _) if reading.is_one_parts_program => Some(only.clone()),
            _ if reading.is_one_parts_program => None,
            ([one, _], None, Part::One) | ([one], Some(_), Part::One) => Some(one.clone()),
            ([_, two], None, Part::Two) | ([_], Some(two), Part::Two) => Some(two.clone()),
            _ => None,
        },
    })
}

fn labelled(lines: &[Line], part: Part) -> Option<Found> {
    let values = lines.iter().positions(|line| line.label == Some(part)).filter_map(|at| {
        let below = lines.get(at + 1).filter(|line| line.label.is_none());
        if lines[at].words.is_empty() { below?.found() } else { lines[at].found() }
    });
    values.unique_by(|found| found.answer.clone()).exactly_one().ok()
}

fn words(line: &str) -> Vec<String> {
    let spaced = line.replace([':', '='], " is ");
    let words = spaced.split_whitespace().map(|word| {
        word.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '-')
            .trim_end_matches(|c: char| !c.is_alphanumeric())
    });
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Takes a name and its number, such as `Part 1` or `day03`, out of the words.
fn take(words: &mut Vec<String>, name: &str) -> Option<u8> {
    let at = words.iter().position(|word| word.to_lowercase().starts_with(name))?;
    let length = if words[at].len() == name.len() { 2 } else { 1 };
    let number = match words.get(at..at + length)?.concat().to_lowercase()[name.len()..].trim() {
        "one" => 1,
        "two" => 2,
        digits => digits.parse().ok()?,
    };
    words.drain(at..at + length);
    Some(number)
}

fn day_of(line: &str) -> Option<u8> {
    take(&mut words(line), "day")
}

impl<'a> Line<'a> {
    fn new(printed: &'a str) -> Option<Self> {
        let mut words = words(printed);
        take(&mut words, "day");
        let label = match take(&mut words, "part") {
            Some(1) => Some(Part::One),
            Some(2) => Some(Part::Two),
            _ => None,
        };
        let is_time = |word: &str| word.starts_with(char::is_numeric) && word.ends_with('s');
        words.retain(|word| !is_time(word));
        words.pop_if(|word| word == "is");
        (label.is_some() || !words.is_empty()).then_some(Self { printed, label, words })
    }

    fn found(&self) -> Option<Found> {
        let is_number = |word: &&String| word.parse::<i128>().is_ok();
        let named = self.words.iter().tuple_windows().filter(|(before, _)| *before == "is");
        let named = named.map(|(_, word)| word).filter(is_number).collect_vec();
        let answer = match (&self.words[..], &named[..]) {
            ([alone], _) if alone.contains(char::is_numeric) && !alone.contains('.') => alone,
            ([is, code], _) if is == "is" => code,
            (_, [named]) => named,
            (words, []) => words.iter().filter(is_number).exactly_one().ok()?,
            _ => return None,
        };
        Some(Found { answer: answer.clone(), line: self.printed.trim().into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_read_where_they_are_beyond_doubt() {
        for (output, answers) in [
            ("Day 3\nPart 1: 11 (2.1ms)\nPart 2:\n22\n", "11 22"),
            ("11\n22\n", "11 22"),
            ("22\n", "? ?"),
            ("Part 1: 11\nPart 1: 12\nPart 2: x = 1, y = 2\n", "? ?"),
            ("Day 1\nPart 1: 1\nDay 2\nPart 1: 2\nDay 3\nPart 1: 11\n", "11 ?"),
        ] {
            let (parts, patterns) = (&[Part::One, Part::Two], [None; 2]);
            let reading = Reading { day: 3, parts, is_one_parts_program: false, patterns };
            let read = read_answers(output, &reading);
            assert_eq!(read.map(|one| one.map_or("?".into(), |one| one.answer)).join(" "), answers);
        }
    }
}
