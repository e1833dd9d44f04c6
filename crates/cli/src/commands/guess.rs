//! `guess`: what the site would say to an answer, worked out offline.

use crate::base::failure::{Failure, Outcome};
use crate::base::flags::{InputFlags, OneDay, Threads};
use crate::base::terminal::{BAD, BOLD, DIM, GOOD, escaped};
use crate::base::values::parse_part;
use crate::project::input::{self, Input};
use crate::render::diagnostic;
use crate::solve::attempt::{Attempt, attempt};
use crate::solve::job::Job;
use crate::solve::registry::Registry;
use crate::solve::solver::DEFAULT;
use crate::solve::task::Task;
use crate::solve::{find, notes};
use advent_core::Part;
use advent_driver::Question;
use advent_hints::{self as hints, Explanation, InputKind, Inquiry, LikelyMistake, SmallInput};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cargo aoc guess -d 19 -p 2 1410967
  cargo aoc guess -d 1 -p 2 --why 243")]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// 1 or 2
    #[arg(short, long, value_parser = parse_part)]
    part: Part,
    /// Name the common mistakes that give exactly this answer
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    source: InputFlags,
    #[command(flatten)]
    threads: Threads,
    /// Your answer
    #[arg(allow_negative_numbers = true)]
    answer: String,
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let day = registry.one(&args.day, None)?;
    let task = Task::new(day, Some(args.part), DEFAULT)?;
    let input = match Input::given(&args.source)? {
        Some(given) => given,
        None => find::own(registry, day)?.ok_or_else(|| {
            Failure::usage(format!(
                "`guess` needs your own input, not the sample: put it in {}, or name it with -i",
                input::home_of(day.date).display()
            ))
        })?,
    };
    errln!("{DIM}Input: {}{DIM:#}", escaped(&input.name));
    notes::on_input(registry, day, &input)?;
    notes::on_unread_stdin(&args.source, &input);

    // A mistake may be the other part's answer.
    let task = if args.why { Task::new(day, None, DEFAULT)? } else { task };
    args.threads.apply(|| weigh(&Job::new(task, input), args))
}

fn weigh(job: &Job, args: &Args) -> Outcome {
    let attempts = attempt(job)?;
    let guessed = attempts.iter().find(|attempt| attempt.part == args.part);
    let answer = guessed.expect("the day has the part").result.as_ref().map_err(|error| {
        diagnostic::print(error, &job.input);
        Failure::Reported
    })?;
    let hints::Assessment { outcome, verdict, advice } =
        hints::assess(&args.answer, answer, job.task.day.about.codes);
    let style = if outcome == hints::Outcome::Right { GOOD } else { BAD };
    outln!("{style}{verdict}{style:#}");
    if let Some(advice) = advice {
        outln!("{advice}");
    }
    if args.why && outcome == hints::Outcome::Wrong {
        explain(job, args, attempts)?;
    }
    Failure::unless(outcome == hints::Outcome::Right)
}

fn explain(job: &Job, args: &Args, attempts: Vec<Attempt>) -> Outcome {
    let (day, part) = (job.task.day, args.part);
    let question = Question::Why(Inquiry {
        part,
        guess: args.answer.clone(),
        answers: attempts.into_iter().map(|attempt| attempt.result).collect(),
        kind: InputKind::Own,
        // Text from the command line says nothing of the file that the program read.
        ends_in_line_break: job.input.is_typed()
            || job.input.text_as_saved().is_ok_and(|text| text.ends_with('\n')),
    });
    let text = job.input.text().map_err(Failure::failed)?;
    let Explanation { likely, not_tried, closing } =
        day.ask(question, text)?.map_err(Failure::failed)?;
    for LikelyMistake { sentence, shown_by, .. } in &likely {
        outln!("\n{BOLD}Likely mistake:{BOLD:#} {sentence}");
        if let Some(SmallInput { text, answer }) = shown_by {
            outln!("Try your program on this input:\n");
            text.lines().for_each(|line| outln!("    {line}"));
            outln!("\nIts right answer to part {part} is {BOLD}{answer}{BOLD:#}");
        }
    }
    not_tried.iter().chain(&closing).for_each(|words| outln!("\n{words}"));
    if likely.is_empty() {
        outln!("`judge` can try your program itself:");
        outln!("    cargo aoc judge -y {} -d {} -p {part} -- COMMAND", day.date.year, day.date.day);
    }
    Ok(())
}
