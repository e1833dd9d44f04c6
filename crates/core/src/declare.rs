//! The one declaration in each day's crate.

/// Declares a day, in its `lib.rs`.
///
/// What runs is whatever carries `#[aoc]` and `#[aoc_generator]` in the crate. This adds what
/// those cannot say. Only the year and the day are required.
///
/// ```text
/// advent_core::day! {
///     year: 2016,
///     day: 16,
///     title: "Dragon Checksum",
///     examples: cases::EXAMPLES,
///     tricky: cases::TRICKY,
///     params: &[&DISK],
///     parse_with: parse_with,
///     codes: true,
///     inputs: inputs::INPUTS,
///     picture: picture::draw,
/// }
/// ```
///
/// `parse_with` names a `fn(&str, &Params)` that runs in place of the unnamed generator. The other
/// fields are those of [`Day`](crate::Day).
///
/// Attributes that another macro writes cannot be seen. Such a solver is listed by hand, as its
/// generator and then its parts, all returning `Result<_, Error>`:
/// `solvers: [default(parse, part1, part2), Ring(parse, part1_ring, part2_ring)]`. An entry is
/// ignored if the attributes of all its parts can be seen.
///
/// This defines `DAY`, a [`Day`](crate::Day); the traits that `#[aoc]` implements, in place of
/// `aoc_lib!`; and tests of the examples, the tricky cases and the input generator.
#[macro_export]
macro_rules! day {
    ($($fields:tt)*) => {
        $crate::macro_support::declare_day! { $crate [] $($fields)* }
    };
}
