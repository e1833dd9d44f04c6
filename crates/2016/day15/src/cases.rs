//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[Case::example(
    "Disc #1 has 5 positions; at time=0, it is at position 4.\n\
         Disc #2 has 2 positions; at time=0, it is at position 1.\n",
)
.part1("5")];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("sizes may share factors", "Disc #1 has 4 positions; at time=0, it is at position 1.\n\
         Disc #2 has 6 positions; at time=0, it is at position 0.\n\
         Disc #3 has 10 positions; at time=0, it is at position 7.\n").part1("10").part2("370"),
    Case::tricky_in_part2("the extra disc may never agree with another", "Disc #1 has 11 positions; at time=0, it is at position 3.\n\
         Disc #2 has 5 positions; at time=0, it is at position 1.\n").part1("7").part2_fails(Kind::NoAnswer),
    Case::tricky("time 0 counts, and a disc may have one position", "Disc #1 has 1 positions; at time=0, it is at position 0.\n\
         Disc #2 has 7 positions; at time=0, it is at position 5.\n\
         Disc #3 has 3 positions; at time=0, it is at position 0.\n").part1("0").part2("84"),
    Case::tricky("the time may be too large to count up to", "Disc #1 has 1009 positions; at time=0, it is at position 5.\n\
         Disc #2 has 1013 positions; at time=0, it is at position 77.\n\
         Disc #3 has 1019 positions; at time=0, it is at position 300.\n\
         Disc #4 has 1021 positions; at time=0, it is at position 1.\n\
         Disc #5 has 1031 positions; at time=0, it is at position 999.\n").part1("841624401575188").part2("11805376394856918"),
    Case::tricky("the capsule reaches the first disc one second after its release", "Disc #1 has 5 positions; at time=0, it is at position 1.\n").part1("3").part2("53"),
    Case::tricky("a disc's number gives its depth, whatever its line", "Disc #2 has 2 positions; at time=0, it is at position 1.\n\
         Disc #1 has 5 positions; at time=0, it is at position 4.\n").part1("5").part2("85"),
    Case::tricky("the time may fit where the period does not", "Disc #1 has 1180591620717411303424 positions; at time=0, it is at position 1180591620717411303416.\n\
         Disc #2 has 1180591620717411303425 positions; at time=0, it is at position 1180591620717411303416.\n").part1("7").part2_fails(Kind::Limit),
    Case::tricky("discs may conflict beyond 128 bits", "Disc #1 has 1180591620717411303424 positions; at time=0, it is at position 0.\n\
         Disc #2 has 1180591620717411303425 positions; at time=0, it is at position 5.\n\
         Disc #3 has 2 positions; at time=0, it is at position 1.\n").fails(Kind::NoAnswer),
    Case::tricky("no disc may be missing", "Disc #2 has 5 positions; at time=0, it is at position 1.\n").fails(Kind::Input),
    Case::tricky("no disc may come twice", "Disc #1 has 5 positions; at time=0, it is at position 1.\n\
         Disc #1 has 5 positions; at time=0, it is at position 1.\n").fails(Kind::Input),
    Case::tricky("a position is below the size", "Disc #1 has 5 positions; at time=0, it is at position 5.\n").fails(Kind::Input),
];
