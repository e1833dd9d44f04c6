//! An output as lines, each with the part that it says it is about.

use super::pixels;
use super::words::{Sort, close_up, without_thousands_commas};
use crate::trials::Trial;
use advent_core::Part;
use itertools::Itertools;
use std::ops::Range;

/// cargo-aoc's lines of times, which follow each of its answers.
const TIMINGS: [&str; 2] = ["\tgenerator: ", "\trunner: "];

/// A few single characters in a row are too common to be taken for a code.
const SHORTEST_SPELLED_CODE: usize = 4;

pub struct Line {
    pub label: Option<Part>,
    /// It lacks the label, whose digit is no answer.
    pub text: String,
    /// The offset in `text` at which the label stood.
    pub label_at: usize,
}

impl Line {
    fn plain(text: &str) -> Self {
        Self { label: None, text: text.into(), label_at: 0 }
    }
}

/// A line with two labels becomes two lines, and a picture becomes one line of its letters.
pub fn split(output: &str, trial: &Trial) -> Vec<Line> {
    let printed = output.split(['\n', '\r']).filter(|line| !line.is_empty());
    let printed = printed.filter(|line| !TIMINGS.iter().any(|start| line.starts_with(start)));
    let is_pixels = |line: &&str| {
        let ink = || line.chars().filter(char::is_ascii_alphanumeric);
        pixels::is_row(line) && !trial.answers.iter().any(|right| right.text.chars().eq(ink()))
    };
    let code_length = trial.answers.iter().find_map(|right| match Sort::of(right) {
        Sort::Code(length @ SHORTEST_SPELLED_CODE..) => Some(length),
        _ => None,
    });
    let mut lines = Vec::new();
    for (is_picture, mut run) in &printed.flat_map(apart_from_pixels).chunk_by(is_pixels) {
        if is_picture {
            lines.extend(pixels::caption(&run.collect_vec()).map(|text| Line::plain(&text)));
        } else {
            let text = without_thousands_commas(&run.join("\n"), &trial.answers);
            let text = code_length.map(|length| close_up(&text, length)).unwrap_or(text);
            lines.extend(text.lines().flat_map(at_labels));
        }
    }
    lines
}

/// A picture's first row may stand after its label, as in `Part 2: #..#.`.
fn apart_from_pixels(line: &str) -> Vec<&str> {
    match line.split_once(": ") {
        Some((label, row)) if pixels::is_row(row) && !row.contains(char::is_alphanumeric) => {
            vec![label, row]
        }
        _ => vec![line],
    }
}

fn at_labels(line: &str) -> Vec<Line> {
    let labels = labels(line);
    if labels.is_empty() {
        return vec![Line::plain(line)];
    }
    let labelled = |(index, (part, span)): (usize, &(Part, Range<usize>))| {
        let before = if index == 0 { &line[..span.start] } else { "" };
        let end = labels.get(index + 1).map_or(line.len(), |(_, next)| next.start);
        let text = format!("{before} {}", &line[span.end..end]);
        Line { label: Some(*part), text, label_at: before.len() }
    };
    labels.iter().enumerate().map(labelled).collect()
}

/// Each `Part 1`, `part_two`, `PartB` or the like.
fn labels(line: &str) -> Vec<(Part, Range<usize>)> {
    let line = line.to_ascii_lowercase();
    let label = |(start, word): (usize, &str)| {
        let rest = line[start + word.len()..].trim_start_matches([' ', '_', '-', '#']);
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let part = match name {
            "1" | "one" | "a" | "i" => Part::One,
            "2" | "two" | "b" | "ii" => Part::Two,
            _ => return None,
        };
        // In "first part 2", the digit is the answer.
        let before = line[..start].trim_end();
        let is_named_before = before.ends_with("first") || before.ends_with("second");
        (!is_named_before).then(|| (part, start..line.len() - rest.len() + name.len()))
    };
    line.match_indices("part").filter_map(label).collect()
}
