//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[Case::example("abc\n").part1("18f47a30").part2("05ace8e3")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "a hash with more than five zeros is a hit too, and a password may start with 0",
        "zjzawaok\n",
    )
    .part1("0215e390")
    .part2("25c4a41d"),
    Case::tricky_in_part2("a slot keeps the first character that is written to it", "ltrfnpsf\n")
        .part1("0d61266a")
        .part2("616e016f"),
    Case::tricky(
        "an ID and its index may pass 55 bytes, and then need a second MD5 block",
        "doordoordoordoordoordoordoordoordoordoordoordoordoor\n",
    )
    .part1("a2f51921")
    .part2("a6a525fe"),
    Case::tricky(
        "an ID may be longer than an MD5 block",
        "gategategategategategategategategategategategategategategategategategate\n",
    )
    .part1("75949da5")
    .part2("a26f4adc"),
    Case::tricky_in_part2("one digit cannot name a 17th slot", "abc\n")
        .with_params(&[("zeros", "1"), ("length", "17")])
        .part2_fails(Kind::NoAnswer),
    Case::tricky("a hit needs two digits after its zeros", "abc\n")
        .with_params(&[("zeros", "31")])
        .fails(Kind::Limit),
    Case::tricky("an ID is one word", "abc def\n").fails(Kind::Input),
];
