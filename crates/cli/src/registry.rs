//! The days and samples that this build has, and finding the ones that the user means.

use crate::args::Selection;
use crate::failure::{Failure, Outcome};
use advent_core::{Date, Day, Solver};
use include_dir::Dir;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Registry {
    days: &'static [&'static Day],
    samples: &'static Dir<'static>,
}

impl Registry {
    pub fn new(days: &'static [&'static Day], samples: &'static Dir<'static>) -> Self {
        Self { days, samples }
    }

    /// All days, in order.
    pub fn days(self) -> impl DoubleEndedIterator<Item = &'static Day> {
        self.days.iter().copied().sorted_by_key(|day| day.date)
    }

    /// The years that have a day, in order.
    pub fn years(self) -> Vec<u16> {
        self.days().map(|day| day.date.year).dedup().collect()
    }

    pub fn latest_year(self) -> u16 {
        self.years().pop().unwrap_or(crate::calendar::FIRST_YEAR)
    }

    pub fn get(self, date: Date) -> Option<&'static Day> {
        self.days.iter().copied().find(|day| day.date == date)
    }

    /// The embedded samples of a year, with their answers.
    pub fn samples(self, year: u16) -> Option<&'static Dir<'static>> {
        self.samples.get_dir(year.to_string())
    }

    /// These days of `year`, or of the latest year that has them all.
    pub fn find(self, year: Option<u16>, days: &[u8]) -> Outcome<Vec<&'static Day>> {
        let years = year.map_or_else(|| self.years(), |year| vec![year]);
        let all_of = |year| days.iter().map(|&day| self.get(Date { year, day })).collect();
        years.iter().rev().copied().find_map(all_of).ok_or_else(|| {
            let year = year.map(|year| format!(" of {year}")).unwrap_or_default();
            self.unknown(&format!("day {}{year}", as_ranges(days.iter().copied())))
        })
    }

    /// The days that the flags select. There is at least one.
    pub fn select(self, selection: &Selection) -> Outcome<Vec<&'static Day>> {
        if let Some(list) = &selection.day {
            return self.find(selection.year, &list.0);
        }
        let year = selection.year.unwrap_or_else(|| self.latest_year());
        let mut days = self.days().filter(|day| day.date.year == year).collect_vec();
        match days.len() {
            0 => Err(self.unknown(&format!("the year {year}"))),
            count => Ok(if selection.all { days } else { days.split_off(count - 1) }),
        }
    }

    /// The days that have some feature, as in "2016: 1, 8, 11-13".
    pub fn list(self, has: impl Fn(&Day) -> bool) -> String {
        let years = self.days().filter(|day| has(day)).chunk_by(|day| day.date.year);
        let years = years.into_iter();
        years
            .map(|(year, days)| format!("{year}: {}", as_ranges(days.map(|day| day.date.day))))
            .join("; ")
    }

    fn unknown(self, what: &str) -> Failure {
        Failure::usage(format!(
            "there is no solver for {what}; the days are {}",
            self.list(|_| true)
        ))
    }
}

/// The solvers of `day` that `--solver` names: none, if it has no such solver.
pub fn solvers_named(day: &Day, name: &str) -> Vec<&'static Solver> {
    let named =
        |solver: &&Solver| ["all", solver.name()].iter().any(|n| n.eq_ignore_ascii_case(name));
    day.solvers.iter().filter(named).collect()
}

fn as_ranges(days: impl Iterator<Item = u8>) -> String {
    let runs = days.map(|day| day..=day).coalesce(|run, next| {
        let adjacent = run.end().checked_add(1) == Some(*next.start());
        if adjacent { Ok(*run.start()..=*next.end()) } else { Err((run, next)) }
    });
    runs.map(|run| [run.start(), run.end()].iter().dedup().join("-")).join(", ")
}
