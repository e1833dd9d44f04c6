//! Finding the user's input in their own layout, and noticing their slips.

use crate::sandbox::{Ran, Sandbox, advent};
use advent_core::Style;
use advent_runner::DAYS;
use std::fs::File;

/// An input of real size that is not the sample.
fn input(day: u8, seed: u64) -> String {
    let day = DAYS.iter().find(|known| (known.date.year, known.date.day) == (2016, day)).unwrap();
    let inputs = day.inputs.unwrap();
    inputs.make(seed, inputs.real_size, Style::Plain)
}

/// The name of the input that a run of one part used.
fn used(ran: Ran) -> String {
    ran.json()[0]["input"].as_str().unwrap().replace('\\', "/")
}

#[test]
fn each_layout_is_found_among_examples_outputs_and_code() {
    let own = input(7, 1);
    for path in [
        "day07/input.txt",
        "Day7/input",
        "07/input.txt",
        "days/07/input",
        "day 07/input.txt",
        "dec07/input.txt",
        "src/main/day7/input.txt",
        "day7/input7.txt",
        "day7/7.txt",
        "Day7/day7-input.txt",
        "day7.txt",
        "input/day07.txt",
        "src/day07.txt",
        "inputs/07.txt",
        "7.in",
        "data/input7",
        "day7_input.txt",
        "Inputs/Day07.txt",
        "2016/07/input",
    ] {
        let sandbox = Sandbox::new();
        let folder = path.rsplit_once('/').map_or(".", |(folder, _)| folder);
        sandbox.write(path, &own);
        sandbox.write(&format!("{folder}/day7-small.txt"), "abba[mnop]qrst\n");
        sandbox.write(&format!("{folder}/day7.out"), "105\n258\n");
        sandbox.write(&format!("{folder}/day7.py"), "print(open('input').read())\n".repeat(5000));
        for other in ["2017/day07.txt", "target/day7.txt", ".old/day7.txt", "day17.txt"] {
            sandbox.write(other, input(7, 2));
        }
        assert_eq!(used(sandbox.run("-d 7 -p 1 --json").exits(0).never_says("note")), path);
    }
}

#[test]
fn every_day_finds_its_input_and_no_other_days() {
    let (right, shifted) = (Sandbox::new(), Sandbox::new());
    // Days 5 and 14 are slow, and have the very inputs of day 17.
    let days = (1..=25).filter(|day| ![5, 14].contains(day));
    for day in days.clone() {
        let text = if day == 19 { "3005290".into() } else { input(day, 1) };
        right.write(&format!("{day}/input"), &text);
        shifted.write(&format!("{}/input", day % 25 + 1), &text);
    }
    for day in days {
        let line = format!("-d {day} -p 1 --json");
        assert_eq!(used(right.run(&line).never_says("note")), format!("{day}/input"));
        assert_eq!(used(shifted.run(&line)), "<sample>", "day {day}");
    }
}

#[test]
fn an_answer_or_an_example_of_one_word_is_not_taken() {
    let sandbox = Sandbox::new();
    sandbox.write("day16/output.txt", input(16, 1));
    sandbox.write("day17/a.txt", "ihgpwlah");
    sandbox.write("day19/part1.txt", "1834903");
    for (day, file) in [(16, "output.txt"), (17, "a.txt"), (19, "part1.txt")] {
        sandbox.run(&format!("-d {day}")).exits(0).says("sample").says("passed over").says(file);
    }
}

#[test]
fn copies_are_one_input_and_different_texts_are_none() {
    let sandbox = Sandbox::new();
    sandbox.write("day19/input", "3005290\n");
    sandbox.write("rust/19.txt", "3005290\r\n");
    sandbox.run("-d 19").exits(0).says("1816277");
    sandbox.write("friend/19.txt", "3001330\n");
    sandbox.run("-d 19").exits(1).says("friend").says("-i").never_says("1816277");
    sandbox.write("inputs/2016/day19.txt", "5");
    sandbox.run("-d 19").exits(0).says("Part 1 : 3\n").never_says("friend");
}

#[test]
fn the_current_folders_name_counts_for_the_day_and_the_year() {
    let sandbox = Sandbox::new();
    let run_in = |folder: &str| {
        sandbox.write(&format!("{folder}/input.txt"), "3005290");
        used(Ran::of(sandbox.command("-d 19 --json").current_dir(sandbox.path(folder))))
    };
    assert_eq!(run_in("2016/day19"), "input.txt");
    assert_eq!(run_in("2017/day19"), "<sample>");
    assert_eq!(run_in("inputs/samples/day19"), "<sample>");
}

