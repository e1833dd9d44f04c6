//! Where the user is: the folders above, and the checkout among them, if any.

use crate::failure::{Failure, Outcome};
use std::path::{Path, PathBuf};

/// The file that lists the days, which also marks a checkout's root.
pub const LIST_OF_DAYS: &str = "crates/advent/lib.rs";

/// The current folder and each one above it, as the relative paths that messages show.
pub fn here_and_above() -> impl Iterator<Item = PathBuf> {
    let depth = std::env::current_dir().map_or(1, |here| here.ancestors().count());
    (0..depth).map(|up| std::iter::repeat_n(Path::new(".."), up).collect())
}

pub fn root() -> Option<PathBuf> {
    here_and_above().find(|folder| folder.join(LIST_OF_DAYS).is_file())
}

/// The root, for a `command` that cannot work without the sources.
pub fn required_by(command: &str) -> Outcome<PathBuf> {
    root().ok_or_else(|| {
        Failure::usage(format!("`{command}` needs a checkout of advent; run it inside one"))
    })
}
