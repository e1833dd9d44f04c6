//! `advent`: the command line, with the days of 2016 and their samples built in.

use advent_cli::Advent;
use include_dir::{Dir, include_dir};
use std::path::PathBuf;
use std::process::ExitCode;

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/inputs/samples/2016");

fn main() -> ExitCode {
    let typed = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = typed.file_stem().map_or("advent".into(), |name| name.display().to_string());
    advent_cli::main(&Advent { name, days: advent_runner::DAYS, samples: Some(&SAMPLES) })
}
