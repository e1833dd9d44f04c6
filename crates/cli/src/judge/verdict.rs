//! Telling the user how their program failed.

use super::program::{MOST_OUTPUT, Reply};
use super::trials::{Origin, Trial, Trials};
use crate::terminal::{BAD, BOLD, DIM, counted, escaped};
use advent_core::Style;

const LINES_OF_INPUT: usize = 60;
/// Shown from each end of an output: a Rust panic has its message first, and Python's has it last.
const LINES_OF_OUTPUT: usize = 6;
const WIDEST_LINE: usize = 1000;

/// A failure, with the input that shows it.
pub struct Finding {
    pub origin: Origin,
    pub trial: Trial,
    pub reply: Reply,
    pub ignores_input: bool,
    pub shrunk: bool,
}

impl Finding {
    pub fn print(&self, trials: &Trials) {
        let lines = self.trial.input.lines().count();
        outln!("{BAD}{}{BAD:#} on this input ({}):\n", self.headline(), counted(lines, "line"));
        quote(self.trial.input.lines().take(LINES_OF_INPUT));
        if lines > LINES_OF_INPUT {
            outln!("    ... (--save FILE writes all of it)");
        }
        outln!();
        for (index, (part, right)) in trials.parts.iter().zip(&self.trial.answers).enumerate() {
            match &self.reply {
                Reply::Answers(given) if given[index] == *right => {
                    outln!("Part {part}: {right}, as yours says")
                }
                Reply::Answers(given) => {
                    outln!(
                        "Part {part}: {BOLD}{right}{BOLD:#}, but yours says {BAD}{}{BAD:#}",
                        shown(&given[index])
                    );
                }
                _ => outln!("Part {part}: {BOLD}{right}{BOLD:#}"),
            }
        }
        self.explain();
        self.print_origin(trials);
    }

    fn headline(&self) -> String {
        match &self.reply {
            Reply::Answers(_) if self.ignores_input => {
                "Your program ignores its input, and is wrong".into()
            }
            Reply::Answers(_) => "Your program is wrong".into(),
            Reply::TooFewLines { .. } => "Your program prints too few answers".into(),
            Reply::Crashed { status, .. } => format!("Your program crashed ({status})"),
            Reply::TimedOut(time) => format!("Your program timed out after {time:?}"),
            Reply::Flooded => {
                format!("Your program floods its output (over {} MiB)", MOST_OUTPUT >> 20)
            }
        }
    }

    fn explain(&self) {
        match &self.reply {
            Reply::Answers(_) if self.ignores_input => outln!(
                "It says the same for other inputs too. Have it read standard input, \
                 or a file that you pass as {{}}."
            ),
            Reply::TooFewLines { stdout } => {
                outln!("Print each part's answer at the end of a line, or judge one part with -p.");
                quote_output("It printed:", stdout);
            }
            Reply::Crashed { stderr, .. } => quote_output("Its standard error:", stderr),
            Reply::TimedOut(_) => outln!("If it is only slow, raise --timeout."),
            Reply::Answers(_) | Reply::Flooded => {}
        }
    }

    fn print_origin(&self, trials: &Trials) {
        let source = match self.origin {
            Origin::Case(case) => match case.rule() {
                Some(rule) => {
                    if !self.ignores_input {
                        outln!("The rule at stake: {BOLD}{rule}{BOLD:#}");
                    }
                    "a tricky case".to_owned()
                }
                None => "a worked example".to_owned(),
            },
            Origin::Generated { seed, size } => {
                let (date, wild) =
                    (trials.day.date, if trials.style == Style::Wild { " --wild" } else { "" });
                format!("`gen -y {} -d {} --seed {seed} --size {size}{wild}`", date.year, date.day)
            }
        };
        let how = if self.shrunk { "Shrunk" } else { "Taken" };
        outln!("{DIM}{how} from {source}, in the search with seed {}.{DIM:#}", trials.seed);
        if let Some(inputs) = trials.guarantees() {
            outln!("{DIM}It keeps to this: {}.{DIM:#}", inputs.guarantees);
        }
    }
}

fn quote_output(heading: &str, output: &str) {
    let mut lines: Vec<_> = output.trim().lines().collect();
    if lines.len() > 2 * LINES_OF_OUTPUT {
        lines.splice(LINES_OF_OUTPUT..lines.len() - LINES_OF_OUTPUT, ["..."]);
    }
    if !lines.is_empty() {
        outln!("{heading}");
        quote(lines.into_iter());
    }
}

fn quote<'a>(lines: impl Iterator<Item = &'a str>) {
    lines.for_each(|line| outln!("    {}", shown(line)));
}

fn shown(text: &str) -> String {
    let end = text.floor_char_boundary(WIDEST_LINE);
    escaped(&text[..end]) + if end < text.len() { "..." } else { "" }
}
