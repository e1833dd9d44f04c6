//! Finding the answers in what a program prints.
//!
//! People print their answers in every way: `Total:123`, part 2 first, a dictionary of registers,
//! pixels, debugging before and after. So the program shows us where they are. On an input of real
//! size, each place that holds the right answer is noted, such as "the first number of the last
//! line that says `bot`". From then on only those places count, and one that held the answer by
//! chance is dropped at the next such input.

mod lines;
mod pixels;
mod place;
mod words;

use super::trials::{Answer, Trial};
use itertools::Itertools;
use lines::Line;
use place::{Page, Place};
use regex_lite::Regex;

pub enum Reader {
    /// For each part judged, the places of its answer. There are none until it has been right.
    Learning(Vec<Vec<Place>>),
    /// `--answer`: one pattern for all the parts, or one for each.
    Patterns(Vec<Regex>),
}

impl Reader {
    pub fn new(patterns: &[Regex], parts: usize) -> Self {
        if patterns.is_empty() {
            Self::Learning(vec![Vec::new(); parts])
        } else {
            Self::Patterns(patterns.into())
        }
    }

    /// What the output gives as the answer to each part of the trial.
    pub fn read(&mut self, output: &str, trial: &Trial) -> Vec<Option<String>> {
        let output = anstream::adapter::strip_str(output).to_string();
        match self {
            Self::Learning(places) => {
                let lines = lines::split(&output, trial);
                let parts = trial.answers.iter().zip(places);
                parts.map(|(right, known)| read_part(&lines, trial, right, known)).collect()
            }
            Self::Patterns(patterns) => {
                let each = trial.answers.len() / patterns.len();
                patterns.iter().flat_map(|pattern| last_captures(pattern, &output, each)).collect()
            }
        }
    }
}

fn read_part(
    lines: &[Line],
    trial: &Trial,
    right: &Answer,
    known: &mut Vec<Place>,
) -> Option<String> {
    let page = Page::new(lines, trial, right);
    let holding = if known.is_empty() {
        page.places_of_answer()
    } else {
        known.iter().filter(|place| page.at(place) == Some(&right.text)).cloned().collect()
    };
    if holding.is_empty() {
        let given = known.iter().find_map(|place| page.at(place));
        return given.or_else(|| page.likeliest().filter(|_| known.is_empty())).map(String::from);
    }
    // A small input's answer is often somewhere by chance.
    if trial.is_of_real_size {
        *known = holding;
    }
    Some(right.text.clone())
}

