//! `show`. That a route is as long as its answer is tested in the day's crate.

use crate::sandbox::{Sandbox, advent};
use itertools::Itertools;

const DRAWN: [u8; 7] = [1, 8, 11, 13, 19, 22, 24];

#[test]
fn every_picture_fits_80_columns_and_states_the_answers() {
    for day in DRAWN {
        let mut shown = advent(&format!("show -y 2016 -d {day}")).exits(0);
        assert!(shown.stdout.lines().all(|line| line.chars().count() <= 80), "{}", shown.stdout);
        for part in advent(&format!("-y 2016 -d {day} --json")).json() {
            shown = shown.says(part["answer"].as_str().unwrap());
        }
    }
}

#[test]
fn a_small_circle_says_who_takes_from_whom() {
    advent("show -d 19 --example -p 2")
        .exits(0)
        .says("[2]")
        .says("1 takes from 3")
        .says("2 takes from 4");
}

#[test]
fn an_svg_is_written_but_replaces_nothing_unasked() {
    let sandbox = Sandbox::new();
    sandbox.write("taken.svg", "mine");
    sandbox.run("show -d 19 --svg taken.svg").exits(2).explains("--force");
    assert_eq!(sandbox.read("taken.svg"), "mine");
    sandbox.run("show -d 19 --text 5 -p 1 --svg taken.svg --force").exits(0);
    let svg = sandbox.read("taken.svg");
    assert!(svg.starts_with("<svg") && svg.matches("marker-end").count() == 4, "{svg}");
}

#[test]
fn the_table_lists_the_winners() {
    let table = advent("show -d 19 -p 2 --table 1-10").exits(0).stdout;
    let winners = table.lines().skip(1).flat_map(|row| row.split_whitespace().nth(1)).join(" ");
    assert_eq!(winners, "1 1 3 1 2 3 5 7 9 1");
}

#[test]
fn other_days_say_which_can_be_drawn() {
    advent("show -y 2016 -d 2").exits(2).explains(&DRAWN.iter().join(", "));
}