#[test]
fn every_command_finds_the_same_file() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/19/elves", "3005290\n");
    for line in ["-d 18-19", "bench -d 19 --runs 1", "show -d 19", "guess -d 19 -p 1 1816277"] {
        sandbox.run(line).exits(0).says("elves");
    }
    sandbox.run("check -d 19 --solver default --record").exits(0).says("2 recorded");
    assert!(sandbox.read("inputs/2016/answers.toml").contains("1816277"));
    sandbox.run("check mine --solver default --record").exits(0).says("2 recorded");
    sandbox.write("mine/19/elves", "3001330\n");
    sandbox.run("check mine --solver default").exits(1).says("replaced");
}

#[cfg(unix)]
#[test]
fn the_search_survives_a_loop_and_gives_up_on_a_crowd_unless_it_is_not_needed() {
    let sandbox = Sandbox::new();
    sandbox.write("crowd/0", "");
    std::os::unix::fs::symlink("..", sandbox.path("crowd/day19")).unwrap();
    sandbox.run("-d 19").exits(0).says("sample").never_says("note");
    for name in 1..21_000 {
        std::fs::hard_link(sandbox.path("crowd/0"), sandbox.path(&format!("crowd/x{name}")))
            .unwrap();
    }
    sandbox.run("-d 19").exits(0).says("sample").says("gave up");
    sandbox.write("input/2016/day19.txt", "5");
    sandbox.run("-d 19").exits(0).never_says("gave up");
}

#[test]
fn standard_input_that_is_not_read_gets_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("five", "5");
    let redirected =
        |line| Ran::of(sandbox.command(line).stdin(File::open(sandbox.path("five")).unwrap()));
    redirected("-d 19 --json").exits(0).says("-i -").says("1834903").json();
    redirected("-d 19 -i -").exits(0).never_says("note");
    let (reader, _writer) = std::io::pipe().unwrap();
    Ran::of(sandbox.command("-d 19").stdin(reader)).exits(0).says("-i -");
}

#[test]
fn another_days_file_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "3005290");
    sandbox.run("-y 2016 -i a.txt").exits(1).says("like an input of day 19").says("-d");
    sandbox.write("a.txt", input(23, 1));
    sandbox.run("-d 12 -i a.txt").says("like an input of day 23,");
    advent("-d 13 --text 3005290").never_says("note");
}

#[test]
fn a_file_with_no_flag_is_told_its_flag() {
    advent("-d 1 input.txt").exits(2).says("`-i input.txt`");
    advent("bench -d 1 input.txt").exits(2).says("`-i input.txt`");
    advent("chek").exits(2).never_says("-i chek");
}

#[test]
fn punctuation_that_was_hashed_is_shown() {
    for line in ["-d 5 --param zeros=1", "-d 14 -p 1", "-d 17", "guess -d 17 -p 2 1"] {
        advent(&format!("{line} --text hijkl.")).says("hijkl. would be hashed");
    }
    advent("-d 14 -p 1 --text \"abc\"").exits(0).says("\"abc\"");
}

#[test]
fn other_slips_get_a_note_and_keep_their_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("twice", input(3, 1).repeat(2));
    sandbox.run("-d 3 -i twice --json").exits(0).says("same text twice").json();
    sandbox.write("reply", "400 Bad Request\n");
    sandbox.run("-d 9 -i reply").exits(0).says("no marker").says("Part 1 : 13\n");

    sandbox.write("inputs/2016/day2.txt", "U\n");
    sandbox.write("inputs/2016/day02.txt", "U\r\n");
    sandbox.run("-d 2").exits(0).never_says("note");
    sandbox.write("inputs/2016/day02.txt", "D\n");
    sandbox.run("-d 2").exits(0).says("was used, and not").says("day02.txt").says("Part 1 : 2\n");
}

#[test]
fn file_names_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write("[a](b)", "5");
    sandbox.run("bench -d 19 --runs 1 --markdown -i [a](b)").exits(0).says(r"\[a\](b)");
    if cfg!(unix) {
        sandbox.run("show -d 19 --svg \x1b[2J.svg").exits(0).says(r"\u{1b}[2J.svg");
    }
}
