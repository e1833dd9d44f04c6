//! Many rows at once, held by columns.

use crate::Row;
use fearless_simd::{Level, dispatch, prelude::*, u64x8};

const WORDS: usize = 8;

/// A bit for each row of a band, set for a trap.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(64))]
struct Column([u64; WORDS]);

/// [`Band::ROWS`] successive rows, walls included.
#[derive(Clone)]
pub(crate) struct Band {
    columns: Vec<Column>,
    /// The two columns that make each column of the next band.
    sources: Vec<[usize; 2]>,
    /// Where the next band is built.
    spare: Vec<Column>,
}

impl Band {
    /// The rows in a band: a power of two.
    pub(crate) const ROWS: usize = 64 * WORDS;
    /// The widest room whose bands fit in memory with ease.
    pub(crate) const WIDEST: usize = 1 << 19;

    /// The band whose top row is `row`.
    pub(crate) fn below(row: &Row) -> Self {
        let width = row.width();
        let leap = |words: &[u64], rows| -> Vec<u64> {
            sources(width, rows).map(|[left, right]| words[left] ^ words[right]).collect()
        };
        // One row doubles until it fills a word, and each word then gives the next.
        let mut words: Vec<u64> = row.0.iter().map(|&trap| trap.into()).collect();
        for rows in [1, 2, 4, 8, 16, 32] {
            let lower = leap(&words, rows);
            words.iter_mut().zip(lower).for_each(|(word, lower)| *word |= lower << rows);
        }
        let mut columns = vec![Column::default(); words.len()];
        for index in 0..WORDS {
            columns.iter_mut().zip(&words).for_each(|(column, &word)| column.0[index] = word);
            words = leap(&words, 64);
        }
        Self { spare: columns.clone(), columns, sources: sources(width, Self::ROWS).collect() }
    }

    /// Becomes the next band down, and counts the safe tiles left behind.
    pub(crate) fn advance(&mut self) -> u64 {
        let traps = dispatch!(Level::new(), simd => self.build_next(simd));
        std::mem::swap(&mut self.columns, &mut self.spare);
        ((self.columns.len() - 2) * Self::ROWS) as u64 - traps
    }

    /// Builds the next band in `spare`, and counts the traps in this one.
    #[inline(always)]
    fn build_next<S: Simd>(&mut self, simd: S) -> u64 {
        let columns = self.columns.as_slice();
        let mut traps = u64x8::splat(simd, 0);
        for ((next, this), &[left, right]) in self.spare.iter_mut().zip(columns).zip(&self.sources)
        {
            let left = u64x8::load_array_ref(simd, &columns[left].0);
            let right = u64x8::load_array_ref(simd, &columns[right].0);
            (left ^ right).store_array(&mut next.0);
            traps += u64x8::load_array_ref(simd, &this.0).count_ones();
        }
        traps.iter().sum()
    }
}

impl PartialEq for Band {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns
    }
}

/// For each place from wall to wall, the two that are `distance` to each side of it, as seen in
/// the mirrors of the walls.
fn sources(width: usize, distance: usize) -> impl Iterator<Item = [usize; 2]> {
    let there_and_back = 2 * (width + 1);
    let ahead = distance % there_and_back;
    let reflect = move |place: usize| place.min(place.abs_diff(there_and_back));
    (0..width + 2).map(move |place| [reflect(place.abs_diff(ahead)), reflect(place + ahead)])
}
