//! The days that are built into `advent`. Days that are added to a checkout are not among them.

#[macro_use]
mod forward;

days! {
    advent_2016_day01,
    advent_2016_day02,
    advent_2016_day03,
    advent_2016_day04,
    advent_2016_day05,
    advent_2016_day06,
    advent_2016_day07,
    advent_2016_day08,
    advent_2016_day09,
    advent_2016_day10,
    advent_2016_day11,
    advent_2016_day12,
    advent_2016_day13,
    advent_2016_day14,
    advent_2016_day15,
    advent_2016_day16,
    advent_2016_day17,
    advent_2016_day18,
    advent_2016_day19,
    advent_2016_day20,
    advent_2016_day21,
    advent_2016_day22,
    advent_2016_day23,
    advent_2016_day24,
    advent_2016_day25,
}

aoc_runner_derive::aoc_lib! { year = 2016 }
