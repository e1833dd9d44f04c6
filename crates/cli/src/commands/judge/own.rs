//! The user's own input, which the search starts from.

use crate::base::failure::{Failure, Outcome};
use crate::base::flags::InputFlags;
use crate::base::terminal::{DIM, escaped, note};
use crate::render::diagnostic;
use crate::run::day::ReadyDay;
use crate::store::input::{Input, Source};
use crate::workspace::Workspace;
use crate::workspace::inputs::Inputs;
use advent_driver::Question;
use advent_judge::Own;
use std::path::Path;

/// The input that the flags give, the one at `input_file`, or the one that a run would find.
pub fn find(
    workspace: &dyn Workspace,
    day: &ReadyDay,
    flags: &InputFlags,
    input_file: Option<&Path>,
) -> Outcome<Option<Own>> {
    let inputs = Inputs::new(workspace, flags.as_is);
    if let Some(given) = Input::given(flags)? {
        return of(&inputs.vetted(day, given)?).map(Some);
    }
    let found = match input_file.filter(|path| path.is_file()) {
        Some(path) => inputs.among(day, &[path.to_owned()])?,
        None => inputs.own(day)?.or_mention(),
    };
    let Some(found) = found else { return Ok(None) };
    match found.text() {
        Ok(text) if day.ask(Question::IsUsersInput, text)? == Ok(true) => {
            return of(&found).map(Some);
        }
        Ok(_) => note(format!("passed over {}, as no real input of {}", found.name, day.date)),
        Err(error) => note(format!("passed over {}: {}", found.name, error.message())),
    }
    Ok(None)
}

fn of(input: &Input) -> Outcome<Own> {
    errln!("{DIM}Input: {}{DIM:#}", escaped(&input.name));
    let report = |error| {
        diagnostic::print(&error, input);
        Failure::Reported
    };
    let text = format!("{}\n", input.text().map_err(report)?.trim_end());
    let saved = if input.source == Source::Typed {
        text.clone()
    } else {
        input.text_as_saved().map_err(report)?.into()
    };
    Ok(Own { text, saved })
}
