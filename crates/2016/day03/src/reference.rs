//! The solver against the plain one, which holds the whole table.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 200, 300, testing::plainly(mistakes::solve));
}
