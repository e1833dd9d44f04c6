//! Judging a solver of the user's, in a checkout or a cargo-aoc project.
//!
//! The command is this very program, asked to run that solver. So a solver that hangs, floods or
//! crashes is dealt with as any other program is.

use super::program::{End, FILE, Run};
use crate::base::failure::{Failure, Outcome};
use crate::solve::task::Task;
use advent_core::{Error, Kind, Part};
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
pub fn take_answers(run: &mut Run, parts: &[Part]) -> Vec<Result<String, Error>> {
    let json = std::mem::take(&mut run.stdout);
    let records: Vec<Record> = json.lines().flat_map(serde_json::from_str).collect();
    if !records.is_empty() && matches!(run.end, End::Exited(_)) {
        let faults = records.iter().filter_map(|record| {
            Some(format!("Part {}: {}\n", record.part, record.error.as_ref()?.message))
        });
        run.stderr = faults.collect();
    }
    let answer = |part: Part| records.iter().find(|one| one.part == part as u8)?.answer.clone();
    parts.iter().map(|&part| answer(part).ok_or(Error::new(Kind::Solver, "no answer"))).collect()
}
