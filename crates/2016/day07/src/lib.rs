//! # Day 7: Internet Protocol Version 7
//!
//! Slide a *window* along each address, and note on which side of the brackets each pattern lies.
//! TLS needs an ABBA outside and none inside. SSL needs an ABA outside and its BAB inside.
//!
//! ```text
//! address    xabbay[qpq]pqp
//! ABBA       .1............    one outside and none inside: TLS
//! ABA        .......1...1..    pqp outside and qpq inside: SSL
//! inside     .......1111...
//! ```
//!
//! This is the year's largest input, so `block.rs` works out those three rows as *bit masks*, for
//! 64 places at a time, with vector (SIMD) comparisons. TLS is then two ANDs. Only the ABAs, about
//! three a line, are looked at one by one. That is one pass, in linear time.

mod block;
mod cases;
mod inputs;
mod mistakes;

use advent_core::{Error, Line, lines};
use aoc_runner_derive::{aoc, aoc_generator};
use block::Block;
use fearless_simd::{Level, Simd, dispatch};

/// The addresses in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network(Vec<Address>);

/// What an address supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Address {
    tls: bool,
    ssl: bool,
}

/// The letters A and B seen so far as an ABA outside the brackets (side 0) or as a BAB inside them
/// (side 1). Each side has a set of Bs, as bits, for each A.
#[derive(Default)]
struct SeenPairs([[u32; 32]; 2]);

impl SeenPairs {
    /// Notes the pattern that starts `letters`, and tells whether the other side has its match.
    #[inline(always)]
    fn note(&mut self, letters: &[u8], inside: bool) -> bool {
        let side = usize::from(inside);
        let (a, b) = (usize::from(letters[side] % 32), letters[1 - side] % 32);
        self.0[side][a] |= 1 << b;
        self.0[1 - side][a] & 1 << b != 0
    }
}

impl Address {
    /// Checks and classifies a line. `padded` is scratch space.
    #[inline(always)]
    fn read(simd: impl Simd, line: Line, padded: &mut Vec<u8>) -> Result<Self, Error> {
        let length = line.text().len();
        padded.clear();
        padded.extend_from_slice(line.text().as_bytes());
        padded.extend_from_slice(&[0; Block::READS]);

        let (mut abba_outside, mut abba_inside, mut ssl) = (0, 0, false);
        let mut seen = SeenPairs::default();
        let (mut start, mut open) = (0, false);
        loop {
            let block = Block::scan(simd, &padded[start..], open);
            abba_outside |= block.abba & !block.inside;
            abba_inside |= block.abba & block.inside;
            for (index, inside) in block.abas() {
                ssl |= seen.note(&padded[start + index..], inside);
            }
            open = block.ends_inside();

            // The padding is illegal too, so a good line has its first error at its end.
            if let Some((index, inside)) = block.first_error() {
                if start + index < length || inside {
                    let bracket = if inside { ']' } else { '[' };
                    let what = format!("a lower-case letter or `{bracket}`");
                    return Err(line.expected_at(start + index, &what));
                }
                return Ok(Self { tls: (abba_outside != 0) & (abba_inside == 0), ssl });
            }
            start += Block::WIDTH;
        }
    }
}

/// Reads lines of lower-case letters, with brackets that are balanced and not nested.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Network, Error> {
    dispatch!(Level::new(), simd => read_network(simd, input))
}

#[inline(always)]
fn read_network(simd: impl Simd, input: &str) -> Result<Network, Error> {
    let (mut addresses, mut padded) = (Vec::new(), Vec::new());
    for line in lines(input)? {
        addresses.push(Address::read(simd, line, &mut padded)?);
    }
    Ok(Network(addresses))
}

/// How many addresses support TLS.
#[aoc(day7, part1)]
pub fn part1(network: &Network) -> usize {
    network.0.iter().filter(|address| address.tls).count()
}

/// How many addresses support SSL.
#[aoc(day7, part2)]
pub fn part2(network: &Network) -> usize {
    network.0.iter().filter(|address| address.ssl).count()
}

advent_core::day! {
    year: 2016,
    day: 7,
    title: "Internet Protocol Version 7",
    examples: cases::EXAMPLES,
    tricky: cases::TRICKY,
    inputs: inputs::INPUTS,
    mistakes: mistakes::MISTAKES,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_are_located_wherever_the_blocks_fall() {
        for (end, column, bracket) in [
            ("a[b[c]]", 4, ']'),
            ("a[b]c]", 6, '['),
            ("a[bc", 5, ']'),
            ("]", 1, '['),
            ("aB", 2, '['),
            ("a b", 2, '['),
            ("a\0", 2, '['),
            ("[é]", 2, ']'),
        ] {
            for before in 0..140 {
                let error = parse(&format!("ok\n{}{end}", "x".repeat(before))).unwrap_err();
                let place = format!("line 2, column {}", before + column);
                let expected = format!("{place}: expected a lower-case letter or `{bracket}`");
                assert_eq!(error.to_string(), expected);
            }
        }
    }

    #[test]
    fn patterns_are_found_wherever_the_blocks_fall() {
        for before in 0..140 {
            let padding = "x".repeat(before);
            let network = parse(&format!("{padding}abba[{padding}cdc]dcd")).unwrap();
            assert_eq!(network.0, [Address { tls: true, ssl: true }], "after {before}");
        }
    }
}
