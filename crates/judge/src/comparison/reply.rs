//! What one side made of one part.

use crate::{End, Run};
use advent_core::Kind;
use advent_core::font::read_picture;

#[derive(Clone, Debug)]
pub enum Reply {
    Answer(String),
    /// It crashed, or gave an error of its own. The complaint has none of its standard output.
    Failed {
        kind: Kind,
        complaint: String,
    },
    /// It passed its time limit, or printed without end.
    Unfinished,
    /// The part is not written, or its answer cannot be read.
    Silent,
}

impl Reply {
    /// The reply to the part of this index, among those that the run was asked for.
    pub(super) fn of(run: &Run, index: usize) -> Self {
        match (run.answers.as_ref().and_then(|answers| answers.get(index)), run.end) {
            (Some(Ok(answer)), _) => {
                Self::Answer(read_picture(answer).unwrap_or_else(|| answer.trim().into()))
            }
            (Some(Err(error)), End::Exited(status)) => match error.kind() {
                Kind::Unsolved => Self::Silent,
                kind @ Kind::Crash => {
                    Self::Failed { kind, complaint: format!("{status}\n{}", run.stderr) }
                }
                kind => Self::Failed { kind, complaint: error.message().into() },
            },
            (None, End::Exited(_)) => Self::Silent,
            (_, End::TimedOut(_) | End::Flooded) => Self::Unfinished,
        }
    }

    pub fn answer(&self) -> Option<&str> {
        if let Self::Answer(answer) = self { Some(answer) } else { None }
    }
}
