//! advent in a cargo-aoc project of our own making. These build with cargo, so `.ci/run` runs them.

use crate::sandbox::{Ran, Sandbox, assert_stock_answers, files_in, fixture};
use std::path::MAIN_SEPARATOR;
use std::process::{Command, Stdio};
use std::{fs, thread, time};

const LIBRARY: &str =
    "#[macro_use]\nextern crate aoc_runner_derive;\n\n{MODULES}\naoc_lib! { year = {YEAR} }\n";

fn manifest(edition: u16, runner: &str, more: &str) -> String {
    format!(
        "[package]\nname = \"my-aoc\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n\n\
         [dependencies]\naoc-runner = \"{runner}\"\naoc-runner-derive = \"{runner}\"\n{more}"
    )
}

fn library(year: u16, days: impl IntoIterator<Item = u8>) -> String {
    let modules: String = days.into_iter().map(|day| format!("mod day{day};\n")).collect();
    LIBRARY.replace("{MODULES}", &modules).replace("{YEAR}", &year.to_string())
}

#[test]
#[ignore = "builds with cargo"]
fn an_old_project_in_a_workspace_with_every_quirk_is_run_and_left_untouched() {
    let sandbox = Sandbox::new();
    let write = |name: &str, text: &str| sandbox.write(&format!("my code/{name}"), text);
    write(
        "Cargo.toml",
        "[workspace]\nmembers = [\"2019\", \"helper\"]\n[profile.release]\noverflow-checks = true\n",
    );
    write(".cargo/config.toml", "[build]\ntarget-dir = \"built\"\n");
    write("helper/Cargo.toml", "[package]\nname = \"helper\"\nversion = \"0.1.0\"\n");
    write("helper/src/lib.rs", "pub const MAX: u8 = 255;\n");
    let more = "helper = { path = \"../helper\" }\n\n[lib]\nname = \"solutions\"\npath = \"code/root.rs\"\n";
    write("2019/Cargo.toml", &manifest(2018, "0.2.2", more));
    write("2019/code/root.rs", &library(2019, [1, 2, 3, 6, 8]));
    for day in [1, 2, 3, 6] {
        write(&format!("2019/code/day{day}.rs"), &fixture(&format!("stock-days/day{day}.rs")));
        write(
            &format!("2019/input/2019/day{day}.txt"),
            &fixture(&format!("stock-days/day{day}.txt")),
        );
    }
    write(
        "2019/code/day8.rs",
        "#[aoc(day8, part1)]\nfn sum(text: &str) -> u8 { helper::MAX + text.len() as u8 }\n",
    );
    let files = || {
        let mut files = files_in(&sandbox.path("my code"));
        files.retain(|path, _| !path.starts_with(sandbox.path("my code/built")));
        files
    };
    let before = files();

    let run =
        |line: &str| Ran::of(sandbox.command(line).current_dir(sandbox.path("my code/2019/code")));
    for day in [1, 2, 3, 6] {
        assert_stock_answers(
            day,
            &run(&format!("-d {day} --solver all --json")).exits(0).explains("cargo-aoc project"),
        );
    }
    run("-d 8 --text x").exits(1).explains("overflow");
    Ran::of(sandbox.command("-y 2019 -d 8 --text x").current_dir(sandbox.path("my code")))
        .explains("overflow");
    run("-d 4").exits(2).explains("the days are 2019: 1-3, 6, 8");
    run("-y 2016 -d 19").exits(0).says("1834903");
    run("gen -d 19").exits(2).explains("-y 2016");
    run("gen -y 2016 -d 19").exits(0);
    assert!(files() == before, "{:?}", files().keys());
}

