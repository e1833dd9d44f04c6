//! Key stretching: hashing a hash's hexadecimal text, over and over.

use crate::backend::{Kernel, batch};
use crate::digests::{get_lane, set_lane};
use crate::steps::{INITIAL, STREAMS, advance, constant_of, splat, word_of};
use crate::{Backend, Digest, Message, Visitor, count_hashes, parallel};
use fearless_simd::{prelude::*, u8x16};
use std::array;
use std::hint::black_box;
use std::ops::Range;

/// The text of a hash fills this many words of a block. The rest is always the same padding.
const TEXT_WORDS: usize = 8;

/// About the fewest hashes that are worth a turn at the queue of jobs.
const HASHES_PER_JOB: u64 = 512;

impl Backend {
    /// Hashes `salt` followed by each of the `indexes`, and then each result `rounds` more times.
    pub fn stretch(self, salt: &Message, rounds: u64, indexes: Range<u64>, visit: &mut Visitor) {
        let size = (HASHES_PER_JOB / rounds.saturating_add(1)).max(1);
        let size = size.next_multiple_of(self.batch() as u64);
        let work = |job: u64| {
            let start = indexes.start + job * size;
            let share = start..indexes.end.min(start.saturating_add(size));
            let mut digests = self.numbered_digests(salt, share.clone());
            if rounds > 0 {
                self.run(Stretch { digests: &mut digests, rounds });
                count_hashes(digests.len() as u64 * rounds);
            }
            share.zip(digests)
        };
        let jobs = indexes.end.saturating_sub(indexes.start).div_ceil(size);
        parallel::in_order(0..jobs, work, |mut share| {
            share.try_for_each(|(index, digest)| visit(index, digest))
        });
    }
}

struct Stretch<'a> {
    digests: &'a mut [Digest],
    rounds: u64,
}

impl Kernel for Stretch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let lanes = S::u32s::LEN;
        let padding = Message::new(b"").tail(4 * TEXT_WORDS).blocks()[0];
        let constants: [S::u32s; 64] = array::from_fn(|step| {
            constant_of(step).wrapping_add(padding[word_of(step)]).simd_into(simd)
        });
        let hex = Hex::new(simd);
        let mut texts = [[S::u32s::splat(simd, 0); TEXT_WORDS]; STREAMS];
        // All three are meant to stay in memory, where they take no register from the states.
        let (constants, hex, texts) = black_box((&constants, &hex, &mut texts));

        for digests in self.digests.chunks_mut(batch::<S>()) {
            let mut ends = [splat(simd, [0; 4]); STREAMS];
            for (place, digest) in digests.iter().enumerate() {
                set_lane::<S, 4>(&mut ends[place / lanes], place % lanes, &digest.to_state());
            }

            let mut states = ends;
            for _ in 0..self.rounds {
                for stream in 0..STREAMS {
                    texts[stream] = hex.text(states[stream]);
                }
                let initial = [splat(simd, INITIAL); STREAMS];
                states = advance::<S, STREAMS>(
                    initial,
                    0..64,
                    #[inline(always)]
                    |step, stream| match texts[stream].get(word_of(step)) {
                        Some(&word) => constants[step] + word,
                        None => constants[step],
                    },
                );
                crate::steps::accumulate::<S, STREAMS>(&mut states, initial);
            }
            ends = states;

            for (place, digest) in digests.iter_mut().enumerate() {
                *digest = get_lane::<S>(&ends[place / lanes], place % lanes);
            }
        }
    }
}

/// The tables that turn a state into hexadecimal text.
struct Hex<S: Simd> {
    /// Multiplying by this puts a second copy of a byte 12 bits above the first.
    doubler: S::u16s,
    digits: S::u8s,
}

impl<S: Simd> Hex<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let digits = S::u8s::block_splat(u8x16::simd_from(simd, *b"0123456789abcdef"));
        Self { doubler: S::u16s::splat(simd, 0x1001), digits }
    }

    #[inline(always)]
    fn text(&self, state: [S::u32s; 4]) -> [S::u32s; TEXT_WORDS] {
        let mut text = [state[0]; TEXT_WORDS];
        for word in 0..TEXT_WORDS {
            text[word] = self.half(state[word / 2], word as u8 % 2);
        }
        text
    }

    /// The four digits of the low (0) or high (1) half of each word.
    #[inline(always)]
    fn half(&self, words: S::u32s, half: u8) -> S::u32s {
        let low =
            u8x16::simd_from(words.token(), [0, 0, 1, 1, 4, 4, 5, 5, 8, 8, 9, 9, 12, 12, 13, 13]);
        let spread = words.swizzle_dyn_within_blocks(S::u8s::block_splat(low) + 2 * half);
        // 0x00XY becomes 0xY0XY, and then 0x0Y0X.
        let nibbles = ((spread.bitcast::<S::u16s>() & 0xff) * self.doubler) >> 4;
        self.digits.swizzle_dyn_within_blocks(nibbles.to_bytes()).bitcast()
    }
}
