//! Making sure that an answer comes from the input.
//!
//! A program may be left reading its example, or have its input written into its source. Either
//! prints its answer just the same when it is given another text.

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
use std::path::PathBuf;
use std::time::Duration;

/// What a run on nonsense may take, beyond twice the time of the real one.
const GRACE: Duration = Duration::from_millis(500);
const MANY_RECORDS: usize = 48;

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
    // A program with a module for each day may have been changed to run only the latest.
    let root = paths::absolute(&program.root);
    let is_a_module = |path: &PathBuf| {
        path.strip_prefix(&root).is_ok_and(|it| it.to_string_lossy().contains(char::is_numeric))
    };
    let is_suspect = program.is_doubted
        || program.is_for_all_days && sources.iter().any(is_a_module)
        || may_read_another_input(&sources, &program.whole_folder(), &input);
    let is_doubted = is_suspect || !is_own && !is_compiled_in;
    let is_written_in = || texts.iter().any(|text| text.contains(request.text.trim())) && is_own;
    // Many programs answer 0 to anything that they cannot read. An input that is written into the
    // source is a real one, whose answers have more than one digit.
    let is_telling = |answer: &str| answer != "0" && (is_suspect || answer.len() > 1);
    let mut unchanged = (0..answers.len()).collect_vec();
    unchanged.retain(|&at| answers[at].as_ref().is_ok_and(|found| is_telling(&found.answer)));
    // A file that has appeared beside it may be a cache of another input.
    let beside = fs::read_dir(program.whole_folder()).into_iter().flatten().flatten();
    let beside = beside.map(|entry| entry.file_name()).sorted().collect_vec();
    let parts = unchanged.iter().map(|&at| request.parts[at]).collect_vec();
    let version = format!("{:?}", (&input, &program.words, &texts, beside, parts));
    let proof = copies::cache()?.join("read-their-input").join(paths::short_hash(version));
    if !is_doubted || unchanged.is_empty() || proof.exists() || is_written_in() {
        return Ok(());
    }

    // Nonsense may crash part 1 before part 2 has had its turn, which half an input does not.
    let others = halves(request.text).filter(|_| is_suspect);
    for text in &others.unwrap_or_else(|| nonsense(request.text)) {
        let options = Options { time_limit: Some(run.time * 2 + GRACE), ..request.options };
        let other = Request { text, file: None, options, ..*request };
        let Ok((again, _)) = program.run(&other)? else { return Ok(()) };
        let found = printed(program, &again, request.parts);
        unchanged.retain(|&at| {
            let second = found[request.parts[at] as usize - 1].as_ref();
            answers[at].as_ref().is_ok_and(|first| {
                second.is_some_and(|second| second.answer == first.answer)
                    || again.stdout.lines().any(|line| line.trim() == first.line.trim())
            })
        });
        if unchanged.is_empty() {
            // Without it, the next run only tries again.
            let _ = (!texts.is_empty()).then(|| files::write(&proof, b"", Existing::Replace));
            return Ok(());
        }
    }
    let cause = match is_own {
        true => "It may be set to read an example, or another day's file",
        false => "Its input may be written into its source, or it reads another file",
    };
    for at in unchanged {
        let answer = answers[at].as_ref().map_or("", |found| &found.answer);
        let why = format!(
            "the program ignores its input: it prints {answer} whatever it is given. {cause}"
        );
        answers[at] = Err(Error::new(Kind::Input, why));
    }
    Ok(())
}

fn nonsense(text: &str) -> [String; 2] {
    let backwards: String = text.trim().chars().rev().collect();
    ["?".into(), format!("{backwards}{backwards}\n{backwards}")]
}

/// The two halves of an input that is long enough for each to have another answer than the whole.
fn halves(text: &str) -> Option<[String; 2]> {
    let separator = if text.contains("\n\n") { "\n\n" } else { "\n" };
    let records = text.trim_end().split(separator).collect_vec();
    // Some puzzles take their lines in twos or threes.
    let (first, second) = records.split_at(records.len() / 12 * 6);
    (records.len() >= MANY_RECORDS).then(|| [first, second].map(|half| half.join(separator)))
}
