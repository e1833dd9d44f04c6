//! `gen`: print a made-up input.

use crate::args::OneDay;
use crate::attempt::guarded;
use crate::failure::{Failure, Outcome};
use crate::registry::Registry;
use advent_core::{MAX_INPUT_BYTES, Style};
use clap::builder::RangedU64ValueParser;

/// The seed of the committed samples.
pub const DEFAULT_SEED: u64 = 2016;
/// How many times the real size may be asked for.
const MOST_GROWTH: usize = 1000;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo aoc gen -d 7 --seed 1 --size 5")]
pub struct Args {
    #[command(flatten)]
    day: OneDay,
    /// The same seed and size always give the same bytes
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How large, in lines on most days [default: as a real input]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    size: Option<usize>,
    /// Allow all that the rules allow, not only what real inputs do
    #[arg(long)]
    wild: bool,
}

pub fn style(wild: bool) -> Style {
    if wild { Style::Wild } else { Style::Plain }
}

pub fn run(registry: Registry, args: &Args) -> Outcome {
    let day = args.day.find(registry)?;
    let Some(inputs) = day.inputs else {
        let others = registry.list(|day| day.inputs.is_some());
        return Err(Failure::usage(format!(
            "{} has no input generator; these do: {others}",
            day.date
        )));
    };
    let size = args.size.unwrap_or(inputs.real_size);
    let too_large = |why| Failure::usage(format!("--size {size} is too large: {why}"));
    let most = inputs.real_size.saturating_mul(MOST_GROWTH);
    if size > most {
        return Err(too_large(format!(
            "a real input's is {}, and the limit {most}",
            inputs.real_size
        )));
    }
    let text = guarded(|| Ok(inputs.make(args.seed, size, style(args.wild))));
    let text = text.map_err(Failure::failed)?;
    if text.len() > MAX_INPUT_BYTES {
        return Err(too_large(format!("an input may have {} MiB", MAX_INPUT_BYTES >> 20)));
    }
    if size != inputs.real_size
        && text == inputs.make(args.seed, inputs.real_size, style(args.wild))
    {
        errln!("Note that this day cannot make such an input any nearer to size {size}");
    }
    out!("{text}");
    Ok(())
}
