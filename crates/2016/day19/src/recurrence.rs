//! The winner among n elves from the winner among n − 1.

use crate::Victim;

pub(crate) fn winner(elves: u32, victim: Victim) -> u32 {
    (2..=elves).fold(1, |smaller_winner, size| {
        // The smaller game starts one seat on, and skips the victim's seat.
        let skipped = u32::from(smaller_winner >= victim.distance(size));
        let seat = smaller_winner + 1 + skipped;
        if seat > size { seat - size } else { seat }
    })
}
