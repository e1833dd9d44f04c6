//! The answer to each question.

use crate::panics::guarded;
use crate::protocol::*;
use crate::{Reply, hashing, timing};
use advent_core::testing::with_budgets_divided;
use advent_core::{Day, Error, Inputs, Kind, Params, Part, Rng, decode};
use serde::Serialize;

pub fn answer(day: &Day, question: &Question, text: &str, reply: &mut dyn FnMut(Reply)) {
    let value = match question {
        Question::Solve(work) => {
            return timing::solve(day, work, text, &mut |solved| reply(value(|| Ok(&solved))));
        }
        Question::Describe => value(|| Ok(describe(day))),
        Question::TrickyCases => value(|| Ok(cases(day.tricky))),
        Question::MistakeInputs(parts) => value(|| Ok(mistake_inputs(day, parts))),
        Question::Why(inquiry) => value(|| Ok(advent_hints::why(day, text, inquiry))),
        Question::Backend => value(hashing::backend),
        Question::CheckParams(params) => {
            value(|| day.params.iter().try_for_each(|param| param.check(params)))
        }
        Question::IsUsersInput => value(|| Ok(is_users_input(day, text))),
        Question::Slip => value(|| Ok(day.slip.and_then(|slip| slip(text)))),
        Question::Time { work, repeats, runs } => {
            value(|| timing::laps(day, work, text, *repeats, *runs))
        }
        Question::Generate { seed, size, style } => {
            value(|| Ok(inputs(day)?.make(*seed, *size, *style)))
        }
        Question::Vary { seed } => {
            value(|| Ok(day.vary.and_then(|vary| vary(text, &mut Rng::new(*seed)))))
        }
        Question::Admit { parts, must_be_realistic, budget_divisor } => {
            let admit = || admit(day, text, parts, *must_be_realistic);
            with_budgets_divided(*budget_divisor, || value(admit))
        }
        Question::Draw { parts, params } => value(|| Ok(draw(day, text, parts, params))),
    };
    reply(value);
}

fn value<T: Serialize>(work: impl FnOnce() -> Result<T, Error>) -> Reply {
    Ok(serde_json::to_value(guarded(work)?).expect("the protocol's types are all JSON"))
}

fn describe(day: &Day) -> Description {
    let solvers = day.solvers.iter().map(|solver| SolverDescription {
        name: solver.name().into(),
        parts: solver.parts().into(),
        takes_params: solver.takes_params(),
    });
    let params = day.params.iter();
    Description {
        title: day.title.into(),
        solvers: solvers.collect(),
        examples: cases(day.examples),
        params: params
            .map(|param| ParamDescription {
                name: param.name().into(),
                about: param.about().into(),
            })
            .collect(),
        codes: day.codes,
        inputs: day.inputs.map(|Inputs { real_size, guarantees, slow, .. }| InputsDescription {
            real_size,
            guarantees: guarantees.into(),
            slow,
        }),
        has_picture: day.picture.is_some(),
        has_slip: day.slip.is_some(),
        can_vary: day.vary.is_some(),
    }
}

fn cases(declared: &[advent_core::Case]) -> Vec<Case> {
    let owned = |expected| match expected {
        advent_core::Expected::Answer(answer) => Expected::Answer(answer.into()),
        advent_core::Expected::Failure(kind) => Expected::Failure(kind),
    };
    let case = |case: &advent_core::Case| Case {
        input: case.input().into(),
        rule1: case.rule(Part::One).map(String::from),
        rule2: case.rule(Part::Two).map(String::from),
        params: case.params(),
        part1: case.expected(Part::One).map(owned),
        part2: case.expected(Part::Two).map(owned),
    };
    declared.iter().map(case).collect()
}

fn mistake_inputs(day: &Day, parts: &[Part]) -> Vec<&'static str> {
    let mistakes = day.mistakes.iter().filter(|one| one.parts.iter().any(|p| parts.contains(p)));
    mistakes.map(|mistake| mistake.shown_by).collect()
}

fn is_users_input(day: &Day, text: &str) -> bool {
    day.examples.iter().all(|example| example.input().trim() != text.trim())
        && day.parse(text, &Params::default()).is_ok()
}

fn inputs(day: &Day) -> Result<Inputs, Error> {
    day.inputs.ok_or_else(|| Error::new(Kind::Unsolved, "the day has no input generator"))
}

fn admit(
    day: &Day,
    text: &str,
    parts: &[Part],
    must_be_realistic: bool,
) -> Result<Option<Vec<String>>, Error> {
    if must_be_realistic && !(inputs(day)?.is_realistic)(text) {
        return Ok(None);
    }
    let puzzle = day.parse(&decode(text.as_bytes())?, &Params::default())?;
    parts.iter().map(|&part| puzzle.solve(part)).collect::<Result<_, _>>().map(Some)
}

fn draw(day: &Day, text: &str, parts: &[Part], params: &Params) -> Vec<Result<Drawn, Error>> {
    let Some(picture) = day.picture else { return Vec::new() };
    let draw = |part| guarded(|| picture(text, params, part));
    let drawn = |figure| Drawn {
        text: advent_draw::as_text(&figure),
        svg: advent_draw::Panel::of(&figure),
    };
    let figures = advent_draw::figures(day.date, parts, draw);
    figures.into_iter().map(|figure| figure.map(drawn)).collect()
}
