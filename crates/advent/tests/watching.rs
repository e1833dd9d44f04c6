//! A `watch` that runs beside a test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

fn signal(name: &str, process: u32) -> bool {
    let script = format!("kill -s {name} {process} 2>/dev/null");
    Command::new("sh").args(["-c", &script]).status().unwrap().success()
}

pub fn is_running(process: u32) -> bool {
    signal("0", process)
}

pub struct Watch {
    process: Child,
    lines: Receiver<String>,
}

impl Watch {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let process = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = channel();
        thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { process, lines }
    }

    /// What follows `text` on the next line that has it.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(240)) {
            match line.split_once(text) {
                Some((_, rest)) => return rest.to_owned(),
                None => seen.extend([&line, "\n"]),
            }
        }
        panic!("`{text}` is not in:\n{seen}");
    }

    pub fn interrupt(&mut self) -> Option<i32> {
        if self.process.try_wait().unwrap().is_none() {
            signal("INT", self.process.id());
        }
        self.process.wait().unwrap().code()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.interrupt();
    }
}
