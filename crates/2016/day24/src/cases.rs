//! Inputs with known results.

use advent_core::Case;
use advent_core::Kind::{Input, NoAnswer};

pub(crate) const EXAMPLES: &[Case] = &[Case::example(
    "\
###########
#0.1.....2#
#.#######.#
#4.......3#
###########
",
)
.part1("14")
.part2("20")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("with only a 0 there is nothing to visit", "#####\n#.0.#\n#####\n")
        .part1("0")
        .part2("0"),
    Case::tricky("a digit that is sealed off cannot be visited", "#######\n#0.1#2#\n#######\n")
        .fails(NoAnswer),
    Case::tricky(
        "there may be ten digits, and a route may pass over them",
        "\
#############
#9.1.#.0..4.#
#.##.#.##.#.#
#3...7..2.#8#
#.####.##...#
#5.......#.6#
#############
",
    )
    .part1("26")
    .part2("36"),
    Case::tricky("digits need not be consecutive", "#########\n#7..0..3#\n#########\n")
        .part1("9")
        .part2("12"),
    Case::tricky("the map's edge is a wall, and does not wrap round", "0#1\n...\n")
        .part1("4")
        .part2("8"),
    Case::tricky(
        "a route may pass over a digit",
        "#################\n#0.1.2.3.4.5.6.7#\n#################\n",
    )
    .with_rule_for_part2("the route ends back at 0, and may pass over a digit")
    .part1("14")
    .part2("28"),
    Case::tricky(
        "the robot starts at 0, wherever that is",
        "###################\n#1.0...2.3.4.5.6.7#\n###################\n",
    )
    .part1("18")
    .part2("32"),
    Case::tricky(
        "the nearest digit is not always the best one to visit next",
        "\
#######################
#1...0.2.3.4.5.6.7....#
#######################
",
    )
    .part1("20")
    .part2("32"),
    Case::tricky(
        "any order of digits is allowed",
        "#########\n#1.0.2.3#\n#.#.#.#.#\n#4.5.6.7#\n#########\n",
    )
    .with_rule_for_part2("the best order for a round trip need not be that of part 1")
    .part1("14")
    .part2("16"),
    Case::tricky("each digit is on the map once at most", "0.1.1\n").fails(Input),
    Case::tricky("the map has a 0", "#1.2#\n").fails(Input),
];
