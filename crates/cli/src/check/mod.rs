//! `check`: every solver against the examples and the recorded answers.

mod folder;
mod tally;

use crate::answers::{Answers, Fingerprint};
use crate::args::{Selection, Threads};
use crate::attempt::{Attempt, attempt, disputed};
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::job::{Job, Task};
use crate::registry::Registry;
use advent_core::{Kind, Params, Part};
use folder::Folder;
use itertools::Itertools;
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
    let Selection { year, day, .. } = &args.selection;
    let years = year.map_or_else(|| registry.years(), |year| vec![year]);
    let days = match (day, year) {
        // A folder knows its year, so it is only without one that a day means its latest.
        (Some(list), _) if args.folders.is_empty() => registry.find(*year, &list.0)?,
        _ => {
            day.iter().try_for_each(|list| registry.find(*year, &list.0).map(drop))?;
            let days = registry.days().filter(|found| years.contains(&found.date.year));
            days.filter(|found| args.wants(found.date.day)).collect()
        }
    };
    let tasks = Task::among(&days, &args.selection, "all")?;

    let mut folders: Vec<_> =
        args.folders.iter().map(|path| Folder::named(registry, path, *year)).try_collect()?;
    if args.folders.is_empty() {
        for year in tasks.iter().map(|task| task.day.date.year).dedup() {
            folders.extend(Folder::samples(registry, year)?);
            for path in input::own_folders(year) {
                folders.push(Folder::own(&path, year)?);
            }
        }
    }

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

fn check_folder(
    registry: Registry,
    folder: &mut Folder,
    tasks: &[Task],
    args: &Args,
) -> Outcome<Tally> {
    let mut tally = Tally::default();
    for date in folder.dates().into_iter().filter(|date| args.wants(date.day)) {
        let task = tasks.iter().find(|task| task.day.date == date);
        let skipped = |why: &str| Verdict::Skipped(why.to_owned());
        match (task, folder.input(date.day)) {
            (Some(task), Some(input)) => check_input(task, input, folder, args, &mut tally),
            (Some(_), None) => tally.add(&date.to_string(), skipped("it has answers but no input")),
            (None, _) if registry.get(date).is_none() => {
                tally.add(&date.to_string(), skipped("it has no solver"))
            }
            (None, _) => {}
        }
    }
    if tally.has_recorded() {
        folder.save()?;
    }
    Ok(tally)
}

fn check_input(task: &Task, input: Input, folder: &mut Folder, args: &Args, tally: &mut Tally) {
    let date = task.day.date;
    let (record, force) = (args.record && folder.is_writable(), args.force && folder.is_writable());
    let fingerprint = input.text().ok().map(Fingerprint::of);
    let is_stale =
        fingerprint.as_ref().is_some_and(|input| folder.answers.is_stale(date.day, input));
    if is_stale && !force {
        let why = "this is not the input that the answers were recorded for; \
                   if it was replaced on purpose, use --record --force";
        return tally.add(&input.name, Verdict::Failed(why.to_owned()));
    }

    let recorded = |answers: &Answers, part| answers.answer(date.day, part).filter(|_| !is_stale);
    let mut job = Job { task: task.clone(), input, params: Params::default(), example: None };
    job.task.parts.retain(|&part| {
        let has_work = record || recorded(&folder.answers, part).is_some();
        if !has_work {
            let why = "no answer is recorded; --record adds it";
            tally.add(&format!("{}, Part {part}", job.input.name), Verdict::Skipped(why.into()));
        }
        has_work
    });

    let attempts = attempt(&job);
    let disputed = disputed(&attempts);
    for attempt in &attempts {
        let may_record = |part: Part| record && !disputed.contains(&part);
        let verdict = match (&attempt.result, recorded(&folder.answers, attempt.part), &fingerprint)
        {
            (Ok(answer), Some(expected), _) if *answer == expected => Verdict::Passed,
            (Ok(answer), old, Some(input))
                if may_record(attempt.part) && (force || old.is_none()) =>
            {
                folder.answers.record(date.year, date.day, input, attempt.part, answer);
                Verdict::Recorded
            }
            (Err(error), expected, _) if is_excused(attempt, error.kind(), expected.is_some()) => {
                Verdict::Skipped(error.to_string())
            }
            (_, Some(expected), _) => wrong(attempt, &expected),
            (Ok(answer), None, _) => {
                Verdict::Failed(format!("got {answer}, and the solvers disagree"))
            }
            (Err(error), None, _) => Verdict::Failed(format!("{error:?}")),
        };
        tally.add(&subject(&job, attempt), verdict);
    }
}

/// A named solver may have a lower limit, and a part with no answer yet may be unwritten.
fn is_excused(attempt: &Attempt, kind: Kind, has_answer: bool) -> bool {
    match kind {
        Kind::Limit => attempt.solver.name() != "default",
        Kind::Unsolved => !has_answer,
        _ => false,
    }
}

fn subject(job: &Job, attempt: &Attempt) -> String {
    format!("{} {}, {}", job.task.day.date, job.input.name, attempt.label())
}

fn wrong(attempt: &Attempt, expected: &str) -> Verdict {
    let found = attempt.result.clone().unwrap_or_else(|error| format!("{error:?}"));
    Verdict::Failed(format!("expected {expected}, got {found}"))
}
