//! Inputs with known results.

use advent_core::{Case, Kind};

pub(crate) const EXAMPLES: &[Case] = &[
    Case::example(
        "aaaaa-bbb-z-y-x-123[abxyz]\n\
         a-b-c-d-e-f-g-h-987[abcde]\n\
         not-a-real-room-404[oarel]\n\
         totally-real-room-200[decoy]\n",
    )
    .part1("1514"),
    Case::example("qzmt-zixmtkozy-ivhz-343[zimth]\n")
        .with_params(&[("room", "very encrypted name")])
        .part2("343"),
];

pub(crate) const TRICKY: &[Case] = &[
    Case::tricky(
        "letters that are equally common go in alphabetical order",
        "zadftbaxq-anvqof-efadmsq-742[afqdb]\nfed-cba-200[abcde]\nfed-cba-400[fedcb]\n",
    )
    .part1("942")
    .part2("742"),
    Case::tricky(
        "the order of the checksum matters",
        "zadftbaxq-anvqof-efadmsq-742[afqdb]\naaa-bb-cde-300[bacde]\n",
    )
    .part1("742")
    .part2("742"),
    Case::tricky(
        "dashes are not counted",
        "zadftbaxq-anvqof-efadmsq-742[afqdb]\na-b-c-d-e-500[abcde]\n",
    )
    .part1("1242")
    .part2("742"),
    Case::tricky_in_part2(
        "the cipher goes round from z to a",
        "cdgiwedat-dqytri-hidgpvt-999[ditga]\n",
    )
    .part1("999")
    .part2("999"),
    Case::tricky(
        "a tie decides which letters are in the checksum, as well as their order",
        include_str!("cases/tie-at-fifth-place.txt"),
    )
    .part1("739")
    .part2("517"),
    Case::tricky(
        "a sector may have any number of digits",
        include_str!("cases/short-and-long-sector-ids.txt"),
    )
    .part1("123489")
    .part2("26"),
    Case::tricky_in_part2(
        "a decoy is not the room, whatever its name",
        "yzcesazwp-zmupne-dezclrp-301[vwxyz]\nzadftbaxq-anvqof-efadmsq-742[afqdb]\n",
    )
    .part1("742")
    .part2("742"),
    Case::tricky_in_part2(
        "there may be no room for North Pole objects",
        "dmybmsuzs-qss-pqeusz-404[smquz]\nqlssfilhu-zopwwpun-123[lpsuw]\n",
    )
    .part1("527")
    .part2_fails(Kind::NoAnswer),
    Case::tricky_in_part2(
        "two real rooms with the wanted name leave part 2 open",
        "northpole-object-storage-130[oetra]\nmnqsgonkd-naidbs-rsnqzfd-131[ndsqa]\n",
    )
    .part1("261")
    .part2_fails(Kind::NoAnswer),
    Case::tricky_in_part2(
        "the whole name must match",
        "ghkmaihex-hucxvm-lmhktzx-tggxq-7[hxgmk]\n\
         fgjlzhgdw-gtbwul-8[glwbd]\n\
         efikygfcv-fsavtk-jkfirxv-9[fkvia]\n",
    )
    .part1("24")
    .part2("9"),
    Case::tricky_in_part1(
        "a name with fewer than five different letters is a decoy",
        "aa-bcd-1[abcde]\na-2[aaaaa]\n",
    )
    .part1("0"),
    Case::tricky_in_part1("a checksum that repeats a letter is a decoy's", "aa-bcdef-1[aacde]\n")
        .part1("0"),
    Case::tricky(
        "a sector may take 128 bits",
        "stwymutqj-tgojhy-xytwflj-340282366920938463463374607431768211455[tjywf]\n",
    )
    .part1("340282366920938463463374607431768211455")
    .part2("340282366920938463463374607431768211455"),
    Case::tricky_in_part1(
        "a sum past 128 bits is refused",
        "abcde-340282366920938463463374607431768211455[abcde]\n\
         northpole-object-storage-130[oetra]\n",
    )
    .part1_fails(Kind::Limit)
    .part2("130"),
];
