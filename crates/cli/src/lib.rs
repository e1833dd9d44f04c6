//! The `advent` command line. It knows the days only through the list that it is given.

#[macro_use]
mod terminal;

mod answers;
mod args;
mod attempt;
mod bench;
mod calendar;
mod check;
mod checkout;
mod commands;
mod diagnostic;
mod draw;
mod failure;
mod files;
mod home;
mod input;
mod job;
mod judge;
mod registry;
mod report;
mod scaffold;
mod show;
mod site;
mod task;

use advent_core::Day;
use args::{Cli, Command};
use failure::{Failure, Outcome};
use include_dir::Dir;
use registry::Registry;
use std::process::ExitCode;

/// Runs the process's command line. `samples` has a folder of inputs for each year.
pub fn main(days: &'static [&'static Day], samples: &'static Dir<'static>) -> ExitCode {
    attempt::catch_panics_quietly();
    match dispatch(Registry::new(days, samples)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn dispatch(registry: Registry) -> Outcome {
    let cli = Cli::from_process()?;
    advent_md5::Backend::selected().map_err(Failure::usage)?;
    match cli.command {
        None => commands::run::run(registry, &cli.run),
        Some(Command::Check(args)) => check::run(registry, &args),
        Some(Command::Bench(args)) => bench::run(registry, &args),
        Some(Command::New(args)) => scaffold::run(registry, &args),
        Some(Command::Input(args)) => commands::download::run(registry, &args),
        Some(Command::Credentials(args)) => commands::credentials::run(&args),
        Some(Command::Gen(args)) => commands::generate::run(registry, &args),
        Some(Command::Guess(args)) => commands::guess::run(registry, &args),
        Some(Command::Judge(args)) => judge::run(registry, &args),
        Some(Command::Show(args)) => show::run(registry, &args),
        Some(Command::Completions { shell }) => {
            out!("{}", Cli::completions(shell));
            Ok(())
        }
    }
}
