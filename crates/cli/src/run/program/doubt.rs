//! Making sure that an answer comes from the input.
//!
//! A program may be left reading its example, or have its input written into its source. Either
//! prints its answer just the same when it is given nonsense.

use super::answers::{Answer, printed};
use super::launch::Launch;
use super::{Program, copies};
use crate::base::failure::Outcome;
use crate::base::files::{self, Existing};
use crate::base::paths;
use crate::run::solver::{Options, Request};
use crate::store::input::Source;
use advent_core::{Error, Kind};
use advent_judge::Run;
use advent_repository::may_read_another_input;
use itertools::Itertools;
use std::fs;
use std::time::Duration;

/// What a run on nonsense may take, beyond twice the time of the real one.
const GRACE: Duration = Duration::from_millis(500);

/// Turns each answer that does not depend on the input into an error.
///
/// That costs a run, so it is tried only where there is a doubt, and once for each edit.
pub fn refuse_what_ignores_the_input(
    program: &Program,
    request: &Request,
    (run, launch): (&Run, &Launch),
    answers: &mut [Answer],
) -> Outcome {
    // The judge finds this out by itself.
    if request.source == Source::Trial || answers.iter().all(Result::is_err) {
        return Ok(());
    }
    let (sources, input) = (program.sources(launch), program.input_path().unwrap_or_default());
    let texts = sources.iter().filter_map(|path| fs::read_to_string(path).ok()).collect_vec();
    let is_own = request.source == Source::Own;
    let is_compiled_in = launch.files.iter().any(|file| paths::absolute(file) == input);
    let is_doubted = program.is_doubted
        || !is_own && !is_compiled_in
        || may_read_another_input(&sources, &program.whole_folder(), &input);
    let is_written_in = || texts.iter().any(|text| text.contains(request.text.trim())) && is_own;
    let version = format!("{:?}", (&input, &program.words, &texts, request.parts));
    let proof = copies::cache()?.join("read-their-input").join(paths::short_hash(version));
    if !is_doubted || proof.exists() || is_written_in() {
        return Ok(());
    }

    // Many programs answer 0 to anything that they cannot read.
    let mut constant = (0..answers.len()).collect_vec();
    constant.retain(|&at| answers[at].as_ref().is_ok_and(|found| found.answer != "0"));
    let is_conclusive = constant.len() == answers.len();
    let backwards: String = request.text.trim().chars().rev().collect();
    for text in ["?".into(), format!("{backwards}{backwards}\n{backwards}")] {
        if constant.is_empty() {
            break;
        }
        let options = Options { time_limit: Some(run.time * 2 + GRACE), ..request.options };
        let nonsense = Request { text: &text, file: None, options, ..*request };
        let Ok((again, _)) = program.run(&nonsense)? else { return Ok(()) };
        let found = printed(program, &again, request.parts);
        constant.retain(|&at| {
            let (Ok(first), second) = (&answers[at], &found[request.parts[at] as usize - 1]) else {
                return false;
            };
            second.as_ref().is_some_and(|second| second.answer == first.answer)
                || again.stdout.lines().any(|line| line.trim() == first.line.trim())
        });
    }
    if constant.is_empty() && is_conclusive && !texts.is_empty() {
        // Without it, the next run only tries again.
        let _ = files::write(&proof, b"", Existing::Replace);
    }
    let cause = match is_own {
        true => "It may be set to read an example, or another day's file",
        false => "Its input may be written into its source, or it reads another file",
    };
    for at in constant {
        let answer = answers[at].as_ref().map_or("", |found| &found.answer);
        let why = format!(
            "the program ignores its input: it prints {answer} whatever it is given. {cause}"
        );
        answers[at] = Err(Error::new(Kind::Input, why));
    }
    Ok(())
}
