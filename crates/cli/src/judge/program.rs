//! Running the user's program once, and leaving nothing of it behind.

use super::capture::Capture;
use super::reply::Reply;
use crate::failure::{Failure, Outcome};
use crate::files::cannot;
use command_group::{CommandGroup, GroupChild};
use std::ffi::OsString;
use std::fs::{self, File};

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn stop_if_interrupted() -> Outcome {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

pub struct Program {
    words: Vec<OsString>,
    answers: usize,
    timeout: Duration,
    scratch: TempDir,
}

impl Program {
    /// `words` is the command, which must not be empty.
    pub fn new(words: &[OsString], answers: usize, timeout: Duration) -> Outcome<Self> {
        // The program runs in a process group of its own, which Ctrl-C does not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(Failure::failed)?;
        let scratch = tempfile::tempdir().map_err(Failure::failed)?;
        Ok(Self { words: words.to_vec(), answers, timeout, scratch })
    }

    pub fn run(&self, input: &str) -> Outcome<Reply> {
        let mut child = self.spawn(input)?;
        let stdout = Capture::start(child.0.inner().stdout.take());
        let stderr = Capture::start(child.0.inner().stderr.take());
        let flooded = || stdout.is_flood() || stderr.is_flood();

        let start = Instant::now();
        let status = loop {
            stop_if_interrupted()?;
            match child.0.try_wait().map_err(Failure::failed)? {
                _ if flooded() => return Ok(Reply::Flooded),
                Some(status) => break status,
                None if start.elapsed() > self.timeout => return Ok(Reply::TimedOut(self.timeout)),
                None => pause(start),
            }
        };
        drop(child);

        // A process that left the group could hold the pipes open for ever.
        let ended = Instant::now();
        while !(stdout.is_done() && stderr.is_done()) && ended.elapsed() < Duration::from_secs(2) {
            pause(ended);
        }
        Ok(if flooded() {
            Reply::Flooded
        } else if status.success() {
            Reply::read(&stdout.text(), self.answers)
        } else {
            Reply::Crashed { status, stderr: stderr.text() }
        })
    }

    fn spawn(&self, input: &str) -> Outcome<Group> {
        let path = self.scratch.path().join("input.txt");
        let stdin = fs::write(&path, input).and_then(|()| File::open(&path));
        let stdin = stdin.map_err(|error| cannot("write", &path, &error))?;
        let arguments =
            self.words[1..].iter().map(|word| if word == "{}" { path.as_os_str() } else { word });

        let mut command = Command::new(&self.words[0]);
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.group_spawn().map(Group).map_err(|error| {
            Failure::usage(format!("cannot run `{}`: {error}", self.words[0].display()))
        })
    }
}

/// Sleeps between polls: briefly at first, so that a quick program is not kept waiting.
fn pause(since: Instant) {
    thread::sleep(
        (since.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(20)),
    );
}

/// A program and all that it starts, which end when this is dropped.
struct Group(GroupChild);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
