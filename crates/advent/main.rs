//! `advent`, which `cargo aoc` runs inside a checkout.

use include_dir::{Dir, include_dir};
use std::process::ExitCode;

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/inputs/samples");

fn main() -> ExitCode {
    advent_cli::main(advent_runner::DAYS, &SAMPLES)
}
