//! `new`: add a day's crate, or the user's own solver to a day, with no hand edit.

mod change;
mod day;
mod solver;

use crate::args::OneDay;
use crate::failure::Outcome;
use crate::registry::Registry;
use crate::{calendar, checkout};
use advent_core::Date;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("year", |year| year.help("The year [default: the latest; with --solver, that has the day]")),
    after_help = "Examples:\n  cargo aoc new -y 2017 -d 1\n  cargo aoc new -d 7 --solver mine"
)]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// Add a solver of this name to an existing day, in a file of its own
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    add(registry, args.day.year, args.day.day, args.solver.as_deref())
}

pub fn add(registry: Registry, year: Option<u16>, day: u8, solver: Option<&str>) -> Outcome {
    let root = checkout::required_by("new")?;
    if let Some(name) = solver {
        return solver::add(&root, registry.find(year, &[day])?[0], name);
    }
    let date = Date { year: year.unwrap_or_else(|| registry.latest_year()), day };
    calendar::ensure_exists(date, SystemTime::now())?;
    day::add(&root, date)
}

/// The day's crate, from the checkout's root.
fn crate_folder(Date { year, day }: Date) -> String {
    format!("crates/{year}/day{day:02}")
}

fn source_file(root: &Path, date: Date, name: &str) -> PathBuf {
    root.join(crate_folder(date)).join("src").join(name)
}

/// A template with the date filled in, and with part 2 unless it is the year's last day.
fn fill(template: &str, date: Date) -> String {
    let has_part2 = date.day != calendar::last_day(date.year);
    let template = template.replace("\r\n", "\n");
    // Every other piece lies between two marks, and belongs to part 2.
    let pieces = template.split('¦').enumerate().filter(|(index, _)| has_part2 || index % 2 == 0);
    let text: String = pieces.map(|(_, piece)| piece).collect();
    text.replace("{YEAR}", &date.year.to_string())
        .replace("{DAY}", &date.day.to_string())
        .replace("{PADDED_DAY}", &format!("{:02}", date.day))
}
