//! A folder's inputs against its recorded answers, and recording new ones.

use super::Args;
use super::folder::Folder;
use super::tally::{Tally, Verdict};
use crate::answers::Fingerprint;
use crate::attempt::{Attempt, attempt};
use crate::failure::Outcome;
use crate::input::Input;
use crate::job::Job;
use crate::registry::Registry;
use crate::task::Task;
use advent_core::{Date, Kind, Params, Part};

pub struct Checker<'a> {
    pub registry: Registry,
    pub args: &'a Args,
    pub tasks: &'a [Task],
    /// The parts that have just failed an example, whose answers are not worth recording.
    pub distrusted: Vec<(Date, Part)>,
}

impl Checker<'_> {
    pub fn check(&self, folder: &mut Folder) -> Outcome<Tally> {
        let (mut tally, before) = (Tally::default(), folder.answers.to_string());
        for date in folder.dates().into_iter().filter(|date| self.args.wants(date.day)) {
            let task = self.tasks.iter().find(|task| task.day.date == date);
            match task.map(|task| (task, folder.input(date.day))) {
                Some((task, Some(input))) => self.check_input(task, input, folder, &mut tally),
                Some((_, None)) => tally.skip(date, "it has answers but no input"),
                None if self.registry.get(date).is_none() => tally.skip(date, "it has no solver"),
                None => {}
            }
        }
        if folder.answers.to_string() != before {
            folder.save()?;
        }
        Ok(tally)
    }

    fn check_input(&self, task: &Task, input: Input, folder: &mut Folder, tally: &mut Tally) {
        let date = task.day.date;
        let record = self.args.record && folder.is_writable();
        let fingerprint = input.text().ok().map(Fingerprint::of);
        if fingerprint.as_ref().is_some_and(|input| folder.answers.is_stale(date.day, input)) {
            if !(record && self.args.force) {
                let why = format!(
                    "this is not the input that the answers were recorded for; \
                     if it was replaced on purpose, use -d {} --record --force",
                    date.day
                );
                return tally.add(&input.name, Verdict::Failed(why));
            }
            folder.answers.forget(date.day);
        }
        if task.day.parts() == [Part::One] && folder.answers.answer(date.day, Part::Two).is_some() {
            tally.skip(date, "it has an answer to a part 2, but no such part");
        }

        let mut job = Job { task: task.clone(), input, params: Params::default(), example: None };
        job.task.parts.retain(|&part| {
            let has_work = record || folder.answers.answer(date.day, part).is_some();
            if !has_work {
                let subject = format!("{}, Part {part}", job.input.name);
                tally.skip(subject, "no answer is recorded; --record adds it");
            }
            has_work
        });

        // The default solver comes first, so the others are held to what it has just recorded.
        for attempt in attempt(&job) {
            let old = folder.answers.answer(date.day, attempt.part);
            let is_trusted =
                attempt.solver.is_default() && !self.distrusted.contains(&(date, attempt.part));
            let verdict = self.verdict(&attempt, old, record && is_trusted);
            // A pass is recorded too, to give an entry that was written by hand its input's hash.
            if let (
                Verdict::Passed | Verdict::Recorded | Verdict::Changed(_),
                Ok(answer),
                Some(input),
            ) = (&verdict, &attempt.result, &fingerprint)
                && record
            {
                folder.answers.record(date, input, attempt.part, answer);
            }
            tally.add_attempt(&job, &attempt, verdict);
        }
    }

    fn verdict(&self, attempt: &Attempt, old: Option<String>, may_record: bool) -> Verdict {
        match (&attempt.result, old) {
            (Ok(answer), Some(old)) if *answer == old => Verdict::Passed,
            (Ok(answer), Some(old)) if may_record && self.args.force => {
                Verdict::Changed(format!("from {old} to {answer}"))
            }
            (_, Some(old)) => Verdict::unlike(&old, attempt),
            (Ok(_), None) if may_record => Verdict::Recorded,
            (Err(error), None) if attempt.solver.is_default() && error.kind() != Kind::Unsolved => {
                Verdict::Failed(format!("{error:?}"))
            }
            (Err(error), None) => Verdict::Skipped(error.to_string()),
            (Ok(_), None) => Verdict::Skipped(
                "only a default solver that passes its examples is recorded".into(),
            ),
        }
    }
}
