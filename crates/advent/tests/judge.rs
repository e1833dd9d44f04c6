//! `judge`. The program under judgment is this test binary, started again to play a [`student`].

use crate::mistakes::SOLUTIONS;
use crate::sandbox::{Ran, Sandbox};
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

const ROLE: &str = "ADVENT_TEST_ROLE";
const AS_STUDENT: [&str; 4] = ["--exact", "judge::student", "--ignored", "--nocapture"];

#[test]
#[ignore = "not a test: the program that the other tests judge"]
fn student() {
    let Ok(role) = env::var(ROLE) else { return };
    // The test harness takes a further argument as one more name to look for.
    let file = env::args().nth(1 + AS_STUDENT.len());
    let input = || {
        file.as_ref().map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string).unwrap()
    };
    match role.split_once(' ').unwrap_or((&role, "")) {
        (manner @ ("right" | "mistaken"), day) => {
            let (_, solve) = SOLUTIONS.iter().find(|(known, _)| known.to_string() == day).unwrap();
            let [first, second] = solve(&input(), manner == "mistaken");
            println!("\nPart 1: {first}\nPart 2: {second}");
        }
        ("constant", _) => println!("\n7\n7"),
        ("crash", _) => panic!("a crash on purpose"),
        ("flood", _) => while io::stdout().write_all(&[b'y'; 1 << 16]).is_ok() {},
        ("parent", _) => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args(AS_STUDENT).env(ROLE, "child").status().unwrap();
        }
        _ => {
            let sign_of_life = fs::File::create("alive").unwrap();
            sign_of_life.lock().unwrap();
            thread::sleep(Duration::from_secs(60));
        }
    }
    process::exit(0);
}

fn judging(sandbox: &Sandbox, flags: &str, role: &str) -> Command {
    let mut command = sandbox.command(&format!("judge -y 2016 {flags} --"));
    command.arg(env::current_exe().unwrap()).args(AS_STUDENT).env(ROLE, role);
    command
}

fn judge(flags: &str, role: &str) -> Ran {
    Ran::of(&mut judging(&Sandbox::new(), flags, role))
}

#[test]
fn classic_mistakes_are_caught_on_small_inputs() {
    for (day, solve) in SOLUTIONS {
        let (sandbox, flags) = (Sandbox::new(), format!("-d {day} --save failing.txt"));
        let ran = Ran::of(&mut judging(&sandbox, &flags, &format!("mistaken {day}")));
        ran.exits(1).says("Your program is wrong").says("but yours says").says("seed 2016");
        let input = sandbox.read("failing.txt");
        assert!(input.lines().count() <= 6, "day {day}:\n{input}");
        assert_ne!(solve(&input, true), solve(&input, false), "day {day}:\n{input}");
    }
}

#[test]
fn their_correct_versions_pass() {
    for (day, _) in SOLUTIONS {
        judge(&format!("-d {day} --cases 12"), &format!("right {day}")).exits(0).says("Right on");
    }
}

#[test]
fn a_tricky_case_names_its_rule() {
    judge("-d 20", "mistaken 20").exits(1).says("The rule at stake");
}

#[test]
fn only_wild_blames_a_program_that_is_right_for_real_inputs() {
    judge("-d 18 --wild", "right 18").exits(1);
}

#[test]
fn the_input_can_be_a_file_and_one_part_is_the_last_line() {
    Ran::of(judging(&Sandbox::new(), "-d 19 -p 2 --cases 1", "right 19").arg("{}")).exits(0);
    judge("-d 19 -p 1 --cases 9", "right 19").exits(1).says("last word of a line");
}

#[test]
fn each_way_to_misbehave_is_named() {
    judge("-d 19", "constant").exits(1).says("ignores its input");
    judge("-d 19", "crash").exits(1).says("crashed").says("a crash on purpose");
    judge("-d 19", "flood").exits(1).says("floods");
}

#[test]
fn a_time_out_ends_the_programs_children_too() {
    let sandbox = Sandbox::new();
    Ran::of(&mut judging(&sandbox, "-d 19 --timeout 2", "parent")).exits(1).says("timed out");
    let sign_of_life = fs::File::open(sandbox.path("alive")).unwrap();
    let is_free = |_| {
        thread::sleep(Duration::from_millis(10));
        sign_of_life.try_lock().is_ok()
    };
    assert!((0..500).any(is_free), "the child still runs");
}

#[test]
fn no_shell_is_involved_and_no_file_is_replaced() {
    let sandbox = Sandbox::new();
    Ran::of(sandbox.command("judge -d 19 --").arg("echo 1 > made")).exits(2).says("cannot run");
    sandbox.write("mine.txt", "mine");
    Ran::of(&mut judging(&sandbox, "-d 19 --save mine.txt", "constant")).exits(2).says("exists");
    assert!(!sandbox.path("made").exists() && sandbox.read("mine.txt") == "mine");
}
