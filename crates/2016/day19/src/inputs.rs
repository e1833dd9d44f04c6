//! Made-up inputs. The size is about the number of elves.

use advent_core::{Inputs, Rng, Style};

pub(crate) const INPUTS: Inputs = Inputs {
    generate,
    real_size: 3_000_000,
    guarantees: "plain digits, and a number of elves that is above a power of three by less than \
                 that power, and is no power of two",
    is_realistic: |text| {
        let digits = text.strip_suffix('\n').filter(|digits| !digits.starts_with(['0', '+']));
        digits.and_then(|digits| digits.parse().ok()).is_some_and(is_like_real)
    },
    slow: false,
};

/// Real numbers all lie on the first slope of part 2's formula, so half the formula serves them.
fn is_like_real(elves: u64) -> bool {
    (4..1 << 31).contains(&elves) && !elves.is_power_of_two() && {
        let power = 3_u64.pow(elves.ilog(3));
        (1..power).contains(&(elves - power))
    }
}

fn generate(rng: &mut Rng, size: usize, style: Style) -> String {
    let size = size as u64;
    let elves = match style {
        Style::Plain => {
            let near = size.min(2_000_000_000);
            let from = rng.u64(near..=near + near / 100 + 8);
            (from..).find(|&elves| is_like_real(elves)).unwrap_or(from)
        }
        Style::Wild if rng.one_in(2) => rng.u64(1..=size),
        Style::Wild => {
            let base = rng.pick(&[2_u64, 3]);
            let corner = base.pow(size.ilog(base)).saturating_mul(rng.u64(1..=2));
            rng.u64((corner - 1).max(1)..=corner.saturating_add(1))
        }
    };
    format!("{elves}\n")
}
