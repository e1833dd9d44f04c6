//! Running a solver against the clock.

use crate::hashing;
use crate::panics::guarded;
use crate::protocol::{Laps, Solved, Timed, Work};
use advent_core::{Day, Error, Kind, Part, Solver};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Solves each part once, and reports it at once.
pub fn solve(day: &Day, work: &Work, text: &str, report: &mut dyn FnMut(Solved)) {
    let solver = match find(day, work) {
        Ok(solver) => solver,
        Err(error) => return work.parts.iter().for_each(|_| report(Solved::failed(error.clone()))),
    };
    for parts in sharing_a_parse(solver, &work.parts) {
        let (puzzle, generator) = timed(|| solver.parse(parts[0], text, &work.params));
        for &part in parts {
            let (result, runner) = match &puzzle {
                Ok(puzzle) => timed(|| puzzle.solve(part)),
                Err(error) => (Err(error.clone()), Duration::ZERO),
            };
            report(Solved { result, generator_failed: puzzle.is_err(), generator, runner });
        }
    }
}

/// Times `runs` runs, each of which does the work `repeats` times.
pub fn laps(day: &Day, timed: &Timed, text: &str, repeats: u32, runs: u32) -> Result<Laps, Error> {
    let (Timed::Whole(work) | Timed::Generator(work)) = timed else {
        return Ok(laps_of(&hashing::baseline, repeats, runs));
    };
    let (solver, solves) = (find(day, work)?, matches!(timed, Timed::Whole(_)));
    let groups = sharing_a_parse(solver, &work.parts);
    let once = || {
        for &parts in &groups {
            if let Ok(puzzle) = solver.parse(parts[0], black_box(text), &work.params)
                && solves
            {
                for &part in parts {
                    drop(black_box(puzzle.solve(part)));
                }
            }
        }
    };
    Ok(laps_of(&once, repeats, runs))
}

fn laps_of(once: &dyn Fn(), repeats: u32, runs: u32) -> Laps {
    let hashes_before = hashing::count();
    let run = |_| {
        let start = Instant::now();
        for _ in 0..repeats {
            once();
        }
        start.elapsed() / repeats
    };
    let times = (0..runs).map(run).collect();
    let goes = u64::from(repeats) * u64::from(runs);
    Laps { times, hashes: (hashing::count() - hashes_before) / goes }
}

fn find(day: &Day, work: &Work) -> Result<&'static Solver, Error> {
    let solver = day.solvers.iter().find(|solver| solver.name() == work.solver);
    solver.ok_or_else(|| Error::new(Kind::Unsolved, format!("there is no solver {}", work.solver)))
}

fn sharing_a_parse<'a>(solver: &Solver, parts: &'a [Part]) -> Vec<&'a [Part]> {
    parts.chunk_by(|_, _| solver.parses_once()).collect()
}

fn timed<T>(work: impl FnOnce() -> Result<T, Error>) -> (Result<T, Error>, Duration) {
    let mut time = Duration::ZERO;
    let result = guarded(|| {
        let start = Instant::now();
        let result = work();
        time = start.elapsed();
        result
    });
    (result, time)
}

#[cfg(test)]
mod tests {
    use super::*;
    use advent_core::macro_support::erase;
    use advent_core::{Date, Params};

    const BOTH: &[Part] = &[Part::One, Part::Two];
    static DAY: Day = Day::new(
        Date { year: 2016, day: 1 },
        "A faulty solver",
        &[Solver::new("default", BOTH, false, |_, _| {
            Ok(erase(|part| if part == Part::One { panic!("oops") } else { Ok("2".into()) }))
        })],
    );

    #[test]
    fn a_panic_fails_its_part_only() {
        let work = Work { solver: "default".into(), parts: BOTH.into(), params: Params::default() };
        let mut results = Vec::new();
        solve(&DAY, &work, "x", &mut |solved| results.push(solved.result));
        let [Err(error), Ok(answer)] = &results[..] else { panic!("{results:?}") };
        assert_eq!((error.kind(), answer.as_str()), (Kind::Panic, "2"));
        assert!(error.message().ends_with("oops"), "{error}");
    }
}
