//! `check`, and recording answers.

use crate::sandbox::{Sandbox, advent};

fn with_recorded_answers() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("friend/day19.txt", "5\n");
    sandbox.run("check friend --record --solver default").exits(0).says("2 recorded");
    sandbox
}

#[test]
fn the_embedded_samples_have_their_recorded_answers() {
    advent("check -y 2016 --solver default")
        .exits(0)
        .says("samples of 2016: 49 passed, 0 failed, 0 skipped");
}

#[test]
fn a_changed_answer_fails_and_is_kept_until_forced() {
    let sandbox = with_recorded_answers();
    let recorded = sandbox.read("friend/answers.toml");
    assert!(recorded.starts_with("version = 1\n"), "{recorded}");
    sandbox.run("check friend --solver ring").exits(0).says("2 passed, 0 failed, 0 skipped");

    let changed = recorded.replace("part1 = \"3\"", "part1 = \"4\"");
    sandbox.write("friend/answers.toml", &changed);
    sandbox.run("check friend").exits(1).says("expected 4, got 3");
    sandbox.run("check friend --record").exits(1);
    assert_eq!(sandbox.read("friend/answers.toml"), changed);
    sandbox.run("check friend --record --force --solver default").exits(0).says("from 4 to 3");
    assert_eq!(sandbox.read("friend/answers.toml"), recorded);
}

#[test]
fn a_replaced_input_is_told_from_a_regression() {
    let sandbox = with_recorded_answers();
    sandbox.write("friend/day19.txt", "\u{feff}5\r\n\r\n");
    sandbox.run("check friend --solver default").exits(0);
    sandbox.write("friend/day19.txt", "6\n");
    sandbox.run("check friend --record").exits(1).says("replaced").never_says("expected");
    sandbox.run("check friend --record --force -p 1 --solver default").exits(0);
    sandbox.run("check friend --solver default").exits(0).says("1 passed, 0 failed, 1 skipped");
}

#[test]
fn checking_nothing_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("friend/notes.txt", "");
    sandbox.run("check friend").exits(1).says("nothing was checked");
    sandbox.write("friend/day19.txt", "5");
    sandbox.run("check friend").exits(1).says("0 passed, 0 failed, 2 skipped");
    sandbox.run("check stranger").exits(2).says("stranger");
}

#[test]
fn ones_own_inputs_are_checked_beside_the_samples() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2016/day19.txt", "5");
    sandbox
        .run("check -d 19 --record --solver default")
        .exits(0)
        .says("4 passed, 0 failed, 0 skipped, 2 recorded");
    sandbox.run("check -d 19 --solver default").exits(0).says("6 passed");
}

#[test]
fn a_newer_format_is_left_alone() {
    let sandbox = with_recorded_answers();
    sandbox.write("friend/answers.toml", "version = 2\n");
    sandbox.run("check friend --record --force").exits(1).says("version");
    assert_eq!(sandbox.read("friend/answers.toml"), "version = 2\n");
}

#[test]
fn only_the_default_solvers_answers_are_recorded() {
    let sandbox = Sandbox::new();
    sandbox.write("friend/day19.txt", "5");
    sandbox.run("check friend --record --solver ring").exits(1).says("2 skipped");
    assert!(!sandbox.path("friend/answers.toml").exists());
}

#[test]
fn answers_written_by_hand_gain_a_hash_and_an_empty_folder_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("friend/day19.txt", "5");
    sandbox.write("friend/answers.toml", "[day19]\npart1 = 3\npart2 = 2\n");
    sandbox.run("check friend --record --solver default").exits(0).says("2 passed");
    assert!(sandbox.read("friend/answers.toml").contains("input = \"md5:"));
    sandbox.write("empty/notes.txt", "");
    sandbox.run("check friend empty --solver default").exits(1).says("no dayN.txt");
}
