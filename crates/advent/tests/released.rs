//! What earlier releases stored still opens whole. Their day is built in `journey_checkout`.

use crate::mock::{Mock, http};
use crate::sandbox::{Ran, Sandbox, fixture};

/// A sandbox with these files of a year's folder, from the fixtures in `folder`.
fn with_files(folder: &str, names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in names {
        let name = format!("inputs/2016/{name}");
        sandbox.write(&name, fixture(&format!("{folder}/{name}")));
    }
    sandbox
}

#[test]
fn inputs_and_answers_of_version_1_pass_and_are_left_as_they_are() {
    let sandbox = with_files("released", &["answers.toml", "day19.txt", "day20.txt"]);
    for line in ["check -d 19-20 --solver default", "check -d 19-20 --solver default --record"] {
        sandbox.run(line).exits(0).says("2016: 4 passed, 0 failed, 0 skipped\n");
        assert_eq!(
            sandbox.read("inputs/2016/answers.toml"),
            fixture("released/inputs/2016/answers.toml")
        );
    }
}

#[test]
fn guesses_examples_and_puzzles_of_version_1_are_read_whole() {
    let examples = ["examples/day19/1.txt", "examples/day19/1.toml"];
    let others = ["day19.txt", "guesses/day19.toml", "puzzles/day19.html"];
    let sandbox = with_files("released/race-day", &[&examples[..], &others].concat());
    sandbox.run("read -d 19").exits(0).says("Made Up").says("[block 1]\n2\n5\n");
    sandbox.run("-d 19 --example").exits(0).says("Part 1 : 5  right").says("Part 2 : 1  right");

    let site = Mock::replying(http(200, "1000\n"));
    let submit = |answer: &str| {
        let mut command = site.command(&sandbox, &format!("submit -d 19 {answer}"));
        Ran::of(command.env("ADVENT_MOCK_CLOCK", "1798678942")).exits(1)
    };
    submit("99").explains("99 is too low, since 100 was");
    submit("977").explains("the site's wait has");
    assert!(site.traffic().iter().all(|request| request == "input"));
}
