//! `check`: every solver against the examples and the recorded answers.

mod examples;
mod folder;
mod recorded;
mod tally;

use crate::args::{Selection, Threads};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::registry::Registry;
use crate::task::Task;
use advent_core::Day;
use folder::Folder;
use itertools::Itertools;
use recorded::Checker;
use std::path::PathBuf;
use tally::Tally;

#[derive(Debug, clap::Args)]
#[command(mut_arg("day", |day| day.help("The day or days: 19, day19, 1-5,19 [default: all]")))]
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

    args.threads.apply(|| {
        let (mut total, mut distrusted) = (Tally::default(), Vec::new());
        if args.folders.is_empty() {
            total += examples::check(&tasks, &mut distrusted).announce("examples");
        }
        let (checker, mut idle) = (Checker { registry, args, tasks: &tasks, distrusted }, None);
        for folder in &mut folders {
            let tally = checker.check(folder)?.announce(&folder.name);
            if tally.is_idle() && !args.folders.is_empty() {
                idle.get_or_insert_with(|| nothing_checked_in(folder));
            }
            total += tally;
        }
        if args.record && !folders.iter().any(Folder::is_writable) {
            errln!("There is nothing to record: your own inputs go in inputs/YEAR/dayN.txt");
        }
        outln!("{total}");
        let idle = idle.or_else(|| total.is_idle().then(|| Failure::failed("nothing was checked")));
        idle.map_or_else(|| Failure::unless(total.is_clean()), Err)
    })
}

fn nothing_checked_in(folder: &Folder) -> Failure {
    let why = if folder.dates().is_empty() {
        "it has no dayN.txt"
    } else {
        "--record stores answers to check against"
    };
    Failure::failed(format!("nothing was checked in {}; {why}", folder.name))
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
