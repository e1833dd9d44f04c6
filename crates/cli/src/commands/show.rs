//! `show`: draw a day's solution, or tabulate its answers.

use crate::args::{RunFlags, parse_range};
use crate::attempt::{attempt, guarded};
use crate::failure::{Failure, Outcome};
use crate::files::{self, Existing};
use crate::input::Input;
use crate::job::{self, Job, Task};
use crate::registry::Registry;
use crate::terminal::BOLD;
use crate::{diagnostic, draw, report};
use advent_core::picture::Figure;
use advent_core::{Kind, Params};
use itertools::Itertools;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  cargo aoc show -d 13\n  cargo aoc show -d 24 --svg route.svg\n  \
                        cargo aoc show -d 19 --table 1-30"
)]
pub struct Args {
    #[command(flatten)]
    flags: RunFlags,
    /// Write the picture to this file instead
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
    /// List the answers for a range of inputs, on a day whose input is one number
    #[arg(long, value_name = "FROM-TO", value_parser = parse_range,
          conflicts_with_all = ["svg", "input", "text", "example"])]
    table: Option<RangeInclusive<u64>>,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    args.flags.apply(|| {
        let mut tasks = job::tasks(registry, &args.flags)?;
        if let Some(range) = &args.table {
            let [task] = &tasks[..] else { return Err(Failure::usage("--table takes one day")) };
            return table(task, &args.flags.params(), range.clone());
        }
        if args
            .flags
            .selection
            .solver
            .as_ref()
            .is_some_and(|name| !name.eq_ignore_ascii_case("default"))
        {
            return Err(Failure::usage(
                "only the default solver draws; --solver goes with --table",
            ));
        }
        let first = tasks[0].day.date;
        tasks.retain(|task| task.day.picture.is_some());
        if tasks.is_empty() {
            let drawn = registry.list(|day| day.picture.is_some());
            return Err(Failure::usage(format!("{first} has no picture; these days do: {drawn}")));
        }
        pictures(&job::with_inputs(registry, tasks, &args.flags)?, args)
    })
}

fn pictures(jobs: &[Job], args: &Args) -> Outcome {
    let svg =
        args.svg.as_ref().map(|path| Existing::for_output(path, args.force).map(|e| (path, e)));
    let svg = svg.transpose()?;
    let (mut all, mut all_is_well) = (Vec::new(), true);
    for job in jobs {
        report::input_line(job);
        let figures = figures(job, &mut all_is_well);
        if svg.is_none() {
            figures.iter().for_each(|figure| out!("\n{}", draw::as_text(figure)));
        }
        all.extend(figures);
    }
    if let Some((path, existing)) = svg.filter(|_| !all.is_empty()) {
        files::write(path, draw::as_svg(&all).as_bytes(), existing)?;
        outln!("Wrote {}", path.display());
    }
    Failure::unless(all_is_well)
}

/// A figure for each part that has one. Parts that draw the same thing share it.
fn figures(job: &Job, all_is_well: &mut bool) -> Vec<Figure> {
    let Task { day, parts, .. } = &job.task;
    let results =
        parts.iter().zip(std::iter::repeat(day.picture).flatten()).map(|(&part, draw)| {
            let Figure { caption, drawing } =
                guarded(|| draw(job.input.text()?, &job.params, part))?;
            Ok(Figure { caption: format!("Day {}, part {part}: {caption}", day.date.day), drawing })
        });
    let (mut figures, errors): (Vec<Figure>, Vec<_>) = results.partition_result();
    errors.iter().dedup().for_each(|error| diagnostic::print(error, &job.input));
    *all_is_well &= errors.is_empty();

    if let [first, second] = &mut figures[..]
        && first.drawing == second.drawing
    {
        first.caption += &format!("\n{}", second.caption);
        figures.pop();
    }
    figures
}

fn table(task: &Task, params: &Params, range: RangeInclusive<u64>) -> Outcome {
    let width = range.end().to_string().len().max(9);
    let mut all_is_well = true;
    for number in range.clone() {
        let input = Input::new("<table>", number.to_string().as_bytes());
        let job = Job { task: task.clone(), input, params: params.clone(), example: None };
        let attempts = attempt(&job);
        let errors = || attempts.iter().filter_map(|attempt| attempt.result.as_ref().err());
        if let Some(error) = errors().find(|error| error.kind() == Kind::Input) {
            let message =
                format!("{number} is not an input for {}: {}", task.day.date, error.message());
            return Err(Failure::usage(message));
        }
        all_is_well &= errors().all(|error| error.kind() == Kind::NoAnswer);

        let row = |first: &dyn ToString, cell: fn(&crate::attempt::Attempt) -> String| {
            let cells = attempts.iter().map(|attempt| {
                format!("  {:>1$}", cell(attempt), width.max(attempt.label().len()))
            });
            format!("{:>width$}{}", first.to_string(), cells.format(""))
        };
        if number == *range.start() {
            outln!("{BOLD}{}{BOLD:#}", row(&"Input", |attempt| attempt.label()));
        }
        outln!("{}", row(&number, |a| a.result.clone().unwrap_or_else(|e| e.kind().to_string())));
    }
    Failure::unless(all_is_well)
}
