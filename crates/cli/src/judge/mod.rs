//! `judge`: find a small input on which the user's own program is wrong.

mod program;
mod shrink;
mod trials;
mod verdict;

use crate::args::{OneDay, Threads, parse_part};
use crate::commands::generate::{self, DEFAULT_SEED};
use crate::failure::{Failure, Outcome};
use crate::files::{self, Existing};
use crate::job::parts_of;
use crate::registry::Registry;
use crate::terminal::{GOOD, counted, progress};
use advent_core::Part;
use advent_core::private::with_budgets_divided;
use itertools::Itertools;
use program::{Program, Reply};
use std::ffi::OsString;
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use trials::{Origin, Trial, Trials};
use verdict::Finding;

/// Shrinking stops once it has had this long and this many runs, or six times as long.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const SHRINK_RUNS: usize = 5;
/// A shrunk input that costs us more than this share of a work limit is not worth having.
const SHRINK_BUDGET_DIVISOR: u64 = 32;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Your program gets the input on standard input, and as a file wherever an argument is {}.
Its answer is the last word of its last line; without -p, of each of its last two lines.

Examples:
  cargo aoc judge -d 7 -- python3 mine.py
  cargo aoc judge -d 20 -p 2 --save failing.txt -- ./mine {}")]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// Judge one part only: 1 or 2
    #[arg(short, long, value_parser = parse_part)]
    part: Option<Part>,
    /// Try all that the rules allow, not only what real inputs do
    #[arg(long)]
    wild: bool,
    /// The seed of the first generated input
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many generated inputs to try [default: 100, or 5 on a slow day]
    #[arg(long, value_name = "N")]
    cases: Option<u32>,
    /// The time allowed for one run [default: 60, or 300 on a slow day]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    /// Your program and its arguments. No shell is involved
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let day = args.day.find(registry)?;
    let parts = parts_of(day, args.part)?;
    let save =
        args.save.as_ref().map(|path| Existing::for_output(path, args.force).map(|e| (path, e)));
    let save = save.transpose()?;

    let slow = day.inputs.is_some_and(|inputs| inputs.slow);
    let timeout = args.timeout.unwrap_or(Duration::from_secs(if slow { 300 } else { 60 }));
    let cases = args.cases.unwrap_or(if slow { 5 } else { 100 });
    let program = Program::new(&args.command, parts.len(), timeout)?;
    let trials = Trials { day, parts, style: generate::style(args.wild), seed: args.seed };
    let judge = Judge { trials, program, slow };

    let Some(finding) = args.threads.apply(|| judge.search(cases as usize))? else { return Ok(()) };
    finding.print(&judge.trials);
    if let Some((path, existing)) = save {
        files::write(path, finding.trial.input.as_bytes(), existing)?;
        outln!("Saved the input in {}", path.display());
    }
    Err(Failure::Reported)
}

struct Judge {
    trials: Trials,
    program: Program,
    slow: bool,
}

impl Judge {
    /// The first failure, made small; or nothing, once the passes have been announced.
    fn search(&self, cases: usize) -> Outcome<Option<Finding>> {
        let origins = self.trials.origins(cases);
        let bar = progress(origins.len(), "Judging");
        let mut passed: Vec<Trial> = Vec::new();
        for origin in bar.wrap_iter(origins.into_iter()) {
            let Some(trial) = self.trials.make(origin) else { continue };
            if passed.iter().any(|earlier| earlier.input == trial.input) {
                continue;
            }
            let reply = self.program.run(&trial.input)?;
            if reply.is(&trial.answers) {
                passed.push(trial);
                continue;
            }
            bar.set_message("Shrinking");
            let varies = passed.iter().any(|earlier| !reply.is(&earlier.answers));
            let ignores_input = !varies && self.ignores_input(&trial, &reply)?;
            let finding = Finding { origin, trial, reply, ignores_input, shrunk: false };
            return self.shrink(finding).map(Some);
        }
        drop(bar);
        if passed.is_empty() {
            return Err(Failure::failed(
                "nothing was judged: no input has an answer to these parts",
            ));
        }
        let (date, parts) = (self.trials.day.date, self.trials.parts.iter().join(" and part "));
        outln!(
            "{GOOD}Right{GOOD:#} on {} for {date}, part {parts}",
            counted(passed.len(), "input")
        );
        Ok(None)
    }

    /// Whether the program gives this same reply to inputs whose answers all differ.
    fn ignores_input(&self, failed: &Trial, reply: &Reply) -> Outcome<bool> {
        const PROBES: usize = 2;
        if !matches!(reply, Reply::Answers(_)) {
            return Ok(false);
        }
        let others = self.trials.probes().filter_map(|origin: Origin| self.trials.make(origin));
        let others = others.filter(|other| other.answers != failed.answers);
        let mut same = 0;
        for other in others.unique_by(|other| other.answers.clone()).take(PROBES) {
            if self.program.run(&other.input)? != *reply {
                return Ok(false);
            }
            same += 1;
        }
        Ok(same == PROBES)
    }

    /// Makes the input smaller for as long as the program fails on it in the same way.
    fn shrink(&self, mut finding: Finding) -> Outcome<Finding> {
        if finding.ignores_input || matches!(finding.reply, Reply::TimedOut(_)) {
            return Ok(finding);
        }
        let (start, mut runs) = (Instant::now(), 0);
        let divisor = if self.slow { 1 } else { SHRINK_BUDGET_DIVISOR };
        shrink::shrink(finding.trial.input.clone(), |smaller| {
            program::stop_if_interrupted()?;
            let late = start.elapsed().div_duration_f64(SHRINK_TIME);
            if late > 1.0 && runs >= SHRINK_RUNS || late > 6.0 {
                return Ok(shrink::Answer::Stop);
            }
            let Some(trial) = with_budgets_divided(divisor, || self.trials.admit(smaller)) else {
                return Ok(shrink::Answer::Reject);
            };
            runs += 1;
            let reply = self.program.run(&trial.input)?;
            if reply.is(&trial.answers) || discriminant(&reply) != discriminant(&finding.reply) {
                return Ok(shrink::Answer::Reject);
            }
            (finding.trial, finding.reply, finding.shrunk) = (trial, reply, true);
            Ok(shrink::Answer::Accept)
        })?;
        Ok(finding)
    }
}
