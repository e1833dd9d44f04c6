//! Running a day, and the commands that print without side effects.

use crate::sandbox::{Ran, Sandbox, advent};
use serde_json::json;
use snapbox::assert_data_eq;
use std::fs::File;
use std::process::Stdio;

#[test]
fn the_sample_is_answered_in_cargo_aocs_lines_and_named_as_such() {
    assert_data_eq!(
        advent("-d 19").exits(0).stdout,
        "AOC 2016\n\
         Input: the built-in sample. Put your own in inputs/2016/day19.txt\n\
         Day 19 - Part 1 : 1834903\n\tgenerator: [..],\n\trunner: [..]\n\n\
         Day 19 - Part 2 : 1420280\n\tgenerator: [..],\n\trunner: [..]\n\n"
    );
}

#[test]
fn ones_own_input_is_found_from_below_and_ours_comes_before_cargo_aocs() {
    let sandbox = Sandbox::new();
    sandbox.write("deep/down/file", "");
    let from_below =
        || Ran::of(sandbox.command("-y 2016 -d 3 -p 1").current_dir(sandbox.path("deep/down")));
    sandbox.write("input/2016/day03.txt", "3 4 5\n3 4 5\n");
    from_below().exits(0).says("day03.txt").says("Part 1 : 2\n").never_says("sample");
    sandbox.write("inputs/2016/day3.txt", "3 4 5\n");
    from_below().exits(0).says("Part 1 : 1\n");
}

#[test]
fn standard_input_is_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("five", "5");
    let five = File::open(sandbox.path("five")).unwrap();
    Ran::of(sandbox.command("-d day19 -p part2 -i -").stdin(five))
        .says("<stdin>")
        .says("Part 2 : 2\n");
}

#[test]
fn an_input_error_has_a_place_a_caret_and_no_control_characters() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "\r\n  12\x1b[2J\r\n");
    assert_data_eq!(
        sandbox.run("-d 19 -i a.txt").exits(1).stderr,
        snapbox::Data::text(
            "Solvers: advent's own, for 2016\nerror[input]: a.txt:2:5: expected the number of elves\n  |\n2 |   12\\u{1b}[2J \n  |     ^\n"
        )
        .raw()
    );
}

#[test]
fn json_has_a_line_for_each_part_even_when_parsing_fails() {
    let mut lines = advent("-d 19 --text five --json").exits(1).json();
    assert_eq!(lines.len(), 2);
    assert!(lines[0]["generator_ns"].take().is_u64());
    let error =
        json!({"kind": "input", "message": "expected the number of elves", "line": 1, "column": 1});
    let expected = json!({
        "year": 2016, "day": 19, "part": 1, "solver": "default", "input": "<text>", "sample": false,
        "answer": null, "error": error, "generator_ns": null, "runner_ns": 0,
    });
    assert_eq!(lines[0], expected);
}

#[test]
fn solvers_are_named_in_any_case() {
    advent("-d 19 --text 5 --solver RING").exits(0).says("Day 19 - Part 2 - Ring : 2\n");
    advent("-d 19 --text 5 --solver all").says("Part 1 : 3\n").says("Part 1 - Literal : 3\n");
}

#[test]
fn examples_and_parameters() {
    advent("-d 16 --example").exits(0).says("disk=20").says("01100  right");
    advent("-d 16 --text 10000 --param disk=20 -p 1").exits(0).says("Part 1 : 01100\n");
}

#[test]
fn one_failure_does_not_stop_the_table() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2016/day18.txt", "junk");
    sandbox.run("-y 2016 -d 18-19").exits(1).says("FAILED (input)").says("1420280").says("Total");
}

#[test]
fn bad_usage_exits_2_and_says_what_there_is() {
    for (line, hint) in [
        ("-d 26", "2016: 1-25"),
        ("judge -d 19 --cases 4000000000 -- x", "--cases"),
        ("-y 2014", "2016: 1-25"),
        ("-d 19 -i missing.txt", "missing.txt"),
        ("-d 19 --solver nope", "Recurrence"),
        ("-d 16 --param size=3", "disk"),
        ("-d 16 --param disk=x", "disk=x"),
        ("-y 2016 -d 25 -p 2", "no part 2"),
        ("-y 2016 --all --text 5", "one day"),
        ("-d 19 --threads 0", "--threads"),
        ("-d 19 --profile", "needs your code"),
        ("--json gen -d 19", "--json"),
        ("-d 19 --runs 3", "--runs"),
        ("gen -d 19 --size 99999999999999", "too large"),
    ] {
        assert_eq!(advent(line).exits(2).explains(hint).stdout, "", "{line}");
    }
    Ran::of(Sandbox::new().command("-d 17").env("ADVENT_SIMD", "mmx"))
        .exits(1)
        .explains("portable");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly_with_its_verdict() {
    let endless = "show -d 19 --table 1-99999999999";
    for (line, code) in [
        ("-d 19", 0),
        (endless, 0),
        ("bench -d 19 --runs 1", 0),
        ("-d 16 --text 1 --param disk=99999999999 --json", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(Sandbox::new().command(line).stdout(Stdio::from(writer)));
        assert!(ran.exits(code).stderr.lines().all(|line| line.starts_with("Solvers: ")));
    }
}

#[test]
fn bench_takes_flags_on_either_side() {
    let lines = advent("-d 19 --runs 3 bench --json --threads 1 -g").exits(0).json();
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([&line["day"], &line["runs"], &line["threads"]], [19, 3, 1]);
    let [min, median, generator] =
        ["min_ns", "median_ns", "generator_ns"].map(|key| line[key].as_u64().unwrap());
    assert!(0 < generator && 0 < min && min <= median, "{line}");
    assert_eq!(line["backend"], "none");
    advent("bench -d 19 --runs 1").exits(0).never_says("md-5").never_says("back end");
    advent("bench -d 17 --runs 1 --markdown").exits(0).says("|--:|").says("× md-5");
    advent("bench -d 19 --text 0").exits(1).explains("error[input]");
}

#[test]
fn guess_never_shows_the_answer_nor_uses_the_sample() {
    for (guess, code, verdict) in
        [(1410967, 0, "right"), (1410968, 1, "too high"), (-1, 1, "too low")]
    {
        let ran = advent(&format!("guess -d 19 -p 2 --text 3005290 {guess}"));
        assert_eq!(ran.exits(code).never_says("1410967").stdout, format!("{verdict}\n"));
    }
    assert_eq!(advent("guess -y 2016 -d 2 -p 1 --text U 9").exits(1).stdout, "wrong\n");
    advent("guess -d 19 -p 1 1834903").exits(2).explains("your own input");
}

#[test]
fn help_has_examples_and_completions_have_the_commands() {
    for line in ["--help", "judge --help", "submit --help"] {
        advent(line).exits(0).says("Usage: advent").says("\n  advent ").never_says("cargo aoc");
    }
    advent("completions bash").exits(0).says("judge").says("--solver");
}
