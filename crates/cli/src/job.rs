//! Tasks paired with their inputs.

use crate::args::RunFlags;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::registry::Registry;
use crate::site;
use crate::task::Task;
use advent_core::{Case, Params};
use itertools::Itertools;

/// A task, on one input.
pub struct Job {
    pub task: Task,
    pub input: Input,
    pub params: Params,
    /// The example that the input is, if it is one.
    pub example: Option<&'static Case>,
}

/// Finds the inputs for `tasks`, downloading one if need be. There is at least one job.
pub fn with_inputs(registry: Registry, tasks: Vec<Task>, flags: &RunFlags) -> Outcome<Vec<Job>> {
    if flags.example {
        let jobs = tasks.iter().flat_map(Job::examples).collect_vec();
        return if jobs.is_empty() {
            Err(Failure::failed("there is no such example"))
        } else {
            Ok(jobs)
        };
    }
    let many = flags.selection.is_many();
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
    /// A job for each example, with the parts that it states and the solvers that can run it.
    pub fn examples(task: &Task) -> impl Iterator<Item = Job> {
        (1..).zip(task.day.examples).filter_map(|(number, example)| {
            let (mut task, params) = (task.clone(), example.params());
            task.parts.retain(|&part| example.expected(part).is_some());
            task.solvers.retain(|solver| solver.takes_params() || params.is_empty());
            let input = Input::new(format!("<example {number}>"), example.input().as_bytes());
            let is_work = !task.parts.is_empty() && !task.solvers.is_empty();
            is_work.then_some(Job { task, input, params, example: Some(example) })
        })
    }
}
