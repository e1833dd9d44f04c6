//! The three ways to print attempts: cargo-aoc's lines, a table, and JSON.

use super::diagnostic;
use crate::base::terminal::{BAD, BOLD, DIM, GOOD, NOTICE, escaped, json_line, short_time};
use crate::project::input::home_of;
use crate::solve::attempt::{Attempt, disputed};
use crate::solve::day::Origin;
use crate::solve::job::Job;
use crate::solve::task::Run;
use advent_core::font;
use advent_core::{Error, Part};
use itertools::Itertools;
use serde::Serialize;
use std::time::Duration;

/// The lines that cargo-aoc prints, which scripts read.
pub fn lines(job: &Job, attempt: &Attempt) {
    let Attempt { generator, runner, .. } = attempt;
    let style = if attempt.is_good() { BOLD } else { BAD };
    let (day, label) = (job.task.day.date.day, attempt.label());
    outln!("Day {day} - {label} : {style}{}{style:#}{}", outcome(attempt), mark(attempt));
    picture(attempt).for_each(|row| outln!("{style}{row}{style:#}"));
    if attempt.result.is_ok() {
        outln!("{DIM}\tgenerator: {generator:?},\n\trunner: {runner:?}{DIM:#}\n");
    }
}

/// Says which input this is.
pub fn input_line(Job { task, input, params, .. }: &Job) {
    if task.day.origin == Origin::BrokenCrate {
        return;
    }
    let with = if params.is_empty() { String::new() } else { format!(" with {params}") };
    let (style, line) = if input.is_sample {
        let (name, home) = (input.name.trim_matches(['<', '>']), home_of(task.day.date));
        (NOTICE, format!("the built-in {name}{with}. Put your own in {}", home.display()))
    } else {
        (DIM, format!("{}{with}", input.name))
    };
    outln!("{style}Input: {}{style:#}", escaped(&line));
}

/// Draws each unexpected error, once even if several parts share it.
pub fn errors(job: &Job, attempts: &[Attempt]) {
    let failed = attempts.iter().filter(|attempt| !attempt.is_good());
    for error in failed.filter_map(|attempt| attempt.result.as_ref().err()).dedup() {
        diagnostic::print(error, &job.input);
    }
}

/// Whether the solvers agree. If not, says so.
pub fn agreement(job: &Job, attempts: &[Attempt]) -> bool {
    let disputed = disputed(attempts);
    for part in &disputed {
        let (date, input) = (job.task.day.date, escaped(&job.input.name));
        errln!("{BAD}error{BAD:#}: the solvers disagree on {date}, part {part}, for {input}");
    }
    disputed.is_empty()
}

/// The rows of an answer of several lines, which are shown under one another.
fn picture(attempt: &Attempt) -> impl Iterator<Item = String> {
    let answer = attempt.result.iter().filter(|answer| answer.contains('\n'));
    answer.flat_map(|answer| answer.trim_matches(['\r', '\n']).lines()).map(escaped)
}

/// The result on one line. For a picture that is its letters, if they can be read.
fn outcome(attempt: &Attempt) -> String {
    match &attempt.result {
        Ok(answer) if answer.contains('\n') => {
            font::read_picture(answer).unwrap_or_else(|| "(below)".into())
        }
        Ok(answer) => escaped(answer),
        Err(error) if attempt.is_good() => error.kind().to_string(),
        Err(error) => format!("FAILED ({})", error.kind()),
    }
}

/// Right or wrong, for an example.
fn mark(attempt: &Attempt) -> String {
    match attempt.expected {
        None => String::new(),
        Some(_) if attempt.is_good() => format!("  {GOOD}right{GOOD:#}"),
        Some(expected) => {
            format!("  {BAD}wrong{BAD:#}, expected {}", escaped(&expected.to_string()))
        }
    }
}

/// The width of a column of answers.
const COLUMN: usize = 18;

/// A row for each day and solver, printed as they finish.
#[derive(Default)]
pub struct Table {
    total: Duration,
}

impl Table {
    pub fn begin() -> Self {
        outln!("{BOLD}{}{BOLD:#}", Self::row("Day", ["Part 1", "Part 2"], "Time", "Input"));
        Self::default()
    }

    pub fn add(&mut self, job: &Job, attempts: &[Attempt]) {
        let (day, input) = (job.task.day.date.day.to_string(), escaped(&job.input.name));
        // The default solvers of the two parts share a row, even if they are not one solver.
        let defaults = attempts.iter().filter(|attempt| attempt.is_default).collect_vec();
        let others = job.task.runs.iter().map(|Run { solver, .. }| {
            attempts.iter().filter(|a| a.is_by(solver) && !a.is_default).collect_vec()
        });
        for row in [defaults].into_iter().chain(others).filter(|row| !row.is_empty()) {
            // Two parts with the very same time for their generator share one parse.
            let parses = row.iter().map(|attempt| attempt.generator).dedup();
            let time: Duration = parses.chain(row.iter().map(|attempt| attempt.runner)).sum();
            self.total += time;

            let named = row.iter().map(|attempt| attempt.solver).filter(|s| !s.is_unnamed());
            let names = named.map(|solver| format!(" ({})", solver.name)).dedup().join("");
            let cell = |part| row.iter().find(|a| a.part == part).map(|a| outcome(a));
            let [first, second] = [Part::One, Part::Two].map(|part| cell(part).unwrap_or_default());
            let input = format!("{input}{names}");
            outln!("{}", Self::row(&day, [&first, &second], &short_time(time), &input));
            for attempt in row {
                let indent = if attempt.part == Part::One { 0 } else { COLUMN + 1 };
                picture(attempt).for_each(|line| outln!("{:>3}  {:indent$}{line}", "", ""));
            }
        }
        errors(job, attempts);
    }

    pub fn end(self) {
        outln!("{BOLD}{}{BOLD:#}", Self::row("", ["", "Total"], &short_time(self.total), ""));
    }

    fn row(day: &str, [first, second]: [&str; 2], time: &str, input: &str) -> String {
        format!("{day:>3}  {first:<COLUMN$} {second:<COLUMN$} {time:>9}  {input}")
            .trim_end()
            .to_owned()
    }
}

#[derive(Serialize)]
struct JsonAttempt<'a> {
    year: u16,
    day: u8,
    part: u8,
    solver: &'a str,
    input: &'a str,
    sample: bool,
    answer: Option<&'a String>,
    error: Option<JsonError<'a>>,
    generator_ns: u128,
    runner_ns: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<bool>,
}

#[derive(Serialize)]
struct JsonError<'a> {
    kind: String,
    message: &'a str,
    line: Option<usize>,
    column: Option<usize>,
}

impl<'a> From<&'a Error> for JsonError<'a> {
    fn from(error: &'a Error) -> Self {
        Self {
            kind: error.kind().to_string(),
            message: error.message(),
            line: error.location().map(|at| at.line),
            column: error.location().map(|at| at.column),
        }
    }
}

pub fn json(job: &Job, attempt: &Attempt) {
    json_line(&JsonAttempt {
        year: job.task.day.date.year,
        day: job.task.day.date.day,
        part: attempt.part as u8,
        solver: &attempt.solver.name,
        input: &job.input.name,
        sample: job.input.is_sample,
        answer: attempt.result.as_ref().ok(),
        error: attempt.result.as_ref().err().map(JsonError::from),
        generator_ns: attempt.generator.as_nanos(),
        runner_ns: attempt.runner.as_nanos(),
        expected: attempt.expected.map(|expected| expected.to_string()),
        right: attempt.expected.map(|_| attempt.is_good()),
    });
}
