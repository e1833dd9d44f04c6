//! `show`: draw a day's solution, or tabulate its answers.

mod table;

use crate::args::{RunFlags, parse_range};
use crate::attempt::guarded;
use crate::failure::{Failure, Outcome};
use crate::files::Output;
use crate::job::{self, Job};
use crate::registry::Registry;
use crate::{diagnostic, draw, report, task};
use advent_core::picture::Figure;
use advent_core::{Error, Expected, Part};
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
        let tasks = task::asked_for(registry, &args.flags)?;
        match (&args.table, &tasks[..]) {
            (Some(range), [task]) => table::print(task, &args.flags.params(), range.clone()),
            (Some(_), _) => Err(Failure::usage("--table takes one day")),
            (None, _) => pictures(registry, tasks, args),
        }
    })
}

fn pictures(registry: Registry, mut tasks: Vec<task::Task>, args: &Args) -> Outcome {
    if tasks.iter().flat_map(|task| &task.solvers).any(|solver| !solver.is_default()) {
        return Err(Failure::usage("only the default solver draws; --solver goes with --table"));
    }
    let undrawn = tasks.extract_if(.., |task| task.day.picture.is_none()).collect_vec();
    if let Some(task) = undrawn.first().filter(|_| tasks.is_empty() || !args.flags.selection.all) {
        let drawn = registry.list(|day| day.picture.is_some());
        return Err(Failure::usage(format!(
            "{} has no picture; these days do: {drawn}",
            task.day.date
        )));
    }
    let svg = Output::claim(args.svg.as_deref(), args.force)?;

    let (mut all, mut all_is_well) = (Vec::new(), true);
    for job in &job::with_inputs(registry, tasks, &args.flags)? {
        report::input_line(job);
        let (figures, errors): (Vec<_>, Vec<_>) = figures(job).partition_result();
        let figures = merged(figures);
        if svg.is_none() {
            figures.iter().for_each(|figure| out!("\n{}", draw::as_text(figure)));
        }
        errors.iter().dedup().for_each(|error| diagnostic::print(error, &job.input));
        all_is_well &= errors.is_empty();
        all.extend(figures);
    }
    if let Some(svg) = svg.filter(|_| !all.is_empty()) {
        svg.write(&draw::as_svg(&all))?;
        outln!("Wrote {}", svg.path.display());
    }
    Failure::unless(all_is_well)
}

/// A figure for each part, other than one that an example says has no answer.
fn figures(job: &Job) -> impl Iterator<Item = Result<Figure, Error>> {
    let day = job.task.day;
    let expected = |part: Part| job.example.and_then(|example| example.expected(part));
    let parts = job
        .task
        .parts
        .iter()
        .filter(move |&&part| !matches!(expected(part), Some(Expected::Failure(_))));
    parts.cartesian_product(day.picture).map(move |(&part, draw)| {
        let Figure { caption, drawing } = guarded(|| draw(job.input.text()?, &job.params, part))?;
        Ok(Figure { caption: format!("Day {}, part {part}: {caption}", day.date.day), drawing })
    })
}

/// Two parts that draw the same thing share one figure.
fn merged(mut figures: Vec<Figure>) -> Vec<Figure> {
    if let [first, second] = &mut figures[..]
        && first.drawing == second.drawing
    {
        first.caption += &format!("\n{}", second.caption);
        figures.pop();
    }
    figures
}
