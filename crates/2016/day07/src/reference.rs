//! The solver against the plain one, which looks at every window of every part.

use crate::{DAY, mistakes};
use advent_core::{Params, testing};

#[test]
fn agrees_on_generated_inputs() {
    testing::assert_agrees(&DAY, &Params::default(), 150, 100, testing::plainly(mistakes::solve));
}
