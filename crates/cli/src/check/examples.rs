//! Every solver against the worked examples.

use super::tally::{Tally, Verdict};
use crate::attempt::attempt;
use crate::job::Job;
use crate::task::Task;
use advent_core::{Date, Part};
use itertools::Itertools;

/// Adds to `distrusted` the parts that their default solver gets wrong.
pub fn check(tasks: &[Task], distrusted: &mut Vec<(Date, Part)>) -> Tally {
    let mut tally = Tally::default();
    for task in tasks {
        let mut ran = 0;
        for job in Job::examples(task) {
            for attempt in attempt(&job) {
                ran += 1;
                let verdict = if attempt.is_good() {
                    Verdict::Passed
                } else {
                    distrusted.extend(
                        attempt.solver.is_default().then_some((task.day.date, attempt.part)),
                    );
                    Verdict::unlike(&attempt.expected.iter().join(""), &attempt)
                };
                tally.add_attempt(&job, &attempt, verdict);
            }
        }
        let stated = task.day.examples.iter().cartesian_product(&task.parts);
        let stated = stated.filter(|(example, part)| example.expected(**part).is_some()).count();
        for _ in ran..stated * task.solvers.len() {
            tally.skip(task.day.date, "the example needs parameters, which a solver does not take");
        }
    }
    tally
}
