//! Running solvers: timed, and with a panic turned into that part's failure.

use crate::job::Job;
use advent_core::{Error, Expected, Kind, Part, Solver};
use itertools::Itertools;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// What one solver made of one part.
pub struct Attempt {
    pub part: Part,
    pub solver: &'static Solver,
    pub result: Result<String, Error>,
    /// What an example says that the result should be.
    pub expected: Option<Expected>,
    /// The time of the one parse that the solver's parts share.
    pub generator: Duration,
    pub runner: Duration,
}

impl Attempt {
    pub fn is_good(&self) -> bool {
        self.expected.map_or(self.result.is_ok(), |expected| expected.is_met_by(&self.result))
    }

    /// "Part 1", or "Part 1 - Ring" for a named solver, as cargo-aoc has it.
    pub fn label(&self) -> String {
        let Self { part, solver, .. } = self;
        if solver.is_default() {
            format!("Part {part}")
        } else {
            format!("Part {part} - {}", solver.name())
        }
    }
}

/// Runs each of the job's solvers on each of its parts. The result is ordered by part.
pub fn attempt(job: &Job) -> Vec<Attempt> {
    let mut attempts = Vec::new();
    for &solver in &job.task.solvers {
        let (puzzle, generator) = timed(|| solver.parse(job.input.text()?, &job.params));
        for &part in &job.task.parts {
            let (result, runner) = match &puzzle {
                Ok(puzzle) => timed(|| puzzle.solve(part)),
                Err(error) => (Err(error.clone()), Duration::ZERO),
            };
            let expected = job.example.and_then(|example| example.expected(part));
            attempts.push(Attempt { part, solver, result, expected, generator, runner });
        }
    }
    attempts.sort_by_key(|attempt| attempt.part);
    attempts
}

/// The parts to which two solvers gave different answers.
pub fn disputed(attempts: &[Attempt]) -> Vec<Part> {
    let by_part = attempts.chunk_by(|a, b| a.part == b.part);
    let differ = |part: &&[Attempt]| !part.iter().flat_map(|attempt| &attempt.result).all_equal();
    by_part.filter(differ).map(|part| part[0].part).collect()
}

fn timed<T>(work: impl FnOnce() -> Result<T, Error>) -> (Result<T, Error>, Duration) {
    let start = Instant::now();
    (guarded(work), start.elapsed())
}

static IN_A_DAY: AtomicBool = AtomicBool::new(false);
/// The first panic is kept, as one on a worker thread is followed by a vaguer one on this thread.
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Has a panic inside [`guarded`] noted instead of printed.
pub fn catch_panics_quietly() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IN_A_DAY.load(Ordering::Relaxed) {
            let mut first = FIRST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
            first.get_or_insert_with(|| info.to_string().replacen(":\n", ": ", 1));
        } else {
            usual(info);
        }
    }));
}

/// Runs a day's code, turning a panic into an error.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    IN_A_DAY.store(true, Ordering::Relaxed);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IN_A_DAY.store(false, Ordering::Relaxed);
    result.unwrap_or_else(|_| {
        let noted = FIRST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).take();
        Err(Error::new(Kind::Panic, noted.unwrap_or_else(|| "panicked".to_owned())))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Input;
    use crate::task::Task;
    use advent_core::private::erase;
    use advent_core::{Date, Day, Params};

    const BOTH: &[Part] = &[Part::One, Part::Two];
    static DAY: Day = Day::new(
        Date { year: 2016, day: 1 },
        "Two faulty solvers",
        &[
            Solver::new("default", BOTH, false, |_, _| Ok(erase(|_| Ok("1".into())))),
            Solver::new("Faulty", BOTH, false, |_, _| {
                Ok(erase(|part| if part == Part::One { panic!("oops") } else { Ok("2".into()) }))
            }),
        ],
    );

    #[test]
    fn a_panic_fails_its_part_only_and_a_disagreement_is_seen() {
        let task = Task { day: &DAY, parts: BOTH.to_vec(), solvers: DAY.solvers.iter().collect() };
        let input = Input::new("<text>", b"x");
        let attempts = attempt(&Job { task, input, params: Params::default(), example: None });
        let failures =
            attempts.iter().map(|attempt| attempt.result.as_ref().err().map(Error::kind));
        assert_eq!(failures.collect_vec(), [None, Some(Kind::Panic), None, None]);
        assert_eq!(disputed(&attempts), [Part::Two]);
    }
}
