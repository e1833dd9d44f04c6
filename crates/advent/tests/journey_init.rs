//! From an empty folder to two stars.

use crate::mock;
use crate::sandbox::{Ran, Sandbox};
use std::fs;
use std::process::Command;

/// A minute after day 1 of 2023 opened, in seconds after 1970.
const START: &str = "1701406860";

/// The sandbox itself holds the home folder, so it is not empty.
fn in_empty_folder(sandbox: &Sandbox, mut command: Command) -> Ran {
    fs::create_dir_all(sandbox.path("new")).unwrap();
    Ran::of(command.current_dir(sandbox.path("new")).env("ADVENT_MOCK_CLOCK", START))
}

#[test]
fn init_keeps_what_a_new_repository_has_and_new_follows_the_edited_template() {
    let sandbox = Sandbox::new();
    let run = |line| in_empty_folder(&sandbox, sandbox.command(line));
    sandbox.write("new/README.md", "Mine");
    run("init -y 1999").exits(2).explains("the years are 2015 to");
    run("init -y 2019").exits(0);
    assert_eq!(sandbox.read("new/README.md"), "Mine");
    run("init").exits(0).says("nothing to set up");

    sandbox.write("new/day.template", "// Day {DAY} of {YEAR}\n");
    run("new -d 7").exits(0);
    assert_eq!(sandbox.read("new/src/day7.rs"), "// Day 7 of 2019\n");
}

#[test]
#[ignore = "builds a project and its dependencies"]
fn today_in_an_empty_folder_leads_to_two_stars() {
    let (sandbox, site) = (Sandbox::new(), mock::site("10\n20\n30\n", ["60", "6000"]));
    let advent = |line| in_empty_folder(&sandbox, site.command(&sandbox, line));
    let cargo = |line: &str| {
        let mut cargo = sandbox.program(env!("CARGO"));
        cargo.args(line.split(' '));
        in_empty_folder(&sandbox, cargo).exits(0)
    };
    advent("today").exits(0).says("Started a Rust project for 2023").says("Mock Sums");
    cargo("test");
    cargo("clippy --all-targets -- --deny warnings");

    let numbers = "lines.iter().map(|line| line.parse::<u64>().unwrap())";
    let solve = |part, body: String| {
        let unwritten = format!("todo!(\"part {part}, on {{}} lines\", lines.len())");
        sandbox
            .write("new/src/day1.rs", sandbox.read("new/src/day1.rs").replace(&unwritten, &body));
    };
    solve(1, format!("{numbers}.sum::<u64>() * crate::param(\"times\", 1)"));
    advent("example -d 1 --text 4 --part1 12 --param times=3").exits(0);
    advent("submit -d 1").exits(0).says("60 is right");
    solve(2, format!("{numbers}.product()"));
    advent("submit -d 1").exits(0).says("6000 is right");
    advent("check").exits(0).says("3 passed, 0 failed");
}
