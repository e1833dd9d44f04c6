//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("abc\n").part1("22728").part2("22551"),
    Case::example("abc\n").with_params(&[("key", "1")]).part1("39").part2("10"),
    Case::example("abc\n").with_params(&[("key", "2")]).part1("92"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("a hash's own run of five does not confirm its triple", "mspdeuoq\n")
        .part1("19883"),
    Case::tricky("only a hash's first triple counts", "fuxjdxkx\n").part1("26542"),
    Case::tricky("keys are not confirmed in the order of their indexes", "qdyfqmlp\n")
        .part1("17858")
        .part2("36784"),
    Case::tricky(
        "any run of five confirms, though only a hash's first triple counts",
        "kxvgdxos\n",
    )
    .part1("13189")
    .part2("30370"),
    Case::tricky("the 1000th hash after a triple can still confirm it", "lhusgonw\n")
        .part1("15713")
        .part2("21417"),
    Case::tricky("the 1001st hash after a triple is too late to confirm it", "ngmofocn\n")
        .part1("10117")
        .part2("31661"),
    Case::tricky("a run of five counts even after another digit's triple", "salt22\n")
        .part1("12688")
        .part2("27975"),
    Case::tricky(
        "a salt and its index may pass 55 bytes, and then need a second MD5 block",
        "padpadpadpadpadpadpadpadpadpadpadpadpadpadpadpadpads\n",
    )
    .part1("36494")
    .part2("7148"),
    Case::tricky_in_part2("only part 2 is stretched", "abc\n")
        .with_params(&[("stretch", "18446744073709551615")])
        .part1("22728")
        .part2_fails(Kind::Limit),
    Case::tricky("a salt is one word", "abc def\n").fails(Kind::Input),
];
