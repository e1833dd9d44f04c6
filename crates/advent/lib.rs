//! The list of days. `cargo aoc new` adds to it.

#[macro_use]
mod forward;

days! {
    advent_2016_day02,
    advent_2016_day03,
    advent_2016_day04,
    advent_2016_day05,
    advent_2016_day06,
    advent_2016_day07,
    advent_2016_day14,
    advent_2016_day16,
    advent_2016_day17,
    advent_2016_day18,
    advent_2016_day19,
    advent_2016_day20,
}

aoc_runner_derive::aoc_lib! { year = 2016 }
