//! `check`: every solver against the examples and the recorded answers.

mod folder;
mod recorded;
mod tally;

use crate::args::{Selection, Threads};
use crate::attempt::{Attempt, attempt};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::job::{Job, Task};
use crate::registry::Registry;
use advent_core::Day;
use folder::Folder;
use itertools::Itertools;
use recorded::check_folder;
use std::path::PathBuf;
use tally::{Tally, Verdict};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  cargo aoc check\n  cargo aoc check --record\n  \
                        cargo aoc check ~/friends/2016")]
pub struct Args {
    /// Folders of dayN.txt files [default: the examples, the samples and your own inputs]
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Add the answers that answers.toml lacks
    #[arg(long)]
    record: bool,
    /// With --record, also change those that differ
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let tasks = Task::among(&days(registry, args)?, &args.selection, "all")?;
    let mut folders = folders(registry, args, &tasks)?;

    let mut total = Tally::default();
    args.threads.apply(|| {
        if args.folders.is_empty() {
            total += check_examples(&tasks).announce("examples");
        }
        folders.iter_mut().try_for_each(|folder| {
            total += check_folder(registry, folder, &tasks, args)?.announce(&folder.name);
            Ok(())
        })
    })?;
    outln!("{total}");
    if total.is_idle() {
        return Err(Failure::failed(
            "nothing was checked; --record stores answers to check against",
        ));
    }
    Failure::unless(total.is_clean())
}

fn days(registry: Registry, args: &Args) -> Outcome<Vec<&'static Day>> {
    let selected = registry.select(&args.selection)?;
    // A named folder knows its year, so there a day does not mean its latest year only.
    if args.selection.day.is_some() && args.folders.is_empty() {
        return Ok(selected);
    }
    let in_year = |day: &&Day| args.selection.year.is_none_or(|year| year == day.date.year);
    Ok(registry.days().filter(in_year).filter(|day| args.wants(day.date.day)).collect())
}

fn folders(registry: Registry, args: &Args, tasks: &[Task]) -> Outcome<Vec<Folder>> {
    if !args.folders.is_empty() {
        let named = |path: &PathBuf| Folder::named(registry, path, args.selection.year);
        return args.folders.iter().map(named).collect();
    }
    let mut folders = Vec::new();
    for year in tasks.iter().map(|task| task.day.date.year).dedup() {
        folders.extend(Folder::samples(registry, year)?);
        for path in input::own_folders(year) {
            folders.push(Folder::own(&path, year)?);
        }
    }
    Ok(folders)
}

impl Args {
    fn wants(&self, day: u8) -> bool {
        self.selection.day.as_ref().is_none_or(|list| list.0.contains(&day))
    }
}

fn check_examples(tasks: &[Task]) -> Tally {
    let mut tally = Tally::default();
    for task in tasks {
        let mut ran = 0;
        for job in task.examples() {
            for attempt in attempt(&job) {
                ran += 1;
                let expected = attempt.expected.iter().join("");
                let verdict =
                    if attempt.is_good() { Verdict::Passed } else { wrong(&attempt, &expected) };
                tally.add(&subject(&job, &attempt), verdict);
            }
        }
        let stated = task.day.examples.iter().cartesian_product(&task.parts);
        let stated = stated.filter(|(example, part)| example.expected(**part).is_some()).count();
        for _ in ran..stated * task.solvers.len() {
            let why = "the example needs parameters, which a solver does not take";
            tally.add(&task.day.date.to_string(), Verdict::Skipped(why.into()));
        }
    }
    tally
}

fn subject(job: &Job, attempt: &Attempt) -> String {
    format!("{} {}, {}", job.task.day.date, job.input.name, attempt.label())
}

fn wrong(attempt: &Attempt, expected: &str) -> Verdict {
    let found = attempt.result.clone().unwrap_or_else(|error| format!("{error:?}"));
    Verdict::Failed(format!("expected {expected}, got {found}"))
}
