//! From the run flags to the work that they ask for.

use crate::args::{RunFlags, Selection};
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::registry::{Registry, solvers_named};
use crate::site;
use advent_core::{Case, Day, Params, Part, Solver};
use itertools::Itertools;

/// What is asked of one day.
#[derive(Clone)]
pub struct Task {
    pub day: &'static Day,
    pub parts: Vec<Part>,
    pub solvers: Vec<&'static Solver>,
}

/// A task, on one input.
pub struct Job {
    pub task: Task,
    pub input: Input,
    pub params: Params,
    /// The example that the input is, if it is one.
    pub example: Option<&'static Case>,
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

    /// A job for each example, with the parts that it states and the solvers that can run it.
    pub fn examples(&self) -> impl Iterator<Item = Job> {
        (1..).zip(self.day.examples).filter_map(|(number, example)| {
            let (mut task, params) = (self.clone(), example.params());
            task.parts.retain(|&part| example.expected(part).is_some());
            task.solvers.retain(|solver| solver.takes_params() || params.is_empty());
            let input = Input::new(format!("<example {number}>"), example.input().as_bytes());
            let is_work = !task.parts.is_empty() && !task.solvers.is_empty();
            is_work.then_some(Job { task, input, params, example: Some(example) })
        })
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
pub fn tasks(registry: Registry, flags: &RunFlags) -> Outcome<Vec<Task>> {
    let tasks = Task::among(&registry.select(&flags.selection)?, &flags.selection, "default")?;
    tasks.iter().try_for_each(|task| task.accept(&flags.params()))?;
    Ok(tasks)
}

/// Whether the flags ask for more than one day.
pub fn is_many(selection: &Selection) -> bool {
    selection.all || selection.day.as_ref().is_some_and(|list| list.0.len() > 1)
}

/// Finds the inputs for `tasks`, downloading one if need be. There is at least one job.
pub fn with_inputs(registry: Registry, tasks: Vec<Task>, flags: &RunFlags) -> Outcome<Vec<Job>> {
    if flags.example {
        let jobs = tasks.iter().flat_map(Task::examples).collect_vec();
        return if jobs.is_empty() {
            Err(Failure::failed("there is no such example"))
        } else {
            Ok(jobs)
        };
    }
    let many = is_many(&flags.selection);
    if many && (flags.source.input.is_some() || flags.source.text.is_some()) {
        return Err(Failure::usage("an input belongs to one day; name that day with -d"));
    }
    let job = |task: Task| {
        let date = task.day.date;
        let input = if let Some(given) = Input::given(&flags.source)? {
            given
        } else if let Some(path) = input::find_own(date) {
            Input::found(&path)
        } else if !many && let Some(token) = site::Token::find()? {
            Input::found(&site::download(date, &token)?)
        } else {
            Input::stand_in(registry, task.day)
        };
        Ok(Job { task, input, params: flags.params(), example: None })
    };
    tasks.into_iter().map(job).collect()
}

impl Job {
    /// The line that says which input this is.
    pub fn describe_input(&self) -> String {
        let Input { name, is_sample, .. } = &self.input;
        let with =
            if self.params.is_empty() { String::new() } else { format!(" with {}", self.params) };
        let line = if *is_sample {
            let (name, home) = (name.trim_matches(['<', '>']), input::home_of(self.task.day.date));
            format!("Input: the built-in {name}{with}. Put your own in {}", home.display())
        } else {
            format!("Input: {name}{with}")
        };
        crate::terminal::escaped(&line)
    }
}
