//! Taking the times. Whatever is compared is timed in turns, so that noise falls on all alike.

use crate::job::Job;
use crate::terminal::progress;
use advent_core::{Part, Solver};
use advent_md5::hashes_computed;
use std::hint::black_box;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

const TIME_FOR_A_SOLVER: Duration = Duration::from_millis(500);
const USUAL_RUNS: std::ops::RangeInclusive<u32> = 5..=1000;
/// Quicker work is repeated within a run, as the clock is too coarse for it.
const SHORTEST_RUN: Duration = Duration::from_micros(20);
/// Quicker work is warmed up before each run, as a slow rival leaves the caches cold.
const QUICK: Duration = Duration::from_millis(1);
const BASELINE_HASHES: u32 = 10_000;

pub struct Timing<'a> {
    pub job: &'a Job,
    pub solver: &'static Solver,
    pub whole: Samples,
    pub generator: Option<Samples>,
    pub hashing: Option<Hashing>,
}

/// Hashes a second, at best.
#[derive(Clone, Copy)]
pub struct Hashing {
    pub ours: f64,
    /// Of the md-5 crate, on one thread.
    pub baseline: f64,
}

/// The times of several runs, in order of size. There is at least one.
pub struct Samples(Vec<Duration>);

impl Samples {
    pub fn runs(&self) -> usize {
        self.0.len()
    }

    pub fn min(&self) -> Duration {
        self.0[0]
    }

    pub fn median(&self) -> Duration {
        self.0[self.runs() / 2]
    }

    /// The width of the middle half of the runs, as a fraction of the median.
    pub fn spread(&self) -> f64 {
        let middle = self.0[self.runs() * 3 / 4] - self.0[self.runs() / 4];
        middle.div_duration_f64(self.median().max(Duration::from_nanos(1)))
    }
}

/// Work to be timed, and its times so far.
struct Subject<'a> {
    work: Box<dyn Fn() + 'a>,
    estimate: Duration,
    repeats: u32,
    /// The hashes that one go at the work computes.
    hashes: u64,
    times: Vec<Duration>,
}

impl<'a> Subject<'a> {
    fn new(work: impl Fn() + 'a) -> Self {
        let work = Box::new(work);
        let mut subject =
            Self { work, estimate: Duration::ZERO, repeats: 1, hashes: 0, times: Vec::new() };
        loop {
            let before = hashes_computed();
            subject.estimate = subject.time() * subject.repeats;
            subject.hashes = (hashes_computed() - before) / u64::from(subject.repeats);
            if subject.estimate < QUICK {
                subject.estimate = subject.estimate.min(subject.time() * subject.repeats);
            }
            if subject.estimate >= SHORTEST_RUN || subject.repeats >= 1 << 12 {
                return subject;
            }
            subject.repeats *= 2;
        }
    }

    fn time(&self) -> Duration {
        let start = Instant::now();
        for _ in 0..self.repeats {
            (self.work)();
        }
        start.elapsed() / self.repeats
    }

    fn take_turn(&mut self) {
        if self.estimate < QUICK {
            self.time();
        }
        self.times.push(self.time());
    }

    fn finish(mut self) -> Samples {
        self.times.sort();
        Samples(self.times)
    }
}

struct Entrant<'a> {
    solver: &'static Solver,
    whole: Subject<'a>,
    generator: Option<Subject<'a>>,
    /// What to hold the solver's hashing against, if it hashes.
    baseline: Option<Subject<'a>>,
}

impl<'a> Entrant<'a> {
    fn new(job: &'a Job, solver: &'static Solver, generator: bool) -> Self {
        let text = job.input.text().unwrap_or_default();
        let solve = move |parts: &[Part]| {
            if let Ok(puzzle) = solver.parse(black_box(text), &job.params) {
                for &part in parts {
                    drop(black_box(puzzle.solve(part)));
                }
            }
        };
        let whole = Subject::new(move || solve(&job.task.parts));
        let baseline =
            (whole.hashes > 0).then(|| Subject::new(|| advent_md5::baseline(BASELINE_HASHES)));
        Self {
            solver,
            whole,
            generator: generator.then(|| Subject::new(move || solve(&[]))),
            baseline,
        }
    }

    fn subjects(&mut self) -> impl Iterator<Item = &mut Subject<'a>> {
        [Some(&mut self.whole), self.generator.as_mut(), self.baseline.as_mut()]
            .into_iter()
            .flatten()
    }

    fn finish(self, job: &'a Job) -> Timing<'a> {
        let (hashes, whole) = (self.whole.hashes, self.whole.finish());
        let hashing = self.baseline.map(|baseline| Hashing {
            ours: hashes as f64 / whole.min().as_secs_f64(),
            baseline: f64::from(BASELINE_HASHES) / baseline.finish().min().as_secs_f64(),
        });
        let generator = self.generator.map(Subject::finish);
        Timing { job, solver: self.solver, whole, generator, hashing }
    }
}

/// Times `solvers`, which must be known not to panic on the job.
pub fn interleaved<'a>(
    job: &'a Job,
    solvers: &[&'static Solver],
    runs: Option<NonZeroU32>,
    generator: bool,
) -> Vec<Timing<'a>> {
    let mut entrants: Vec<_> = solvers.iter().map(|s| Entrant::new(job, s, generator)).collect();
    let slowest = entrants.iter().map(|entrant| entrant.whole.estimate).max();
    let affordable =
        TIME_FOR_A_SOLVER.div_duration_f64(slowest.unwrap_or(TIME_FOR_A_SOLVER)) as u32;
    let runs = runs.map_or(affordable.clamp(*USUAL_RUNS.start(), *USUAL_RUNS.end()), u32::from);

    let bar = progress(runs as usize, &format!("Timing {}", job.task.day.date));
    for _ in 0..runs {
        for subject in entrants.iter_mut().flat_map(Entrant::subjects) {
            subject.take_turn();
        }
        bar.inc(1);
    }
    entrants.into_iter().map(|entrant| entrant.finish(job)).collect()
}
