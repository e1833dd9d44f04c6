//! A command in any language as a solver.
//!
//! On the user's own input it runs where they would run it. On any other it runs in a copy of their
//! folder, so that it changes none of their files.

use super::solver::{Code, Laps, Request, timed_out};
use crate::base::failure::{Failure, Outcome};
use crate::base::files::{self, cannot};
use crate::base::interrupts::Deferral;
use crate::base::paths;
use crate::base::process::{Access, MAX_OUTPUT, Process, succeeded};
use advent_core::{Error, Kind};
use advent_driver::Solved;
use advent_judge::{End, Found, Reading, Run, read_answers};
use advent_repository::RepositoryCopy;
use itertools::Itertools;
use regex_lite::Regex;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

/// An argument that stands for a file with the input in it.
const FILE: &str = "{}";
/// What stands for the input itself, anywhere in an argument.
const TEXT: &str = "{text}";
/// How much of a failed program's output its error shows.
const LINES_SHOWN: usize = 12;

#[derive(Default)]
pub struct Program {
    /// The folder that is copied. The other paths count from it.
    pub root: PathBuf,
    /// Where it runs.
    pub folder: PathBuf,
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The file that it opens.
    pub input_file: Option<PathBuf>,
    pub day: u8,
    /// Where each part's answer is, if the usual rules would not find it.
    pub patterns: [Option<Regex>; 2],
    /// The copies that no run is using.
    pub copies: Mutex<Vec<RepositoryCopy>>,
}

impl Program {
    fn run(&self, request: &Request) -> Outcome<Run> {
        let (_deferral, scratch) = (Deferral::begin(), files::private_folder()?);
        let file = scratch.path().join("input.txt");
        let stdin = fs::write(&file, request.text).and_then(|()| File::open(&file));
        let stdin = stdin.map_err(|error| cannot("write", &file, &error))?.into();

        let own_file = self.input_file.as_ref().map(|file| paths::absolute(&self.root.join(file)));
        if own_file.is_none() || own_file != request.file.map(paths::absolute) {
            return self.run_in_a_copy(request, &file, stdin);
        }
        let mut command = Command::new(&self.words[0]);
        command.args(self.arguments(request, &file));
        command.current_dir(paths::usable(&self.root.join(&self.folder)));
        start(command, request, stdin)
    }

    fn run_in_a_copy(&self, request: &Request, file: &Path, stdin: Stdio) -> Outcome<Run> {
        let idle = self.copies.lock().ok().and_then(|mut copies| copies.pop());
        let mut copy = idle.map_or_else(|| self.open_a_copy(), Ok)?;
        if let Some(path) = &self.input_file {
            copy.write_input(path, request.text).map_err(Failure::failed)?;
        }
        let command = copy.command(&self.words[0], self.arguments(request, file), &self.folder);
        let run = start(command, request, stdin)?;
        let [stdout, stderr] = [&run.stdout, &run.stderr].map(|output| copy.as_original(output));
        if let Ok(mut copies) = self.copies.lock() {
            copies.push(copy);
        }
        Ok(Run { stdout, stderr, ..run })
    }

    fn open_a_copy(&self) -> Outcome<RepositoryCopy> {
        let cache = advent_site::home::cache().ok_or(Failure::failed("there is no home folder"))?;
        RepositoryCopy::open(&paths::usable(&self.root), &cache).map_err(Failure::failed)
    }

    fn arguments(&self, request: &Request, file: &Path) -> Vec<OsString> {
        let filled = |word: &OsString| match word.to_str() {
            Some(FILE) => file.into(),
            Some(word) => word.replace(TEXT, request.text.trim_end_matches(['\r', '\n'])).into(),
            None => word.clone(),
        };
        self.words[1..].iter().map(filled).collect()
    }
}

fn start(mut command: Command, request: &Request, stdin: Stdio) -> Outcome<Run> {
    request.pass_params(&mut command);
    Process { command, access: Access::None, stdin, time_limit: request.options.time_limit }
        .run(|| false)
}

impl Code for Program {
    fn solve(&self, request: &Request, report: &mut dyn FnMut(Solved)) -> Outcome<Run> {
        let run = self.run(request)?;
        let patterns = self.patterns.each_ref().map(Option::as_ref);
        let reading =
            Reading { day: self.day, parts: request.parts, is_one_parts_program: false, patterns };
        let mut found = read_answers(&run.stdout, &reading);
        for (index, &part) in request.parts.iter().enumerate() {
            let found = found[part as usize - 1].take().filter(|_| succeeded(&run));
            let (result, line) = match found {
                Some(Found { answer, line }) => (Ok(answer), Some(line)),
                None => (Err(no_answer(&run)), None),
            };
            report(Solved { line, ..Solved::by_a_command(result, run.time, index > 0) });
        }
        Ok(run)
    }

    fn time(&self, request: &Request, laps: Laps) -> Outcome<Vec<Duration>> {
        if laps.is_generator_only {
            return Err(Failure::usage("a command has no generator that could be timed apart"));
        }
        (0..laps.runs).map(|_| Ok(self.run(request)?.time)).collect()
    }

    fn run_without_input(&self, request: &Request) -> Outcome<Option<Run>> {
        let (mut bait, mut writer) = io::pipe().map_err(Failure::failed)?;
        let stdin =
            writer.write_all(b"\n").and_then(|()| bait.try_clone()).map_err(Failure::failed)?;
        drop(writer);
        let missing = files::private_folder()?;
        let run = self.run_in_a_copy(request, &missing.path().join("input.txt"), stdin.into())?;
        let is_untouched = bait.read(&mut [0]).map_err(Failure::failed)? == 1;
        Ok(is_untouched.then_some(run))
    }
}

fn no_answer(run: &Run) -> Error {
    let (kind, why) = match run.end {
        End::TimedOut(limit) => (Kind::Limit, timed_out(limit).to_string()),
        End::Flooded => (Kind::Crash, format!("the program printed over {} MiB", MAX_OUTPUT >> 20)),
        End::Exited(status) if status.success() => (Kind::Solver, "no answer could be read".into()),
        End::Exited(status) => (Kind::Crash, format!("the program failed ({status})")),
    };
    let output = run.stdout.lines().chain(run.stderr.lines()).tail(LINES_SHOWN).join("\n");
    Error::new(kind, format!("{why}; its output ends:\n{output}"))
}
