//! Running the user's program once, and leaving nothing of it behind.

use crate::failure::{Failure, Outcome};
use crate::files::cannot;
use command_group::{CommandGroup, GroupChild};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// More than this on either stream is a flood.
pub const MOST_OUTPUT: usize = 16 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn stop_if_interrupted() -> Outcome {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

/// How one run ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// The last word of each of the last lines, one for each part judged.
    Answers(Vec<String>),
    /// It ended well, but with fewer lines than parts.
    TooFewLines {
        stdout: String,
    },
    Crashed {
        status: ExitStatus,
        stderr: String,
    },
    TimedOut(Duration),
    Flooded,
}

impl Reply {
    pub fn is(&self, right: &[String]) -> bool {
        matches!(self, Self::Answers(answers) if answers == right)
    }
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
            self.read_answers(stdout.text())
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

    fn read_answers(&self, stdout: String) -> Reply {
        let last_words =
            stdout.lines().rev().filter_map(|line| line.split_whitespace().next_back());
        let uncoloured = |word| anstream::adapter::strip_str(word).to_string();
        let mut answers: Vec<_> = last_words.take(self.answers).map(uncoloured).collect();
        answers.reverse();
        if answers.len() == self.answers {
            Reply::Answers(answers)
        } else {
            Reply::TooFewLines { stdout }
        }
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

/// One of the program's output streams, read on a thread so that the program never blocks.
struct Capture {
    bytes: Shared,
    reader: JoinHandle<io::Result<u64>>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Vec<u8>>>);

impl Shared {
    fn with<T>(&self, work: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl io::Write for Shared {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.with(|bytes| bytes.write(more))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Capture {
    fn start(stream: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Shared::default();
        let mut sink = bytes.clone();
        let copy =
            move |stream: _| io::copy(&mut Read::take(stream, MOST_OUTPUT as u64 + 1), &mut sink);
        Self { bytes, reader: thread::spawn(move || stream.map_or(Ok(0), copy)) }
    }

    fn is_done(&self) -> bool {
        self.reader.is_finished()
    }

    fn is_flood(&self) -> bool {
        self.bytes.with(|bytes| bytes.len() > MOST_OUTPUT)
    }

    fn text(&self) -> String {
        self.bytes.with(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}
