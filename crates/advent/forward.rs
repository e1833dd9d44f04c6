//! What the stock cargo-aoc needs: every solver registered in the root library, under one year.
//!
//! `aoc_lib!` writes one list of solvers for the whole workspace, so only this library may call
//! it. Each function here hands the text to the `#[aoc]` of the same name in the day's crate. It
//! parses again on every call, so that the stock benchmark cannot time a remembered search.

/// Defines `DAYS` from the days' crates, and forwards their solvers.
macro_rules! days {
    ($($day:ident,)+) => {
        /// Every day of every year.
        pub static DAYS: &[&advent_core::Day] = &[$(&::$day::DAY),+];

        $(mod $day {
            #[allow(unused_imports, reason = "only 2016 is forwarded")]
            use ::$day as solvers;
            ::$day::forward_solvers!();
        })+
    };
}

/// Called by a day's `forward_solvers!` with the year, the day, a name and part 2 if any.
macro_rules! forward {
    (2016 $day:tt $name:ident) => { forward! { part 1 $day $name } };
    (2016 $day:tt $name:ident $part2:path) => {
        forward! { part 1 $day $name }
        forward! { part 2 $day $name }
    };
    (part $part:tt $day:tt default) => {
        ::pastey::paste! {
            forward! { fn [<Day $day Part $part>] [<day $day _part $part>] [<day $day>] [<part $part>] }
        }
    };
    (part $part:tt $day:tt $name:ident) => {
        ::pastey::paste! {
            forward! {
                fn [<Day $day Part $part $name:upper>] [<day $day _part $part _ $name:lower>]
                [<day $day>] [<part $part>] $name
            }
        }
    };
    (fn $trait:ident $method:ident $($attribute:ident)+) => {
        #[::aoc_runner_derive::aoc($($attribute),+)]
        fn $method(text: &str) -> Result<Box<dyn std::fmt::Display>, Box<dyn std::error::Error>> {
            let text = aoc_runner::ArcStr::from(&advent_core::decode(text.as_bytes())?);
            <advent_core::private::Factory as solvers::$trait>::$method(text)?.try_run()
        }
    };
    ($other_year:literal $($solver:tt)+) => {};
}
