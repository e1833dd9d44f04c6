//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Input, Limit, NoAnswer};

pub(crate) const EXAMPLES: &[Case] = &[Case::example(
    "rect 3x2\nrotate column x=1 by 1\nrotate row y=0 by 4\nrotate column x=1 by 1\n",
)
.with_params(&[("width", "7"), ("height", "3")])
.part1("6")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "a shift of the screen's size or more wraps round",
        "rect 3x2\nrotate row y=0 by 151\nrotate column x=1 by 14\nrotate row y=1 by 50\nrect 4x3\n",
    )
    .part1("13"),
    Case::tricky("all 300 pixels may be lit", "rect 50x6\nrotate row y=5 by 49\nrotate column x=49 by 5\n")
        .part1("300")
        .part2_fails(NoAnswer),
    Case::tricky_in_part2("Y fills all five columns, and touches the next letter", include_str!("cases/letters-l-to-z.txt"))
        .part1("109")
        .part2("YLOPRSUZYY"),
    Case::tricky("rows are numbered from 0 to 5", "rect 2x2\nrotate row y=6 by 1\n").fails(Input),
    Case::tricky("columns are numbered from 0 to 49", "rotate column x=50 by 1\n").fails(Input),
    Case::tricky("a rectangle fits on the screen", "rect 1x7\n").fails(Input),
    Case::tricky("a rectangle leaves lit pixels lit", "rect 2x2\nrect 3x1\n").part1("5"),
    Case::tricky("a row turns right, and wraps round", "rect 3x1\nrotate row y=0 by 48\nrect 2x1\n").part1("4"),
    Case::tricky("a column turns down, and wraps round", "rect 1x3\nrotate column x=0 by 4\nrect 1x2\n").part1("4"),
    Case::tricky("a narrower screen shows fewer letters", "rect 4x1\nrotate column x=1 by 5\nrotate column x=2 by 5\nrotate column x=3 by 5\nrect 1x6\n")
        .with_params(&[("width", "5")])
        .part2("L"),
    Case::tricky("the screen's size is limited", "rect 1x1\n")
        .with_params(&[("width", "18446744073709551615")])
        .fails(Limit),
];
