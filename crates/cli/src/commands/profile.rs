//! `--profile`: the same command again, from a build with debug symbols.

use crate::checkout;
use crate::failure::{Failure, Outcome};
use std::env;
use std::process::{self, Command};

pub fn run() -> Outcome {
    let root = checkout::required_by("--profile")?;
    errln!("Building target/profiling/advent, which a profiler can run with the same flags");
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["run", "--quiet", "--profile", "profiling", "--manifest-path"])
        .arg(root.join("Cargo.toml"))
        .arg("--")
        .args(env::args_os().skip(1).filter(|word| word != "--profile"))
        .status()
        .map_err(|error| Failure::failed(format!("cannot run cargo: {error}")))?;
    process::exit(status.code().unwrap_or(1))
}
