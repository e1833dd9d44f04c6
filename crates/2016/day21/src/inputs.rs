//! Made-up inputs. The size is the number of lines.

use advent_core::{Inputs, Rng, Style};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const KINDS: u64 = 7;

pub(crate) const INPUTS: Inputs = Inputs {
    generate: |rng, size, style| operations(rng, size, style, 8),
    real_size: 100,
    guarantees: "letters from a to h and numbers from 0 to 7, two different operands where there \
                 are two, and `step` for 1 only",
    is_realistic: |text| {
        text.strip_suffix('\n')
            .is_some_and(|text| text.split('\n').all(|line| REAL_LINES.contains(line)))
    },
    slow: false,
};

static REAL_LINES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let operands = (0..8).cartesian_product(0..8).filter(|(x, y)| x != y);
    (0..KINDS)
        .cartesian_product(operands)
        .map(|(kind, (x, y))| line(kind, x, y, x.into()))
        .collect()
});

/// `count` operations on a password of the first `length` letters.
pub(crate) fn operations(rng: &mut Rng, count: usize, style: Style, length: u8) -> String {
    let mut positions = (0..length).collect_vec();
    let operation = |_| {
        rng.shuffle(&mut positions);
        let x = positions[0];
        let (y, steps) = match style {
            Style::Plain => (positions[1], x.into()),
            Style::Wild => (rng.pick(&positions), rng.magnitude(128)),
        };
        line(rng.u64(0..=KINDS - 1), x, y, steps) + "\n"
    };
    (0..count).map(operation).collect()
}

fn line(kind: u64, x: u8, y: u8, steps: u128) -> String {
    let letter = |index| char::from(b'a' + index);
    let plural = if steps == 1 { "" } else { "s" };
    match kind {
        0 => format!("swap position {x} with position {y}"),
        1 => format!("swap letter {} with letter {}", letter(x), letter(y)),
        2 => format!("rotate left {steps} step{plural}"),
        3 => format!("rotate right {steps} step{plural}"),
        4 => format!("rotate based on position of letter {}", letter(x)),
        5 => format!("reverse positions {} through {}", x.min(y), x.max(y)),
        _ => format!("move position {x} to position {y}"),
    }
}
