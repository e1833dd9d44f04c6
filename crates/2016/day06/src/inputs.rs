//! Made-up inputs. The size is the number of lines, rounded up to a multiple of 26 if plain.

use advent_core::{Inputs, Rng, Style};
use itertools::Itertools;

const REAL_WIDTH: usize = 8;

pub(crate) const INPUTS: Inputs = Inputs {
    generate,
    real_size: 598,
    guarantees: "eight columns, each with all 26 letters and no tie for most or least common",
    is_realistic,
    slow: false,
};

fn is_realistic(text: &str) -> bool {
    let (rows, rest) = text.as_bytes().as_chunks::<{ REAL_WIDTH + 1 }>();
    let is_like_real = |x: usize| {
        let count = |letter| rows.iter().filter(|row| row[x] == letter).count();
        let counts = (b'a'..=b'z').map(count).sorted().collect_vec();
        let all_letters = counts[0] > 0 && counts.iter().sum::<usize>() == rows.len();
        all_letters && counts[0] < counts[1] && counts[24] < counts[25]
    };
    rest.is_empty()
        && rows.iter().all(|row| row.ends_with(b"\n"))
        && (0..REAL_WIDTH).all(is_like_real)
}

fn generate(rng: &mut Rng, size: usize, style: Style) -> String {
    let columns = match style {
        // With fewer than two of most letters, none could be the rarest and still occur.
        Style::Plain => {
            (0..REAL_WIDTH).map(|_| even_column(rng, size.div_ceil(26).max(2))).collect()
        }
        Style::Wild => (0..rng.usize(1..=12)).map(|_| loose_column(rng, size)).collect_vec(),
    };
    let row = |y| columns.iter().map(move |column: &Vec<char>| column[y]).chain(['\n']);
    (0..columns[0].len()).flat_map(row).collect()
}

/// Each letter `copies` times, except that one letter has taken one place from another.
fn even_column(rng: &mut Rng, copies: usize) -> Vec<char> {
    let mut alphabet = ('a'..='z').collect_vec();
    rng.shuffle(&mut alphabet);
    let mut column = alphabet.repeat(copies);
    column[0] = column[1];
    rng.shuffle(&mut column);
    column
}

/// A few letters of uneven frequency, which may tie.
fn loose_column(rng: &mut Rng, height: usize) -> Vec<char> {
    let kinds = rng.usize(1..=5);
    let alphabet: String =
        rng.letters(kinds).chars().zip(1..).flat_map(|(c, n)| vec![c; n]).collect();
    rng.word(&alphabet, height).chars().collect()
}
