//! Many rows at once, held by columns.

use crate::Row;
use advent_core::{Budget, Error};
use fearless_simd::{Level, dispatch, prelude::*, u64x8};

const WORDS: usize = 8;

/// A bit for each row of a band, set for a trap.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
struct Column([u64; WORDS]);

/// [`Band::ROWS`] evenly spaced rows of the room, from wall to wall.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Band(Vec<Column>);

impl Band {
    /// The rows in a band.
    pub(crate) const ROWS: u128 = 64 * WORDS as u128;
    /// The widest room whose bands fit in memory with ease.
    pub(crate) const WIDEST: usize = 1 << 19;

    /// The band of `top` and the rows below it that are `spacing` apart.
    pub(crate) fn new(top: &Row, spacing: u128, budget: &mut Budget) -> Result<Self, Error> {
        // One row doubles until it fills a word, and each word then gives the next.
        let mut words: Vec<u64> = top.0.iter().map(|&trap| trap.into()).collect();
        for filled in [1, 2, 4, 8, 16, 32] {
            let lower = leap(words.clone(), filled * spacing, budget)?;
            words.iter_mut().zip(lower).for_each(|(word, lower)| *word |= lower << filled);
        }
        let mut columns = vec![Column::default(); words.len()];
        for index in 0..WORDS {
            if index > 0 {
                words = leap(words, 64 * spacing, budget)?;
            }
            columns.iter_mut().zip(&words).for_each(|(column, &word)| column.0[index] = word);
        }
        Ok(Self(columns))
    }

    /// Moves every row down by one, and counts the safe tiles left behind.
    pub(crate) fn advance(&mut self) -> u128 {
        let traps = dispatch!(Level::new(), simd => sweep(simd, &mut self.0[1..]));
        (self.0.len() - 2) as u128 * Self::ROWS - u128::from(traps)
    }
}

/// The rows that lie `rows` below those in `words`, by one leap for each power of two in `rows`.
fn leap(mut words: Vec<u64>, rows: u128, budget: &mut Budget) -> Result<Vec<u64>, Error> {
    let there_and_back = 2 * (words.len() - 1);
    for power in (0..u128::BITS).map(|bit| 1 << bit).filter(|power| rows & power != 0) {
        budget.spend(words.len() as u64)?;
        let distance = (power % there_and_back as u128) as usize;
        let in_mirror = |place: usize| words[place.min(place.abs_diff(there_and_back))];
        let below =
            |place: usize| in_mirror(place.abs_diff(distance)) ^ in_mirror(place + distance);
        words = (0..words.len()).map(below).collect();
    }
    Ok(words)
}

/// Applies the rule to `columns`, the last of which is the wall, and counts the traps they had.
///
/// Counting bits costs more than adding them, so columns are added four at a time into a binary
/// counter for each row, and only what carries out of that is counted (Harley and Seal's method).
#[inline(always)]
fn sweep<S: Simd>(simd: S, columns: &mut [Column]) -> u64 {
    let Some((first, others)) = columns.split_first_mut() else { return 0 };
    let [left, mut ones, mut twos, mut fours] = [u64x8::splat(simd, 0); 4];
    let mut window = Window { left, centre: u64x8::load_array_ref(simd, &first.0), slot: first };

    let (groups, rest) = others.as_chunks_mut();
    for [a, b, c, d] in groups {
        let from_ab = carry(&mut ones, window.slide(simd, a), window.slide(simd, b));
        let from_cd = carry(&mut ones, window.slide(simd, c), window.slide(simd, d));
        fours += carry(&mut twos, from_ab, from_cd).count_ones();
    }
    let mut traps = (fours << 2) + (twos.count_ones() << 1) + ones.count_ones();
    for column in rest {
        traps += window.slide(simd, column).count_ones();
    }
    traps.reduce_sum()
}

/// Two neighbouring columns as they were before the sweep.
struct Window<'a, S: Simd> {
    left: u64x8<S>,
    centre: u64x8<S>,
    /// Where `centre` came from.
    slot: &'a mut Column,
}

impl<'a, S: Simd> Window<'a, S> {
    /// Replaces the centre column, moves on to `next`, and gives the column that was replaced.
    #[inline(always)]
    fn slide(&mut self, simd: S, next: &'a mut Column) -> u64x8<S> {
        let right = u64x8::load_array_ref(simd, &next.0);
        (self.left ^ right).store_array(&mut self.slot.0);
        *self = Self { left: self.centre, centre: right, slot: next };
        self.left
    }
}

/// Adds `a` and `b` to `sum` at each bit, and gives the carries.
#[inline(always)]
fn carry<S: Simd>(sum: &mut u64x8<S>, a: u64x8<S>, b: u64x8<S>) -> u64x8<S> {
    let carries = (a & b) | ((a ^ b) & *sum);
    *sum ^= a ^ b;
    carries
}
