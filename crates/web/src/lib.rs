//! What the web page knows about the puzzles.
//!
//! The page's script, in `site/`, has no rule of any puzzle in it. It sends a [`Question`] as JSON,
//! and shows the [`Reply`]. Each question gets a fresh WebAssembly instance, so nothing is kept
//! between questions, and a trap spoils only the one that caused it.

mod answers;
mod days;
#[cfg(target_family = "wasm")]
mod host;
mod input;
mod protocol;
#[cfg(target_family = "wasm")]
mod sharing;
mod test_inputs;

pub use protocol::{Question, Reply};

use advent_core::Error;
use serde::Serialize;

/// Answers one of the page's questions.
pub fn reply_to(question: Question) -> Reply {
    match question {
        Question::Catalog {} => reply(Ok(days::catalog())),
        Question::Sample { day } => reply(Ok(day.sample())),
        Question::Inspect { input, is_typed } => reply(Ok(input.inspect(is_typed))),
        Question::Check { input, guess } => reply(answers::check(&input, &guess)),
        Question::Why { input, guess } => {
            reply(answers::why(&input, &guess, advent_hints::InputKind::Own))
        }
        Question::Solve { input } => reply(answers::solve(&input)),
        Question::Draw { input } => reply(answers::draw(&input)),
        Question::TestInputs { day, part } => reply(Ok(test_inputs::listed(day, part))),
        Question::Generate { day, part, seed, size } => {
            reply(test_inputs::generated(day, part, seed, size))
        }
        Question::Compare { day, test, guess } => reply(test_inputs::compare(day, test, &guess)),
        #[cfg(target_family = "wasm")]
        Question::Hash(share) => reply(sharing::hash(share)),
    }
}

fn reply(result: Result<impl Serialize, Error>) -> Reply {
    result.map_or_else(Reply::Failure, |answer| {
        Reply::Answer(serde_json::to_value(answer).expect("the protocol's types are all JSON"))
    })
}