#[test]
#[ignore = "builds with cargo"]
fn a_projects_december() {
    let sandbox = Sandbox::new();
    let run = |line: &str| Ran::of(&mut sandbox.command(line));
    sandbox.write("Cargo.toml", manifest(2024, "0.3", ""));
    sandbox.write("src/lib.rs", library(2016, 1..=7));
    for day in 1..=7 {
        sandbox.write(&format!("src/day{day}.rs"), fixture(&format!("stock-days/day{day}.rs")));
        sandbox.write(
            &format!("input/2016/day{day}.txt"),
            fixture(&format!("stock-days/day{day}.txt")),
        );
    }
    for day in [1, 2, 3, 4, 6, 7] {
        assert_stock_answers(day, &run(&format!("-d {day} --json")).exits(0));
    }
    run("-d 5").exits(0).says("Part 1 : 2\n").says("Part 2 - from_the_end : 3\n");
    run("--all").exits(0).says("  #.#\n").says("Total");
    run("-d 4 --text 1 -p 1").exits(1).explains("error[solver]");
    run("bench -d 5 --solver bytes --runs 3 -g").exits(0).says("Bytes");
    run("check --solver default --record").exits(0).says("13 recorded");

    // Neither a deleted list of solvers nor a deleted copy of it loses a day.
    fs::remove_dir_all(sandbox.path("target/aoc")).ok();
    let kept = fs::read_dir(sandbox.path("target/advent/projects")).unwrap();
    let mut copies = kept.map(|entry| entry.unwrap().path().join("solvers-v1.json"));
    fs::remove_file(copies.find(|copy| copy.exists()).unwrap()).unwrap();
    run("check --solver default").exits(0).says("13 passed");
    sandbox.write("src/day1.rs", sandbox.read("src/day1.rs").replace("sum()", "product()"));
    run("check --solver default").exits(1).says("expected 12, got -30");

    let tests = "#[test] fn foo() {}\n#[test] fn bar() { panic!() }\n";
    for day in [2, 3] {
        sandbox
            .write(&format!("src/day{day}.rs"), sandbox.read(&format!("src/day{day}.rs")) + tests);
    }
    run("test -d 2 -- foo --test-threads 1").exits(0).says("day2::foo ... ok").says("1 passed");
    run("test").exits(1).says("day2::bar ... FAILED").says("day3::bar ... FAILED");

    run("new -d 19").exits(0);
    run("new -d 19").exits(2).explains("already");
    run("-d 19 --text 5").exits(1).says("FAILED (unsolved)");
    let day19 = |code: &str| sandbox.write("src/day19.rs", code);
    let part = |number, body| {
        format!("#[aoc(day19, part{number})]\nfn solve{number}(text: &str) -> usize {{ {body} }}\n")
    };
    day19(&(part(1, "text.len()") + &part(2, "2")));
    run("-d 19").exits(1).explains("put your input in input");
    run("-d 19 --text 5 --solver all")
        .exits(1)
        .says("Part 1 - builtin : 3")
        .explains("disagree on 2016 day 19, part 1");
    run("judge -d 19 --cases 1").exits(1).says("Wrong").says("Part 1: 3, but yours says 1");
    day19(&part(1, "text.len("));
    run("-d 1").exits(1).explains(&format!("--> src{MAIN_SEPARATOR}day19.rs:2"));
    day19(&(part(1, "std::hint::black_box(solve1(text)) + 1") + &part(2, "text.len()")));
    run("-d 19 --text 5").exits(1).says("FAILED (crash)").says("Part 2 : 1\n");

    let endless = "let f = std::fs::File::create(text).unwrap(); f.lock().unwrap(); loop { std::thread::park() }";
    day19(&part(1, endless));
    // Windows has no way to send Ctrl-C to one program alone.
    if cfg!(unix) {
        interrupting_leaves_no_child(&sandbox);
    }
    aoc_runner_may_come_through_a_helper(&sandbox);
}

fn aoc_runner_may_come_through_a_helper(sandbox: &Sandbox) {
    let own = manifest(2024, "0.3", "");
    sandbox.write("helper/Cargo.toml", own.replace("my-aoc", "helper"));
    sandbox.write("helper/src/lib.rs", "pub use {aoc_runner, aoc_runner_derive};\n");
    let (package, _) = own.split_once("aoc-runner").unwrap();
    sandbox.write("Cargo.toml", format!("{package}helper = {{ path = \"helper\" }}\n"));
    sandbox.write(
        "src/lib.rs",
        "use helper::{aoc_runner, aoc_runner_derive::*};\n\
         #[aoc(day1, part1)]\nfn length(text: &str) -> usize { text.len() }\n\
         aoc_lib! { year = 2016 }\n",
    );
    Ran::of(&mut sandbox.command("-d 1 --text four")).exits(0).says("Part 1 : 4\n");
}

fn interrupting_leaves_no_child(sandbox: &Sandbox) {
    let log = fs::File::create(sandbox.path("log")).unwrap();
    let mut advent =
        sandbox.command("-d 19 --text alive").stdout(Stdio::null()).stderr(log).spawn().unwrap();
    let is_running = |_| {
        thread::sleep(time::Duration::from_millis(50));
        sandbox.read("log").contains("Day 19 - Part 1 is still running")
    };
    let was_seen = (0..2000).any(is_running);
    Ran::of(Command::new("kill").args(["-INT", &advent.id().to_string()])).exits(0);
    assert_eq!((was_seen, advent.wait().unwrap().code()), (true, Some(130)));
    fs::File::open(sandbox.path("alive")).unwrap().try_lock().expect("the solver has ended");
}
