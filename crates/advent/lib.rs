//! The list of days. `cargo aoc new` adds to it.

#[macro_use]
mod forward;

days! {
    advent_2016_day19,
}

aoc_runner_derive::aoc_lib! { year = 2016 }
