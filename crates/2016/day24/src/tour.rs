//! The best order in which to visit the stops, by the Held–Karp recurrence.

/// One for each digit.
pub(crate) const MOST_STOPS: usize = 10;

/// Longer than any tour of a map within the size limit, and safe to add a distance to.
const NEVER: u32 = u32::MAX / 2;

/// The steps between every two stops.
#[derive(Debug)]
pub(crate) struct Distances {
    stops: usize,
    steps: [[u32; MOST_STOPS]; MOST_STOPS],
}

impl Distances {
    pub(crate) fn new(stops: usize) -> Self {
        Self { stops, steps: Default::default() }
    }

    pub(crate) fn set(&mut self, a: usize, b: usize, steps: u32) {
        (self.steps[a][b], self.steps[b][a]) = (steps, steps);
    }
}

/// Where a tour has to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Anywhere,
    AtStart,
}

/// A way to visit every stop.
pub(crate) struct Tour {
    pub(crate) steps: u32,
    pub(crate) stops: Vec<usize>,
}

/// The shortest tours from one start.
#[derive(Debug)]
pub(crate) struct Tours {
    distances: Distances,
    start: usize,
    /// For each set of stops, as bits, and each of them: the fewest steps that visit the set and
    /// end there.
    fewest: Vec<[u32; MOST_STOPS]>,
}

impl Tours {
    pub(crate) fn new(distances: Distances, start: usize) -> Self {
        let fewest = vec![[NEVER; MOST_STOPS]; 1 << distances.stops];
        let mut tours = Self { distances, start, fewest };
        tours.fewest[1 << start][start] = 0;
        for visited in (0..tours.fewest.len()).filter(|visited| visited & 1 << start != 0) {
            for last in members(visited ^ 1 << start) {
                let before = visited ^ 1 << last;
                let arrivals = members(before).map(|from| tours.steps_via(before, from, last));
                tours.fewest[visited][last] = arrivals.fold(NEVER, u32::min);
            }
        }
        tours
    }

    pub(crate) fn shortest(&self, ending: Ending) -> Tour {
        let mut left = self.fewest.len() - 1;
        let mut stops = if ending == Ending::AtStart { vec![self.start] } else { vec![] };
        // From the end backwards: each stop is the one from which the next is best reached.
        while let Some(stop) = members(left).min_by_key(|&stop| match stops.last() {
            Some(&next) => self.steps_via(left, stop, next),
            None => self.fewest[left][stop],
        }) {
            stops.push(stop);
            left ^= 1 << stop;
        }
        stops.reverse();
        Tour { steps: stops.array_windows().map(|&[a, b]| self.distances.steps[a][b]).sum(), stops }
    }

    /// The fewest steps that visit a set, ending at `last`, and then go on to `next`.
    fn steps_via(&self, visited: usize, last: usize, next: usize) -> u32 {
        self.fewest[visited][last] + self.distances.steps[next][last]
    }
}

fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
