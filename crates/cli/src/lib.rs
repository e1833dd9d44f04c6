//! The command line.

/// Runs the command line.
pub fn main(_: &[&advent_core::Day], _: &include_dir::Dir) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
