//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example("abba[mnop]qrst\nabcd[bddb]xyyx\naaaa[qwer]tyui\nioxxoj[asdfgh]zxcvbn\n")
        .part1("2"),
    Case::example("aba[bab]xyz\nxyx[xyx]xyx\naaa[kek]eke\nzazbz[bzb]cdb\n").part2("3"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky("the two letters of an ABBA differ", "aaaa[bcde]fghi\nzzzz[zzzb]cdef\n")
        .with_rule_for_part2("the two letters of an ABA differ")
        .part1("0")
        .part2("0"),
    Case::tricky_in_part1("four equal letters inside brackets are no ABBA", "abba[cccc]defg\n")
        .part1("1")
        .part2("0"),
    Case::tricky_in_part1("an ABBA inside brackets rules out TLS", "abba[cddc]efgh\n")
        .part1("0")
        .part2("0"),
    Case::tricky_in_part1(
        "an ABBA inside any of the brackets rules out TLS",
        "abba[cdef]ghij[kllk]mnop\n",
    )
    .part1("0")
    .part2("0"),
    Case::tricky_in_part2(
        "the BAB may be inside any of the brackets",
        "abac[defg]hijk[lbab]mnop\n",
    )
    .part1("0")
    .part2("1"),
    Case::tricky_in_part2(
        "any ABA may be the one with a BAB, and they may overlap",
        "cacbc[bcbd]efgh\n",
    )
    .part1("0")
    .part2("1"),
    Case::tricky_in_part2("the ABA may come after its BAB", "cdef[babg]haba\n")
        .part1("0")
        .part2("1"),
    Case::tricky(
        "the part after the last bracket counts, up to its last letter",
        "cdef[ghij]klabba\n",
    )
    .part1("1")
    .part2("0"),
    Case::tricky("no pattern spans a bracket", "cdab[bafg]hijk\ncdab[efgh]baij\ncdab[babe]afgh\n")
        .part1("0")
        .part2("0"),
    Case::tricky_in_part2(
        "an ABA outside needs its BAB inside, on the same line",
        "abab[cdef]ghij\nklmn[babo]pqrs\n",
    )
    .part1("0")
    .part2("0"),
    Case::tricky("the two letters of an ABBA differ", "aaaa[bcde]fghi\nzzz[zzz]zzz\nabba[cccc]x\n")
        .with_rule_for_part2("the two letters of an ABA differ")
        .part1("1")
        .part2("0"),
    Case::tricky_in_part2(
        "patterns may overlap, and match in any of the brackets",
        "qrqsq[sqs]t\nm[xyxy]yxy\ncdc[e]f[dcd]g\n",
    )
    .part1("0")
    .part2("3"),
    Case::tricky(
        "brackets may be absent, at either end, or side by side",
        "noon\n[abba]xyyx\n[kek]eke\ndeed[a][b]\n",
    )
    .part1("2")
    .part2("1"),
    Case::tricky("brackets may be empty, and are no letters", "a[]a\nb[][]b\n[a][b]a\n")
        .part1("0")
        .part2("0"),
    Case::tricky("brackets do not nest", "a[b[c]]\n").fails(Kind::Input),
    Case::tricky("every bracket is closed on its line", "a[b\nc]d\n").fails(Kind::Input),
];
