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

/// Called by a day's `forward_solvers!` with the year, the names that aoc-runner gives one part of
/// a solver, and the arguments of its attribute.
macro_rules! forward {
    (2016 $trait:ident $method:ident $($attribute:ident)+) => {
        #[::aoc_runner_derive::aoc($($attribute),+)]
        fn $method(text: &str) -> Result<Box<dyn std::fmt::Display>, Box<dyn std::error::Error>> {
            let text = aoc_runner::ArcStr::from(&advent_core::decode(text.as_bytes())?);
            <advent_core::macro_support::Factory as solvers::$trait>::$method(text)?.try_run()
        }
    };
    ($other_year:literal $($solver:tt)+) => {};
}
