//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("ADVENT\n").part1("6"),
    Case::example("A(1x5)BC\n").part1("7"),
    Case::example("(3x3)XYZ\n").part1("9").part2("9"),
    Case::example("A(2x2)BCD(2x2)EFG\n").part1("11"),
    Case::example("(6x1)(1x3)A\n").part1("6"),
    Case::example("X(8x2)(3x3)ABCY\n").part1("18").part2("20"),
    Case::example("(27x12)(20x12)(13x14)(7x10)(1x12)A\n").part2("241920"),
    Case::example("(25x3)(3x3)ABC(2x3)XY(5x2)PQRSTX(18x9)(3x2)TWO(5x7)SEVEN\n").part2("445"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("whitespace counts neither as data nor in a span", "AB (3x2)C D\nE FG\n(1x4) H\n")
        .part1("14")
        .part2("14"),
    Case::tricky(
        "a span may be empty, and a repeat may be zero",
        "Q(16x3)(10x2)(2x5)ABCDEZ(0x9)(3x0)XYZ\n",
    )
    .part1("50")
    .part2("80"),
    Case::tricky_in_part2(
        "the length may pass 63 bits",
        "(44x1500)(35x1500)(26x1500)(17x1500)(9x1500)(1x1500)A\n",
    )
    .part1("66000")
    .part2("11390625000000000000"),
    Case::tricky_in_part2("an inner marker may reach past its outer span", "(6x2)(3x2)ABCDEFGH\n")
        .part1("19")
        .part2("15"),
    Case::tricky_in_part2("a span may have letters before a marker", "(7x2)A(1x3)BC\n")
        .part1("15")
        .part2("9"),
    Case::tricky_in_part2(
        "a span may have letters between its markers and after them",
        "(15x3)(1x2)AB(2x4)CDEF\n",
    )
    .part1("46")
    .part2("37"),
    Case::tricky("the final line break is not data", "(1x2)A\n").part1("2").part2("2"),
    Case::tricky("the numbers in a marker may have several digits", "(10x12)ABCDEFGHIJ\n")
        .part1("120")
        .part2("120"),
    Case::tricky_in_part2(
        "a marker cut by its outer span leaves brackets that are data",
        "(3x2)(1x2)A\n",
    )
    .part1("9")
    .part2("5"),
    Case::tricky_in_part2("a span that rewriting leaves too long gives no answer", "(6x1)(9x2)A\n")
        .part1("6")
        .part2_fails(Kind::NoAnswer),
    Case::tricky_in_part2(
        "no copies of an overflowing span are nothing",
        "(45x0)(1x9999999999999999999999999999999999999999)AB\n",
    )
    .part1("1")
    .part2("1"),
    Case::tricky_in_part2("no copies of an endless span are nothing", "(10x0)(5x2)(5x2)B\n")
        .part1("1")
        .part2("1"),
    Case::tricky_in_part2(
        "any number of copies of nothing are nothing",
        "(6x9999999999999999999999999999999999999999)(1x0)AB\n",
    )
    .part1_fails(Kind::Limit)
    .part2("1"),
    Case::tricky(
        "a length may take all of 128 bits",
        "(1x340282366920938463463374607431768211455)A\n",
    )
    .part1("340282366920938463463374607431768211455")
    .part2("340282366920938463463374607431768211455"),
    Case::tricky(
        "a length beyond 128 bits is a limit",
        "(1x340282366920938463463374607431768211455)AB\n",
    )
    .fails(Kind::Limit),
    Case::tricky("a span past the end of the file is a cut-off paste", "(3x2)AB\n")
        .fails(Kind::Input),
];
