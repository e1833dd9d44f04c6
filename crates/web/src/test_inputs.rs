//! Inputs for the visitor to try a program on, and how the program did.

use crate::answers::{self, Guess};
use crate::days::Puzzle;
use crate::input::Input;
use advent_core::{AnyParam, Case, Day, Error, Expected, Part, Rng, Style};
use advent_hints::{Assessment, Explanation, InputKind, Outcome, assess};
use serde::{Deserialize, Serialize};

/// Small enough to work through by hand, in whatever a day's generator counts.
const SMALL_SIZE: usize = 6;
/// How many seeds are tried, where some give no input that has an answer.
const MAX_SEEDS: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct TestInput {
    origin: Origin,
    text: String,
    /// The constants that it replaces, which the program must replace too.
    constants: Vec<String>,
    /// A generated input is solved only when there is a guess at it.
    answer: Option<String>,
    rule: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Origin {
    Example,
    Tricky,
    Generated,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Size {
    Small,
    Real,
}

/// The examples, and the tricky cases that a program which is right for real inputs must pass.
pub fn listed(Puzzle { day, .. }: Puzzle, part: Part) -> Vec<TestInput> {
    let is_fair = |case: &&Case| {
        case.params().is_empty() && day.inputs.is_none_or(|it| (it.is_realistic)(&text_of(case)))
    };
    let examples = day.examples.iter().map(|case| (Origin::Example, case));
    let tricky = day.tricky.iter().filter(is_fair).map(|case| (Origin::Tricky, case));
    let test_input = |(origin, case): (Origin, &Case)| {
        let Expected::Answer(answer) = case.expected(part)? else { return None };
        Some(TestInput {
            origin,
            text: text_of(case),
            constants: constants(day, case),
            answer: Some(answer.into()),
            rule: case.rule(part).map(String::from),
        })
    };
    examples.chain(tricky).filter_map(test_input).collect()
}

fn text_of(case: &Case) -> String {
    format!("{}\n", case.input().trim_end_matches('\n'))
}

/// A phrase for each: "7 for the screen's width in pixels (50)".
fn constants(day: &Day, case: &Case) -> Vec<String> {
    let params = case.params();
    let phrase = |param: &&dyn AnyParam| {
        Some(format!("{} for {}", params.value(param.name())?, param.about()))
    };
    day.params.iter().filter_map(phrase).collect()
}

pub fn generated(puzzle: Puzzle, part: Part, seed: u64, size: Size) -> Result<TestInput, Error> {
    let make = |seed| match (puzzle.day.vary, puzzle.day.inputs?, size) {
        // A right program may rely on the shape that all of this day's real inputs have.
        (Some(vary), ..) => vary(puzzle.sample(), &mut Rng::new(seed)),
        (None, inputs, Size::Small) => Some(inputs.make(seed, SMALL_SIZE, Style::Plain)),
        (None, inputs, Size::Real) => Some(inputs.make(seed, inputs.real_size, Style::Plain)),
    };
    let is_slow = puzzle.day.inputs.is_some_and(|inputs| inputs.slow);
    let mut inputs = (seed..).take(MAX_SEEDS).filter_map(make).map(|text| Input { puzzle, text });
    let Input { text, .. } =
        inputs
            .find(|input| is_slow || answers::answer(input, part).is_ok())
            .ok_or_else(|| Error::no_answer("no input could be made this time; try again"))?;
    Ok(TestInput {
        origin: Origin::Generated,
        text,
        constants: Vec::new(),
        answer: None,
        rule: None,
    })
}

#[derive(Serialize)]
pub struct Comparison {
    assessment: Assessment,
    answer: String,
    rule: Option<String>,
    explanation: Option<Explanation>,
}

pub fn compare(puzzle: Puzzle, test: TestInput, guess: &Guess) -> Result<Comparison, Error> {
    let input = Input { puzzle, text: test.text };
    let answer = test.answer.map_or_else(|| answers::answer(&input, guess.part), Ok)?;
    let assessment = assess(&guess.text, &answer, puzzle.day.codes);
    // The mistakes know the real constants only.
    let can_be_explained = assessment.outcome == Outcome::Wrong && test.constants.is_empty();
    let explanation =
        can_be_explained.then(|| answers::why(&input, guess, InputKind::Test)).transpose()?;
    Ok(Comparison { assessment, answer, rule: test.rule, explanation })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::days::PUZZLES;

    #[test]
    fn every_part_of_every_day_gets_fresh_inputs() {
        for puzzle in PUZZLES {
            for &part in puzzle.day.parts() {
                for size in [Size::Small, Size::Real] {
                    let error = generated(puzzle, part, 1, size).err();
                    assert_eq!(error, None, "day {}, part {part}", puzzle.number());
                }
            }
        }
    }

    #[test]
    fn an_example_names_the_constants_that_it_replaces() {
        let example = listed(13.try_into().unwrap(), Part::One).remove(0);
        assert!(matches!(&example.constants[..], [target] if target.starts_with("7,4 for ")));
    }
}
