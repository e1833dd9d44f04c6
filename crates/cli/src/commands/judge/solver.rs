//! Judging a solver of the user's, in a checkout or a cargo-aoc project.
//!
//! The command is this very program, asked to run that solver. So a solver that hangs, floods or
//! crashes is dealt with as any other program is.

use super::program::{End, FILE, Run};
use super::trials::Trial;
use crate::base::failure::{Failure, Outcome};
use crate::solve::task::Task;
use advent_core::font::read_picture;
use serde::Deserialize;
use std::ffi::OsString;

/// What is needed of a line of `--json`.
#[derive(Deserialize)]
struct Record {
    part: u8,
    answer: Option<String>,
    error: Option<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    message: String,
}

pub fn command(task: &Task, solver: &str) -> Outcome<Vec<OsString>> {
    let date = task.day.date;
    let mut line = format!("-y {} -d {} --json -i {FILE}", date.year, date.day);
    if let [part] = task.parts()[..] {
        line += &format!(" -p {part}");
    }
    let this = std::env::current_exe().map_err(Failure::failed)?;
    let words = line.split(' ').chain(["--solver", solver]).map(OsString::from);
    Ok([this.into()].into_iter().chain(words).collect())
}

/// The answers of a run. What is left in it is the solver's own: its failures, or else nothing.
pub fn take_answers(run: &mut Run, trial: &Trial) -> Vec<Option<String>> {
    let json = std::mem::take(&mut run.stdout);
    let records: Vec<Record> = json.lines().flat_map(serde_json::from_str).collect();
    if !records.is_empty() && matches!(run.end, End::Exited(_)) {
        let faults = records.iter().filter_map(|record| {
            Some(format!("Part {}: {}\n", record.part, record.error.as_ref()?.message))
        });
        run.stderr = faults.collect();
    }
    let answer = |part: u8| {
        let answer = records.iter().find(|record| record.part == part)?.answer.as_deref()?;
        Some(read_picture(answer).unwrap_or_else(|| answer.trim().to_owned()))
    };
    trial.answers.iter().map(|right| answer(right.part as u8)).collect()
}
