//! Tasks paired with their inputs.

use super::day::Origin;
use super::registry::Registry;
use super::task::Task;
use super::{find, notes};
use crate::base::failure::{Failure, Outcome};
use crate::base::flags::RunFlags;
use crate::project::examples::Example;
use crate::project::input::Input;
use advent_core::{Params, Part};
use advent_driver::{Case, Expected};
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
    let many = flags.selection.is_many();
    if many && (flags.source.input.is_some() || flags.source.text.is_some()) {
        return Err(Failure::usage("an input belongs to one day; name that day with -d"));
    }
    let mut jobs = Vec::new();
    for task in tasks {
        if task.day.origin == Origin::BrokenCrate {
            jobs.push(Job::new(task, Input::new("<none>", "")));
        } else if flags.example {
            jobs.extend(Job::all_examples(&task)?);
        } else {
            let input = match Input::given(&flags.source)? {
                Some(given) => given,
                None => find::for_a_run(registry, task.day, !many)?,
            };
            notes::on_input(registry, task.day, &input)?;
            jobs.push(Job { params: flags.params(), ..Job::new(task, input) });
        }
    }
    if let [job] = &jobs[..]
        && !flags.example
    {
        notes::on_unread_stdin(&flags.source, &job.input);
    }
    if jobs.is_empty() {
        Err(Failure::failed("there is no such example; `example` saves one"))
    } else {
        Ok(jobs)
    }
}

impl Job {
    /// With the real constants.
    pub fn new(task: Task, input: Input) -> Self {
        Self { task, input, params: Params::default(), example: None }
    }

    /// The examples that the day declares, and then those that the user has saved.
    pub fn all_examples(task: &Task) -> Outcome<Vec<Job>> {
        Ok(Self::examples(task).into_iter().chain(Self::saved_examples(task)?).collect())
    }

    /// A job for each example that the day declares.
    pub fn examples(task: &Task) -> Vec<Job> {
        let job = |(number, example): (usize, &'static Case)| {
            let input = Input::new(format!("<example {number}>"), example.input.as_str());
            Self::on_example(task, example, input)
        };
        (1..).zip(&task.day.about.examples).filter_map(job).collect_vec()
    }

    pub fn saved_examples(task: &Task) -> Outcome<Vec<Job>> {
        let job = |saved: Example| {
            let expected = |part| saved.answer(part).map(|answer| Expected::Answer(answer.into()));
            let (input, [part1, part2]) = (saved.input(), [Part::One, Part::Two].map(expected));
            let (text, params) = (input.text().unwrap_or_default().to_owned(), Params::default());
            // It lasts as long as the process, as declared ones do.
            let example = Box::leak(Box::new(Case {
                input: text,
                rule1: None,
                rule2: None,
                params,
                part1,
                part2,
            }));
            Self::on_example(task, example, input)
        };
        Ok(Example::all(task.day.date)?.into_iter().filter_map(job).collect())
    }

    /// With the parts that the example states and the solvers that can run it, if there are any.
    fn on_example(task: &Task, example: &'static Case, input: Input) -> Option<Job> {
        let (mut task, params) = (task.clone(), example.params.clone());
        task.retain(|solver, part| {
            example.expected(part).is_some() && (solver.takes_params || params.is_empty())
        });
        (!task.runs.is_empty()).then_some(Job { task, input, params, example: Some(example) })
    }
}
