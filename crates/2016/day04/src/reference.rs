//! The solver against the plain one, which sorts the letters and decrypts every name.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 100, 100, testing::plainly(mistakes::solve));
}
