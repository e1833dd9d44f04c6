//! The search for hashes that start with zeros.
//!
//! Indexes are taken in *runs* of 10,000, whose messages differ only in their last four digits.
//! Those lie in one or two words, so a run shares the steps before those words, and all but four
//! or eight of the addends. The first word of a hash is known three steps before the end, and
//! rules out nearly every index; the few that are left are hashed again in full.

use crate::backend::{Kernel, batch};
use crate::message::{Block, first_steps};
use crate::steps::{STREAMS, accumulate, advance, constant_of, splat, word_of};
use crate::{Backend, Digest, LARGEST_BATCH, Message, Visitor, count_hashes, parallel};
use fearless_simd::prelude::*;
use std::hint::black_box;
use std::ops::Range;

const RUN: usize = 10_000;

/// "0000" to "9999" as words, and then enough to fill the last batch.
static ENDINGS: [u32; RUN.next_multiple_of(LARGEST_BATCH as usize)] = {
    let mut endings = [0; _];
    let mut n = 0;
    while n < RUN {
        let digits = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        endings[n] = u32::from_le_bytes(digits) + u32::from_le_bytes(*b"0000");
        n += 1;
    }
    endings
};

/// The steps that make the first word of a hash, which is then the state's newest.
const STEPS_TO_FIRST_WORD: usize = 61;

impl Backend {
    /// Visits those of the `indexes` that, written after `token`, give a hash that starts with
    /// `zeros` zero digits or more.
    pub fn find_zeros(self, token: &Message, zeros: u32, indexes: Range<u64>, visit: &mut Visitor) {
        let work = |run: u64| -> Vec<(u64, Digest)> {
            let wanted = |(index, digest): &(u64, Digest)| {
                indexes.contains(index) && digest.leading_zeros() >= zeros
            };
            // The first run is the only one whose indexes differ in length.
            if run == 0 {
                return (0..)
                    .zip(self.numbered_digests(token, 0..RUN as u64))
                    .filter(wanted)
                    .collect();
            }
            count_hashes(RUN as u64);
            let mask = (!u32::MAX.unbounded_shr(zeros.saturating_mul(4))).swap_bytes();
            let suspects = self.run(Sieve { stem: token.with_number(run), mask });
            let indexes = suspects.into_iter().map(|ending| run * RUN as u64 + ending as u64);
            indexes.map(|index| (index, token.with_number(index).digest())).filter(wanted).collect()
        };
        let runs = indexes.start / RUN as u64..indexes.end.div_ceil(RUN as u64);
        parallel::in_order(runs, work, |hits| {
            hits.into_iter().try_for_each(|(index, digest)| visit(index, digest))
        });
    }
}

/// Lists the endings that, after `stem`, give a hash whose first word has no bit of `mask`.
struct Sieve {
    stem: Message,
    mask: u32,
}

/// A step whose word holds some of the ending.
struct Varying {
    /// Counted through both blocks.
    step: usize,
    /// 0 for the word in which the ending starts, and 1 for the next.
    piece: usize,
    /// The addend without the ending.
    rest: u32,
}

impl Kernel for Sieve {
    type Output = Vec<usize>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<usize> {
        let lanes = S::u32s::LEN;
        let tail = self.stem.tail(4);
        let blocks = tail.blocks();
        let (first_word, shift) = (self.stem.offset() / 4, 8 * (self.stem.offset() % 4) as u32);
        let pieces = if shift == 0 { 1 } else { 2 };

        let mut addends = [[[S::u32s::splat(simd, 0); STREAMS]; 64]; 2];
        let mut varying = Vec::with_capacity(8);
        for (step, (word, rest)) in schedule(blocks).enumerate() {
            addends.as_flattened_mut()[step] = [rest.simd_into(simd); STREAMS];
            if let Some(piece) = word.checked_sub(first_word).filter(|&piece| piece < pieces) {
                varying.push(Varying { step, piece, rest });
            }
        }
        let shared = splat(simd, first_steps(self.stem.state, &blocks[0], first_word));
        let before = splat(simd, self.stem.state);
        let (shared, before) = black_box((&shared, &before));

        let mut suspects = Vec::new();
        for (start, endings) in
            (0..RUN).step_by(batch::<S>()).zip(ENDINGS.chunks_exact(batch::<S>()))
        {
            let mut split = [[shared[0]; STREAMS]; 2];
            for stream in 0..STREAMS {
                let ending = S::u32s::from_slice(simd, &endings[stream * lanes..][..lanes]);
                split[0][stream] = ending << shift;
                split[1][stream] = ending >> ((32 - shift) % 32);
            }
            for &Varying { step, piece, rest } in &varying {
                for stream in 0..STREAMS {
                    addends.as_flattened_mut()[step][stream] = split[piece][stream] + rest;
                }
            }

            let mut sums = [*before; STREAMS];
            let mut states = [*shared; STREAMS];
            let mut from = first_word;
            let mut block = 0;
            loop {
                let addends = &addends[block];
                states = advance::<S, STREAMS>(
                    states,
                    from.min(15)..STEPS_TO_FIRST_WORD,
                    #[inline(always)]
                    |step, stream| addends[step][stream],
                );
                block += 1;
                if block == blocks.len() {
                    break;
                }
                states = advance::<S, STREAMS>(
                    states,
                    STEPS_TO_FIRST_WORD..64,
                    #[inline(always)]
                    |step, stream| addends[step][stream],
                );
                accumulate::<S, STREAMS>(&mut sums, states);
                (states, from) = (sums, 0);
            }

            let mut found = 0;
            for stream in 0..STREAMS {
                let first = sums[stream][0] + states[stream][1];
                found |= (first & self.mask).simd_eq(0).to_bitmask() << (stream * lanes);
            }
            if found != 0 {
                suspects.extend(
                    (start..RUN).take(batch::<S>()).filter(|n| found >> (n - start) & 1 == 1),
                );
            }
        }
        suspects
    }
}

/// For each step of each block: its word, counted through the blocks, and its addend.
fn schedule(blocks: &[Block]) -> impl Iterator<Item = (usize, u32)> {
    (0..64 * blocks.len()).map(|step| {
        let word = 16 * (step / 64) + word_of(step % 64);
        (word, constant_of(step % 64).wrapping_add(blocks.as_flattened()[word]))
    })
}
