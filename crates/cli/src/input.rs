//! An input's text, and the places that it may come from.

use crate::args::InputFlags;
use crate::checkout;
use crate::failure::{Failure, Outcome};
use crate::registry::Registry;
use advent_core::{Date, Day, Error, Kind, MAX_INPUT_BYTES, decode, lossy_text};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub struct Input {
    /// A path, or a word in angle brackets.
    pub name: String,
    /// Whether it stands in for an input that the user does not have.
    pub is_sample: bool,
    text: String,
    refusal: Option<Error>,
}

impl Input {
    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        let (text, refusal) = match decode(bytes) {
            Ok(text) => (text, None),
            Err(error) if error.location().is_some() => (lossy_text(bytes), Some(error)),
            Err(error) => (String::new(), Some(error)),
        };
        Self { name: name.into(), is_sample: false, text, refusal }
    }

    /// The input that the flags give, if they give one.
    pub fn given(flags: &InputFlags) -> Outcome<Option<Self>> {
        let Some(path) = &flags.input else {
            return Ok(flags.text.as_ref().map(|text| Self::new("<text>", text.as_bytes())));
        };
        let input = if path == "-" { Self::read("<stdin>", io::stdin()) } else { Self::open(path) };
        let cannot_read =
            |error| Failure::usage(format!("cannot read {}: {error}", path.display()));
        input.map(Some).map_err(cannot_read)
    }

    /// A file that was found rather than named. If it cannot be read, only its day fails.
    pub fn found(path: &Path) -> Self {
        Self::open(path).unwrap_or_else(|error| {
            Self::missing(path, &format!("cannot read {}: {error}", path.display()))
        })
    }

    /// The day's embedded sample, or else an example that uses the real constants.
    pub fn stand_in(registry: Registry, day: &Day) -> Self {
        let name = format!("{}/{}", day.date.year, file_names(day.date.day)[0]);
        let sample = registry.samples(day.date.year).and_then(|folder| folder.get_file(name));
        let example = day.examples.iter().find(|example| example.params().is_empty());
        let input = match (sample, example) {
            (Some(sample), _) => Self::new("<sample>", sample.contents()),
            (None, Some(example)) => Self::new("<example>", example.input().as_bytes()),
            (None, None) => {
                let home = home_of(day.date);
                return Self::missing(&home, &format!("put your input in {}", home.display()));
            }
        };
        Self { is_sample: true, ..input }
    }

    /// The text for a generator, unless it cannot be any day's input.
    pub fn text(&self) -> Result<&str, Error> {
        self.refusal.clone().map_or(Ok(&self.text), Err)
    }

    /// A line, counted from 1, to show under an error.
    pub fn line(&self, number: usize) -> &str {
        self.text.split('\n').nth(number.saturating_sub(1)).unwrap_or_default()
    }

    fn open(path: &Path) -> io::Result<Self> {
        Self::read(&path.display().to_string(), File::open(path)?)
    }

    fn read(name: &str, source: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        // One byte too many is enough for `decode` to refuse it.
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::new(name, &bytes))
    }

    fn missing(path: &Path, why: &str) -> Self {
        let (name, refusal) = (path.display().to_string(), Some(Error::new(Kind::Input, why)));
        Self { name, is_sample: false, text: String::new(), refusal }
    }
}

/// What a day's file may be called, the usual name first.
pub fn file_names(day: u8) -> [String; 2] {
    [format!("day{day}.txt"), format!("day{day:02}.txt")]
}

/// The folders that hold the user's own inputs of a year, in order of preference.
pub fn own_folders(year: u16) -> impl Iterator<Item = PathBuf> {
    checkout::here_and_above()
        .flat_map(move |base| {
            ["inputs", "input"].map(|name| base.join(name).join(year.to_string()))
        })
        .filter(|folder| folder.is_dir())
}

/// The user's own input file.
pub fn find_own(date: Date) -> Option<PathBuf> {
    own_folders(date.year)
        .flat_map(|folder| file_names(date.day).map(|name| folder.join(name)))
        .find(|path| path.symlink_metadata().is_ok())
}

/// Where the user's own input belongs.
pub fn home_of(date: Date) -> PathBuf {
    let folder = checkout::root().unwrap_or_default().join("inputs").join(date.year.to_string());
    folder.join(&file_names(date.day)[0])
}
