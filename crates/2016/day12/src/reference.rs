//! The solver against the literal interpreter.

#[test]
fn agrees_on_generated_inputs() {
    advent_assembunny::literal::assert_agrees(&crate::DAY, [[0, 0, 0, 0], [0, 0, 1, 0]]);
}
