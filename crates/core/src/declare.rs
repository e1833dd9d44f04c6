//! The one declaration in each day's crate.

/// Declares a day, at the end of its `lib.rs`.
///
/// ```text
/// advent_core::day! {
///     year: 2016,
///     day: 19,
///     title: "An Elephant Named Joseph",
///     solvers: [
///         default(parse, part1, part2),
///         Ring(parse, part1_ring, part2_ring),
///     ],
///     examples: cases::EXAMPLES,
///     // The rest are optional.
///     tricky: cases::TRICKY,
///     params: &[&DISK],
///     codes: true,
///     inputs: inputs::INPUTS,
///     picture: picture::draw,
/// }
/// ```
///
/// Each solver lists the functions that carry its `#[aoc_generator]` and `#[aoc]` attributes. A
/// day with parameters lists instead the `fn(&str, &Params)` that its generator calls.
///
/// This defines `DAY`, a [`Day`](crate::Day); the traits that `#[aoc]` implements, in place of
/// `aoc_lib!`; and tests of the examples, the tricky cases and the input generator.
#[macro_export]
macro_rules! day {
    (
        year: $year:tt,
        day: $day:tt,
        title: $title:literal,
        solvers: [$($name:ident($parse:path, $part1:path $(, $part2:path)?)),+ $(,)?],
        $($field:ident: $value:expr),+ $(,)?
    ) => {
        /// This day, for the runner.
        pub static DAY: $crate::Day = {
            let date = $crate::Date { year: $year, day: $day };
            const SOLVERS: &[$crate::Solver] =
                &[$($crate::__day!(solver $name $parse, One $part1 $(, Two $part2)?)),+];
            let mut day = $crate::Day::new(date, $title, SOLVERS);
            $(day.$field = $crate::__day!(field $field $value);)+
            day
        };

        use $crate::private::Factory;
        $($crate::__day!(traits $day $name $($part2)?);)+

        /// Calls the caller's own `forward!` for each solver.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! forward_solvers {
            () => { $(forward! { $year $day $name $($part2)? })+ };
        }

        #[cfg(test)]
        mod declared {
            #[test]
            fn examples() {
                $crate::testing::assert_examples(&super::DAY);
            }

            $($crate::__day!(test $field);)+
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __day {
    (solver $name:ident $parse:path, $($part:ident $solve:path),+) => {
        $crate::Solver::new(
            stringify!($name),
            &[$($crate::Part::$part),+],
            $crate::private::takes_params(&$parse),
            |text, params| {
                let parsed = $crate::private::Generator::generate($parse, text, params)?;
                Ok($crate::private::erase(move |part| {
                    $(if part == $crate::Part::$part {
                        return Ok($solve(&parsed)?.to_string());
                    })+
                    Err($crate::Error::unsolved())
                }))
            },
        )
    };

    (field inputs $value:expr) => { Some($value) };
    (field picture $value:expr) => { Some($value) };
    (field $other:ident $value:expr) => { $value };

    (traits $day:tt $name:ident) => { $crate::__day!(trait $day 1 $name); };
    (traits $day:tt $name:ident $part2:path) => {
        $crate::__day!(trait $day 1 $name);
        $crate::__day!(trait $day 2 $name);
    };
    (trait $day:tt $part:tt default) => {
        $crate::private::paste! {
            $crate::__day!(named [<Day $day Part $part>] [<day $day _part $part>]);
        }
    };
    (trait $day:tt $part:tt $name:ident) => {
        $crate::private::paste! {
            $crate::__day!(
                named [<Day $day Part $part $name:upper>] [<day $day _part $part _ $name:lower>]
            );
        }
    };
    (named $trait:ident $method:ident) => {
        #[doc(hidden)]
        pub trait $trait {
            fn $method(
                input: $crate::private::ArcStr,
            ) -> ::std::result::Result<
                Box<dyn $crate::private::Runner>,
                Box<dyn ::std::error::Error>,
            >;
        }
    };

    (test tricky) => {
        #[test]
        fn tricky_cases() {
            $crate::testing::assert_tricky_cases(&super::DAY);
        }
    };
    (test inputs) => {
        #[test]
        fn generated_inputs() {
            $crate::testing::assert_generated_inputs(&super::DAY);
        }
    };
    (test $other:ident) => {};
}
