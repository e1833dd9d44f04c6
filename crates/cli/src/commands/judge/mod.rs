//! `judge`: find a small input on which the user's own program is wrong.
//!
//! The search is `advent_judge`'s. Here are its flags, its two sides and its report.

mod json;
mod judged;
mod ours;
mod own;
mod report;

use crate::base::failure::{Failure, Outcome};
use crate::base::files::Output;
use crate::base::flags::{DEFAULT_SEED, InputFlags, OneDay, Threads, Wild};
use crate::base::interrupts::stop_if_interrupted;
use crate::base::process::Access;
use crate::base::terminal::{counted, note, spinner};
use crate::base::values::{parse_part, parse_seconds};
use crate::run::program::Program;
use crate::run::solver::{DEFAULT, Options, Solver};
use crate::run::task::Task;
use crate::workspace::Workspace;
use advent_core::{Part, Style};
use advent_judge::{Examiner, Finding, Judge, Step, Trials};
use judged::{Judged, failure};
use ours::Ours;
use regex_lite::{Regex, RegexBuilder};
use report::Report;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Your program gets the input on standard input, as a file wherever an argument is {}, and as text
wherever an argument has {text}. It may print its answers in any way.

Examples:
  {advent} judge -d 7 --input-file input.txt -- python3 mine.py
  {advent} judge -d 20 -p 2 --save failing.txt -- ./mine {}
  {advent} judge -d 17 -- node mine.js {text}
  {advent} judge -d 19 --solver mine")]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// Judge one part only: 1 or 2
    #[arg(short, long, value_parser = parse_part)]
    part: Option<Part>,
    /// The file that your program opens. Yours is never changed
    #[arg(long, value_name = "PATH", requires = "command")]
    input_file: Option<PathBuf>,
    #[command(flatten)]
    source: InputFlags,
    /// Where the answers are in the output, if they are misread: the last groups that match
    #[arg(long, value_name = "REGEX", value_parser = parse_pattern, requires = "command")]
    answer: Vec<Regex>,
    /// Judge this solver of yours, in place of a command
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    solver: Option<String>,
    #[command(flatten)]
    wild: Wild,
    /// The seed of the first generated input
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many generated inputs to try [default: up to 100, or 5 on a slow day]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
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
    /// Print the verdict as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    /// Your program and its arguments. No shell is involved
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn parse_pattern(text: &str) -> Result<Regex, regex_lite::Error> {
    RegexBuilder::new(text).multi_line(true).crlf(true).build()
}

pub fn run(workspace: &dyn Workspace, args: &Args) -> Outcome {
    let save = Output::claim(args.save.as_deref(), args.force)?;
    let real = |path: &Option<PathBuf>| path.as_deref()?.canonicalize().ok();
    if real(&args.save)
        .is_some_and(|save| [&args.input_file, &args.source.input].map(real).contains(&Some(save)))
    {
        return Err(Failure::usage("--save would replace your own input; name another file"));
    }
    judge(workspace, args, save)
}