/// The last `count` groups that matched, or whole matches if the pattern has no group.
fn last_captures(pattern: &Regex, output: &str, count: usize) -> Vec<Option<String>> {
    let whole = usize::from(pattern.captures_len() > 1);
    let texts = pattern.captures_iter(output).flat_map(|found| {
        found.iter().skip(whole).flatten().map(|group| group.as_str()).collect_vec()
    });
    let answers = texts.tail(count).map(|text| {
        let rows = text.lines().collect_vec();
        Some(pixels::letters(&rows).unwrap_or_else(|| text.trim().to_owned()))
    });
    answers.pad_using(count, |_| None).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trials::Origin;
    use advent_core::Part;

    /// `judged` is the part or parts, as "1", "2" or "12".
    fn trial(judged: &str, answers: [&str; 2]) -> Trial {
        let answers = [Part::One, Part::Two].into_iter().zip(answers).map(|(part, text)| Answer {
            part,
            text: text.into(),
            is_code: false,
        });
        let (answers, others) = answers.partition(|one| judged.contains(&one.part.to_string()));
        Trial { origin: Origin::Own, input: String::new(), is_of_real_size: true, answers, others }
    }

    /// Reads `form`, with its `<1>` and `<2>` replaced by what the program says.
    fn read(reader: &mut Reader, form: &str, says: [&str; 2], trial: &Trial) -> String {
        let output = form.replace("<1>", says[0]).replace("<2>", says[1]);
        reader.read(&output, trial).iter().map(|given| given.as_deref().unwrap_or("?")).join(" ")
    }

    const FORMS: [(&str, &str); 18] = [
        ("12", "debugging\n<1>\r\n<2>"),
        ("12", "Part 1: \x1b[1m<1> \x1b[0m\n\nPart 2: <2>\n \n"),
        (
            "12",
            "Day 3 - Part 1 : <1>\n\tgenerator: 1µs,\n\trunner: 1µs\n\nPart 2 : <2>\n\trunner: 9µs",
        ),
        ("12", "Part 2: northpole objects <2>\nPart 1: <1>\n"),
        ("12", "part one = <1>, part two = <2>\ntook 0.5 s"),
        ("12", "Part 1: <1>\nPart 1: <2>\n"),
        ("12", "Part 1\n<1>\nPart 2\n<2>\n"),
        ("12", "Part 1: checking 1000 rooms\nPart 2: checking 1000 rooms\n<1>\n<2>\n"),
        ("12", "<1> (part 1)\n<2> (part 2)\n"),
        ("12", "Example, part 1: 3\nExample, part 2: 4\n<1>\n<2>\n"),
        ("12", "(<1>, <2>)\n"),
        ("12", "{'a': <1>, 'b': 8, 'c': 0}\n{'a': <2>, 'b': 13, 'c': 0}\n"),
        ("1", "Total:<1>\n"),
        ("1", "bot<1>\noutput 0 has 5\noutput 1 has 7\n"),
        ("1", "<1>\n<2>\n"),
        ("1", "<1>.0\n"),
        ("1", "Lit: <1>\n10010111101001011110100101111010\n10010111101001011110100101111010\n"),
        ("2", "Part 1: <2>\n"),
    ];

    #[test]
    fn once_an_answer_has_been_seen_a_wrong_one_is_read_from_the_same_place() {
        for (judged, form) in FORMS {
            let mut reader = Reader::new(&[], judged.len());
            let only_judged = |says| trial(judged, says).answers.iter().map(|a| &a.text).join(" ");
            for (right, says) in [
                (["311", "422"], ["311", "422"]),
                (["533", "644"], ["533", "644"]),
                (["5", "1"], ["6", "2"]),
            ] {
                let given = read(&mut reader, form, says, &trial(judged, right));
                assert_eq!(given, only_judged(says), "{form}");
            }
        }
    }

    #[test]
    fn a_right_answer_elsewhere_does_not_excuse_a_stated_wrong_one() {
        for (judged, form, given) in [
            ("12", "Part 2: <1>\nPart 1: <2>\n", "422 311"),
            ("12", "The part 2 answer is <1>\nThe part 1 answer is <2>\n", "422 311"),
            ("1", "index <1>\nPart 1: 312\n", "312"),
            ("1", "index <1>\n312\n", "312"),
            ("1", "index <1>\nThe answer is 312\n", "312"),
            ("2", "<1>\n", "311"),
            ("12", "<1>\n", "311 ?"),
            ("1", "<1>.5\n", "311.5"),
        ] {
            let (mut reader, right) = (Reader::new(&[], judged.len()), ["311", "422"]);
            assert_eq!(read(&mut reader, form, right, &trial(judged, right)), given, "{form}");
        }
    }

    #[test]
    fn commas_between_thousands_are_told_from_commas_between_numbers() {
        for (output, right, given) in [
            ("Part 1: 1,834,903, part 2: 1,420", ["1834903", "1420"], "1834903 1420"),
            ("Part 1: 1,834,904\nPart 2: 1,420", ["1834903", "1420"], "1834904 1420"),
            ("1,001\n1", ["1001", "1"], "1001 1"),
            ("1311,422", ["1311", "422"], "1311 422"),
            ("(11,422)", ["11", "422"], "11 422"),
            ("at 7,422\n1311", ["422", "1311"], "422 1311"),
        ] {
            let mut reader = Reader::new(&[], 2);
            assert_eq!(read(&mut reader, output, right, &trial("12", right)), given, "{output}");
        }
    }

    #[test]
    fn patterns_give_their_last_groups() {
        for patterns in [&[r"=(\d+)"][..], &[r"a=(\d+) b=(\d+)"], &[r"a=(\d+)", r"b=(\d+)"]] {
            let patterns = patterns.iter().map(|text| Regex::new(text).unwrap()).collect_vec();
            let (mut reader, trial) = (Reader::new(&patterns, 2), trial("12", ["7", "8"]));
            assert_eq!(read(&mut reader, "a=0 b=0\na=<1> b=<2>\n7 8", ["3", "4"], &trial), "3 4");
        }
    }
}
