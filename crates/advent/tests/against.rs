//! `judge` outside 2016: two solvers on the user's own input, or one that crashes.

use crate::project::Project;
use crate::sandbox::{Ran, Sandbox, files_in};
use crate::student::command_line;
use itertools::Itertools;

/// The sum of the numbers in [`repository`]'s input.
const SECRET: &str = "62475";

/// A repository of 2023 in `folder`, whose day 1 is a student in this role.
fn repository(sandbox: &Sandbox, folder: &str, role: &str) {
    let keys = format!("run = '''{}'''\ninput = 'in.txt'\nstdin = true", command_line(role));
    sandbox.write(&format!("{folder}/advent.toml"), format!("version = 1\nyear = 2023\n{keys}\n"));
    sandbox.write(&format!("{folder}/in.txt"), (1225..1275).join("\n") + "\n");
}

fn judge(sandbox: &Sandbox, flags: &str, against: &[&str]) -> Ran {
    let mut command = sandbox.command(&format!("judge -d 1 {flags}"));
    command.args(against.iter().flat_map(|&against| ["--against", against]));
    Ran::of(command.current_dir(sandbox.path("mine"))).never_says(SECRET)
}

#[test]
fn a_folder_is_the_other_side_and_no_file_of_either_changes() {
    let sandbox = Sandbox::new();
    repository(&sandbox, "mine", "sum skipping 1250");
    repository(&sandbox, "friend", "sum");
    let files = || ["mine", "friend"].map(|folder| files_in(&sandbox.path(folder)));
    let before = files();

    let ran = judge(&sandbox, "--save ../small.txt", &["../friend"]).exits(1);
    ran.says("Yours says 0, and `../friend` says 1250")
        .says("example -y 2023 -d 1 -i ../small.txt");
    assert_eq!(sandbox.read("small.txt"), "1250\n");
    let record = &judge(&sandbox, "--json", &["../friend"]).exits(1).json()[0];
    assert_eq!((&record["verdict"], &record["input"]), (&"wrong".into(), &"1250\n".into()));
    assert_eq!(
        record["parts"],
        serde_json::json!([{"part": 1, "expected": "1250", "answer": "0"}])
    );

    judge(&sandbox, "--save in.txt --force", &["../friend"]).exits(2);
    judge(&sandbox, "", &["."]).exits(2).explains("your own workspace");
    judge(&sandbox, "", &["brute"]).exits(2).explains("no solver `brute`");
    assert_eq!(files(), before);
}

#[test]
fn a_command_is_the_other_side_and_its_output_is_never_shown() {
    let sandbox = Sandbox::new();
    repository(&sandbox, "mine", "sum");
    let against = |role| judge(&sandbox, "", &[&command_line(role)]);
    against("sum").exits(0).says("They agree");
    against("sum skipping 1250").exits(1).says("Either may be wrong");
    against("sum amid noise").exits(1).explains("none that can be read");
    against("sum asserting").exits(1).explains("answers no piece").explains("student.rs");
    against("constant").exits(1).says("The input is ignored");
    judge(&sandbox, r"-p 1 --answer total=(\d+)", &[&command_line("sum amid noise")]).exits(0);
}

#[test]
fn a_brute_force_that_never_ends_is_given_pieces() {
    let sandbox = Sandbox::new();
    repository(&sandbox, "mine", "sum skipping 1226");
    let ran = judge(&sandbox, "-p 1 --timeout 2", &[&command_line("sum of-at-most 9")]).exits(1);
    ran.says("this piece of your input").says("says 1226");
}

#[test]
fn in_a_project_the_other_solver_is_the_default_and_with_none_an_overflow_is_shrunk() {
    let numbers = "text.lines().map(|line| line.parse::<u32>().unwrap())";
    let bodies = [".filter(|&n| n != 1250).sum::<u32>()", ".product::<u32>()", ".count()"];
    let bodies = bodies.map(|rest| format!("{numbers}{rest}"));
    let project = Project::with(&[&[&bodies[0]], &[&bodies[1]], &[&bodies[2]]]);
    let brute = format!(
        "#[aoc_runner_derive::aoc(day1, part1, Brute)]\n\
         fn brute(text: &str) -> u32 {{ {numbers}.sum() }}\n"
    );
    project.0.write("src/days.rs", project.0.read("src/days.rs") + &brute);
    for day in 1..=3 {
        project.0.write(&format!("input/2023/day{day}.txt"), (1225..1275).join("\n"));
    }
    for line in ["judge -d 1", "judge -d 1 --against brute"] {
        project.run(line).exits(1).says("says 1250").never_says(SECRET);
    }
    project.run("judge -d 2").exits(1).says("(4 lines").says("with overflow");
    project.run("judge -d 3").exits(0).says("No crash").says("--against");
}

#[cfg(unix)]
#[test]
fn an_interrupt_shows_the_smallest_input_so_far() {
    use std::process::{Command, Stdio};

    let sandbox = Sandbox::new();
    repository(&sandbox, "mine", "sum skipping 1250");
    let mut command = sandbox.command("judge -d 1 --threads 1 --against");
    command.arg(command_line("sum of-at-least 20")).current_dir(sandbox.path("mine"));
    let command = crate::student::with_folder(&mut command, &sandbox);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(crate::sandbox::soon(|| sandbox.path("alive").exists()));
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap();

    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains("(25 lines") && said.contains("smallest so far"), "{said}");
    assert_eq!(output.status.code(), Some(130));
}