fn judge(workspace: &dyn Workspace, args: &Args, save: Option<Output>) -> Outcome {
    let day = workspace.load_ours(&args.day)?;
    let options = Options { threads: args.threads.count(), time_limit: None, access: Access::None };
    let (solver, parts) = if args.command.is_empty() {
        let task = own_solver(workspace, args, options)?;
        (task.assignments[0].solver.clone(), task.assignments[0].parts.clone())
    } else {
        let (words, input_file) = (args.command.clone(), args.input_file.clone());
        let program = Program { words, input_file, day: day.date.day, ..Program::default() };
        let parts = Task::new(&day, args.part, DEFAULT, options)?.parts();
        (Arc::new(Solver::new(DEFAULT.into(), parts.clone(), Arc::new(program))), parts)
    };
    if args.answer.len() > parts.len() {
        return Err(Failure::usage("give --answer once, or once for each part that is judged"));
    } else if args.input_file.as_deref().is_some_and(Path::is_dir) {
        return Err(Failure::usage("--input-file must name a file, and not a folder"));
    }

    let own = own::find(workspace, &day, &args.source, args.input_file.as_deref())?;
    let ours = Ours::new(&day)?;
    let trials = Trials::new(&ours, parts, args.wild.style(), args.seed, own).map_err(failure)?;
    if day.about.inputs.is_none() {
        note(format!("{} has no input generator, so only its own cases are tried", day.date));
    } else if day.about.can_vary && !trials.are_varied && trials.style == Style::Plain {
        note(
            "without a real input of yours (-i names one), made-up programs are tried. A solution \
             that counts on the real program's shape will fail on them",
        );
    }

    let judged = Judged { solver, threads: options.threads };
    let timeout =
        args.timeout.unwrap_or(Duration::from_secs(if trials.is_slow() { 300 } else { 60 }));
    let cases = args.cases.map(|cases| cases as usize);
    let examiner = Examiner::new(&judged, &args.answer, &trials);
    let spinner = spinner("Judging");
    spinner.enable_steady_tick(Duration::from_millis(200));
    let progress = |step| {
        match step {
            Step::Trying { passed } => spinner.set_message(format!("right on {passed}")),
            Step::Shrinking { bytes } => spinner.set_message(format!("shrinking {bytes} bytes")),
            Step::LeavingOut(lack) => spinner.suspend(|| {
                note(format!(
                    "your program crashes on an input as the site sends it, so each is given \
                     without {lack}"
                ));
            }),
        }
        Ok(stop_if_interrupted()?)
    };
    let mut judge = Judge::new(trials, examiner, timeout, cases, &progress);

    let failed = judge.search().map_err(failure).inspect_err(|failure| {
        spinner.finish_and_clear();
        if *failure == Failure::Interrupted {
            errln!("Stopped. It was right on {} so far", counted(judge.passed.len(), "input"));
        }
    })?;
    let Some(failed) = failed else {
        spinner.finish_and_clear();
        return pass(&judge, args.json);
    };
    // A failure is told even if the search for a smaller one is cut short.
    let mut finding = Finding::of(failed, &judge.trials);
    let looked = finding.look_into(&mut judge);
    spinner.finish_and_clear();
    let has_input_file = args.input_file.is_some();
    fail(Report { judge: &judge, finding: &finding, has_input_file }, save, args.json)?;
    looked.map_err(failure)?;
    Err(Failure::Reported)
}

/// The solver that is judged when there is no command, built.
fn own_solver(workspace: &dyn Workspace, args: &Args, options: Options) -> Outcome<Task> {
    let name = args.solver.as_deref().unwrap_or(DEFAULT);
    if name.eq_ignore_ascii_case("all") {
        return Err(Failure::usage("`judge` takes one solver at a time"));
    }
    let day = workspace.load_one(&args.day.selection(args.part, Some(name)))?;
    let task = Task::new(&day, args.part, name, options)?;
    if args.solver.is_none() && task.assignments[0].solver.is_ours {
        return Err(Failure::usage(
            "give your program's command after `--`, or name your solver with --solver",
        ));
    }
    Ok(task)
}

fn pass(judge: &Judge, as_json: bool) -> Outcome {
    if judge.passed.is_empty() {
        return Err(Failure::failed("nothing was judged: no input has an answer to these parts"));
    } else if as_json {
        json::print(judge, None);
    } else {
        report::pass(judge);
    }
    Ok(())
}

fn fail(report: Report, save: Option<Output>, as_json: bool) -> Outcome {
    let finding = report.finding;
    if as_json {
        json::print(report.judge, Some(report));
    } else {
        report.print();
    }
    if let Some(save) = save {
        save.write(&finding.shown.text)?;
        if !as_json {
            outln!("Saved the input in {}", save.path.display());
        }
    }
    Ok(())
}
