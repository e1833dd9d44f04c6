//! The solver against the plain one, which moves a finger over a drawing of the pad.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 200, 500, testing::plainly(mistakes::solve));
}
