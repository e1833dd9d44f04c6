//! The command with no name: solve, and print the answers.

use crate::args::RunFlags;
use crate::attempt::{Attempt, attempt};
use crate::failure::{Failure, Outcome};
use crate::registry::Registry;
use crate::report::{self, Table};
use crate::terminal::NOTICE;
use crate::{input, job, scaffold, task};
use advent_core::Date;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: RunFlags,
    /// Print JSON lines, and nothing else, on standard output
    #[arg(long)]
    json: bool,
    /// Add the day, as `new` does
    #[arg(short, long, requires = "day", conflicts_with_all = [
        "all", "part", "input", "text", "example", "param", "threads", "profile", "json",
    ])]
    generate: bool,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let selection = &args.flags.selection;
    if args.generate {
        let mut days = selection.day.iter().flat_map(|list| &list.0);
        let solver = selection.solver.as_deref();
        return days.try_for_each(|&day| scaffold::add(registry, selection.year, day, solver));
    }
    args.flags.apply(|| solve(registry, args))
}

fn solve(registry: Registry, Args { flags, json, .. }: &Args) -> Outcome {
    let jobs = job::with_inputs(registry, task::asked_for(registry, flags)?, flags)?;
    let year = jobs[0].task.day.date.year;
    if !json {
        outln!("AOC {year}");
    }
    let mut table = (!json && !flags.example && flags.selection.is_many()).then(Table::begin);

    let mut all_is_well = true;
    for job in &jobs {
        let attempts = attempt(job);
        match &mut table {
            Some(table) => table.add(job, &attempts),
            None if *json => report::json(job, &attempts),
            None => report::lines(job, &attempts),
        }
        all_is_well &= attempts.iter().all(Attempt::is_good);
        all_is_well &= report::agreement(job, &attempts);
    }

    if let Some(table) = table {
        table.end();
        if jobs.iter().any(|job| job.input.is_sample) {
            let home = input::home_of(Date { year, day: 1 }).with_file_name("dayN.txt");
            outln!("{NOTICE}<…> is a built-in input. Put your own in {}{NOTICE:#}", home.display());
        }
    }
    Failure::unless(all_is_well)
}
