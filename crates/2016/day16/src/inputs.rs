//! Made-up inputs. The size is the number of bits in the seed, but at least 17 if plain.

use advent_core::{Inputs, Rng, Style};

const REAL_BITS: usize = 17;

pub(crate) const INPUTS: Inputs = Inputs {
    generate,
    real_size: REAL_BITS,
    guarantees: "a seed of 17 bits",
    is_realistic: |text| text.len() == REAL_BITS + 1 && text.trim_start_matches(['0', '1']) == "\n",
    slow: true,
};

fn generate(rng: &mut Rng, size: usize, style: Style) -> String {
    let (digits, bits) = match style {
        Style::Plain => ("01", size.max(REAL_BITS)),
        Style::Wild => (rng.pick(&["01", "01", "0001", "0", "1"]), rng.usize(1..=2 * size)),
    };
    rng.word(digits, bits) + "\n"
}
