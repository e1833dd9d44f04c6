//! The verdict, for `--json`.

use super::report::Report;
use crate::base::terminal::json_line;
use advent_judge::{Finding, Judge, Mark, Verdict};
use serde::Serialize;

#[derive(Serialize)]
struct Record<'a> {
    year: u16,
    day: u8,
    verdict: Verdict,
    passed: usize,
    #[serde(flatten)]
    failure: Option<FailureRecord<'a>>,
}

#[derive(Serialize)]
struct FailureRecord<'a> {
    input: Option<&'a str>,
    parts: Vec<PartRecord<'a>>,
    rule: Option<&'a str>,
    mistakes: Vec<&'a str>,
}

#[derive(Serialize)]
struct PartRecord<'a> {
    part: u8,
    expected: Option<&'a str>,
    answer: Option<&'a str>,
}

pub fn print(judge: &Judge, report: Option<Report>) {
    let date = judge.trials.oracle.facts().date;
    json_line(&Record {
        year: date.year,
        day: date.day,
        verdict: report.as_ref().map_or(Verdict::Pass, |report| report.finding.verdict),
        passed: judge.passed.len(),
        failure: report.map(failure),
    });
}

fn failure(report: Report) -> FailureRecord {
    let Finding { shown, mistakes, .. } = report.finding;
    let parts = shown.answers().map(|(right, given)| PartRecord {
        part: right.part as u8,
        expected: report.tellable(right),
        answer: given.filter(|_| shown.mark == Mark::Wrong),
    });
    let input = (!report.is_own_input()).then_some(&*shown.text);
    let mistakes = mistakes.iter().map(|mistake| &*mistake.sentence).collect();
    FailureRecord { input, parts: parts.collect(), rule: report.rule(), mistakes }
}
