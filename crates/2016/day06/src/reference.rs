//! The solver against the plain one, which counts the letters of each column in a map.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 100, 300, testing::plainly(mistakes::solve));
}
