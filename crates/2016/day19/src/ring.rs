//! The game on a linked ring, with a cursor that stays just before the next victim.

use crate::Victim;

pub(crate) fn winner(elves: u32, victim: Victim) -> u32 {
    let mut next: Vec<u32> = (1..elves).chain([0]).collect();
    let mut cursor = victim.distance(elves).saturating_sub(1) as usize;
    for left in (1..elves).rev() {
        next[cursor] = next[next[cursor] as usize];
        // The turn moves on a seat, and the cursor with it unless the distance has shrunk.
        if victim.distance(left) == victim.distance(left + 1) {
            cursor = next[cursor] as usize;
        }
    }
    cursor as u32 + 1
}
