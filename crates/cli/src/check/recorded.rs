//! A folder's inputs against its recorded answers, and recording new ones.

use super::folder::Folder;
use super::tally::{Tally, Verdict};
use super::{Args, subject, wrong};
use crate::answers::{Answers, Fingerprint};
use crate::attempt::{Attempt, attempt, disputed};
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::{Job, Task};
use crate::registry::Registry;
use advent_core::{Kind, Params, Part};

pub fn check_folder(
    registry: Registry,
    folder: &mut Folder,
    tasks: &[Task],
    args: &Args,
) -> Outcome<Tally> {
    let mut tally = Tally::default();
    for date in folder.dates().into_iter().filter(|date| args.wants(date.day)) {
        let task = tasks.iter().find(|task| task.day.date == date);
        let skipped = |why: &str| Verdict::Skipped(why.to_owned());
        match (task, folder.input(date.day)) {
            (Some(task), Some(input)) => check_input(task, input, folder, args, &mut tally),
            (Some(_), None) => tally.add(&date.to_string(), skipped("it has answers but no input")),
            (None, _) if registry.get(date).is_none() => {
                tally.add(&date.to_string(), skipped("it has no solver"))
            }
            (None, _) => {}
        }
    }
    if tally.has_recorded() {
        folder.save()?;
    }
    Ok(tally)
}

fn check_input(task: &Task, input: Input, folder: &mut Folder, args: &Args, tally: &mut Tally) {
    let date = task.day.date;
    let (record, force) = (args.record && folder.is_writable(), args.force && folder.is_writable());
    let fingerprint = input.text().ok().map(Fingerprint::of);
    let is_stale =
        fingerprint.as_ref().is_some_and(|input| folder.answers.is_stale(date.day, input));
    if is_stale && !force {
        let why = "this is not the input that the answers were recorded for; \
                   if it was replaced on purpose, use --record --force";
        return tally.add(&input.name, Verdict::Failed(why.to_owned()));
    }

    let recorded = |answers: &Answers, part| answers.answer(date.day, part).filter(|_| !is_stale);
    let mut job = Job { task: task.clone(), input, params: Params::default(), example: None };
    job.task.parts.retain(|&part| {
        let has_work = record || recorded(&folder.answers, part).is_some();
        if !has_work {
            let why = "no answer is recorded; --record adds it";
            tally.add(&format!("{}, Part {part}", job.input.name), Verdict::Skipped(why.into()));
        }
        has_work
    });

    let attempts = attempt(&job);
    let disputed = disputed(&attempts);
    for attempt in &attempts {
        let may_record = |part: Part| record && !disputed.contains(&part);
        let verdict = match (&attempt.result, recorded(&folder.answers, attempt.part), &fingerprint)
        {
            (Ok(answer), Some(expected), _) if *answer == expected => Verdict::Passed,
            (Ok(answer), old, Some(input))
                if may_record(attempt.part) && (force || old.is_none()) =>
            {
                folder.answers.record(date.year, date.day, input, attempt.part, answer);
                Verdict::Recorded
            }
            (Err(error), expected, _) if is_excused(attempt, error.kind(), expected.is_some()) => {
                Verdict::Skipped(error.to_string())
            }
            (_, Some(expected), _) => wrong(attempt, &expected),
            (Ok(answer), None, _) => {
                Verdict::Failed(format!("got {answer}, and the solvers disagree"))
            }
            (Err(error), None, _) => Verdict::Failed(format!("{error:?}")),
        };
        tally.add(&subject(&job, attempt), verdict);
    }
}

/// A named solver may have a lower limit, and a part with no answer yet may be unwritten.
fn is_excused(attempt: &Attempt, kind: Kind, has_answer: bool) -> bool {
    match kind {
        Kind::Limit => attempt.solver.name() != "default",
        Kind::Unsolved => !has_answer,
        _ => false,
    }
}
