//! The solver against the plain one, which tries every order of the digits.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 120, 60, testing::plainly(mistakes::solve));
}
