//! An empty folder and home to run the program in, with no token and no way to the real site.

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

/// How a run ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `advent`, with the words of `line` as its arguments. A day is 2016's, whatever is added later.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_advent"));
        if line.contains("-d ") && !line.contains("-y ") {
            command.args(["-y", "2016"]);
        }
        command.args(line.split_whitespace()).current_dir(self.0.path());
        for name in ["HOME", "USERPROFILE"] {
            command.env(name, self.path("home"));
        }
        let tokens = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION", "AOC_CONTACT"];
        for name in
            tokens.into_iter().chain(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "CLICOLOR_FORCE"])
        {
            command.env_remove(name);
        }
        // Only Windows finds its usual folders in a way that HOME does not redirect.
        command.env("ADVENT_HOME", if cfg!(windows) { self.path("home") } else { PathBuf::new() });
        command.env("AOC_BASE_URL", "nowhere");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }
}

/// Runs `advent` in a new sandbox.
pub fn advent(line: &str) -> Ran {
    Sandbox::new().run(line)
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.has(text), "`{text}` is not in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.has(text), "`{text}` is in:\n{}{}", self.stdout, self.stderr);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn has(&self, text: &str) -> bool {
        [&self.stdout, &self.stderr].iter().any(|stream| stream.contains(text))
    }
}
