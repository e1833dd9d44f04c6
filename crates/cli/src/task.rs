//! Which days, parts and solvers the flags ask for.

use crate::args::{RunFlags, Selection};
use crate::failure::{Failure, Outcome};
use crate::registry::{Registry, solvers_named};
use advent_core::{Day, Params, Part, Solver};
use itertools::Itertools;

/// What is asked of one day.
#[derive(Clone)]
pub struct Task {
    pub day: &'static Day,
    pub parts: Vec<Part>,
    pub solvers: Vec<&'static Solver>,
}

impl Task {
    /// The tasks among `days`. A day that lacks the part or solver is left out, unless all do.
    pub fn among(days: &[&'static Day], selection: &Selection, solver: &str) -> Outcome<Vec<Self>> {
        let name = selection.solver.as_deref().unwrap_or(solver);
        let task = |&day: &&'static Day| {
            let (parts, solvers) = (parts_of(day, selection.part)?, solvers_named(day, name));
            if solvers.is_empty() {
                let known = day.solvers.iter().map(Solver::name).join(", ");
                let message = format!("{} has no solver `{name}`; it has: {known}", day.date);
                return Err(Failure::usage(message));
            }
            Ok(Self { day, parts, solvers })
        };
        let (tasks, refusals): (Vec<_>, Vec<_>) = days.iter().map(task).partition_result();
        match refusals.into_iter().next() {
            Some(refusal) if tasks.is_empty() => Err(refusal),
            _ => Ok(tasks),
        }
    }

    /// Refuses a parameter that would be ignored or cannot be read.
    fn accept(&self, params: &Params) -> Outcome {
        let Day { date, params: known, .. } = self.day;
        if let Some(name) = params.names().find(|&name| known.iter().all(|p| p.name() != name)) {
            let list = known.iter().map(|p| format!("\n  {}: {}", p.name(), p.about())).join("");
            let list = if list.is_empty() { " none" } else { &list };
            return Err(Failure::usage(format!("{date} has no parameter `{name}`; it has{list}")));
        }
        let deaf = self.solvers.iter().find(|solver| !solver.takes_params() && !params.is_empty());
        if let Some(solver) = deaf {
            return Err(Failure::usage(format!(
                "the solver {} takes no parameters",
                solver.name()
            )));
        }
        known.iter().try_for_each(|param| param.check(params)).map_err(Failure::usage)
    }
}

/// The day's parts, or just the one asked for.
pub fn parts_of(day: &Day, asked: Option<Part>) -> Outcome<Vec<Part>> {
    match asked {
        None => Ok(day.parts().to_vec()),
        Some(part) if day.parts().contains(&part) => Ok(vec![part]),
        Some(part) => Err(Failure::usage(format!("{} has no part {part}", day.date))),
    }
}

/// The tasks that the flags ask for, once their parameters are accepted. There is at least one.
pub fn asked_for(registry: Registry, flags: &RunFlags) -> Outcome<Vec<Task>> {
    let tasks = Task::among(&registry.select(&flags.selection)?, &flags.selection, "default")?;
    tasks.iter().try_for_each(|task| task.accept(&flags.params()))?;
    Ok(tasks)
}
