//! The game as stated: count round the survivors to the victim, and remove it.

use crate::Victim;

/// Plays to the end and returns the winner. `on_turn` is given the survivors before each turn.
pub(crate) fn play(elves: u32, victim: Victim, mut on_turn: impl FnMut(&Survivors, Turn)) -> u32 {
    let mut survivors = Survivors::new(elves);
    let mut taker = 0;
    for left in (2..=elves).rev() {
        let turn = Turn { taker, victim: (taker + victim.distance(left)) % left };
        on_turn(&survivors, turn);
        survivors.remove(turn.victim);
        // If the victim sat earlier, the next elf has slid into the taker's place.
        taker = (taker + u32::from(turn.victim > taker)) % (left - 1);
    }
    survivors.elf(0)
}

/// Two places among the survivors, counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) taker: u32,
    pub(crate) victim: u32,
}

/// The elves still in, as bits under a tree of counts, so that the k-th is found in O(log n).
pub(crate) struct Survivors {
    rows: Vec<u64>,
    /// For each inner node, in heap order from 1, the survivors under its left child.
    on_the_left: Vec<u32>,
}

impl Survivors {
    /// Fills whole rows. The spare seats come after the last elf, where no count reaches them.
    fn new(elves: u32) -> Self {
        let rows = elves.div_ceil(u64::BITS).next_power_of_two();
        let half_of_span = |node: u32| (rows * u64::BITS / 2) >> node.max(1).ilog2();
        Self {
            rows: vec![u64::MAX; rows as usize],
            on_the_left: (0..rows).map(half_of_span).collect(),
        }
    }

    /// The number of the elf at `place` among the survivors.
    pub(crate) fn elf(&self, mut place: u32) -> u32 {
        let mut node = 1;
        while let Some(&on_the_left) = self.on_the_left.get(node) {
            node = descend(node, &mut place, on_the_left);
        }
        let row = node - self.rows.len();
        row as u32 * u64::BITS + nth_one(self.rows[row], place) + 1
    }

    fn remove(&mut self, mut place: u32) {
        let mut node = 1;
        while let Some(on_the_left) = self.on_the_left.get_mut(node) {
            node = descend(node, &mut place, *on_the_left);
            *on_the_left -= u32::from(node % 2 == 0);
        }
        let row = &mut self.rows[node - self.on_the_left.len()];
        *row ^= 1 << nth_one(*row, place);
    }
}

/// The child of `node` that holds `place`, which becomes a place within that child.
fn descend(node: usize, place: &mut u32, on_the_left: u32) -> usize {
    let right = *place >= on_the_left;
    *place -= if right { on_the_left } else { 0 };
    2 * node + usize::from(right)
}

fn nth_one(bits: u64, n: u32) -> u32 {
    (0..n).fold(bits, |bits, _| bits & bits.wrapping_sub(1)).trailing_zeros()
}
