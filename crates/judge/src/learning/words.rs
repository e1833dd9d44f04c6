//! The pieces of a line that could be an answer.

use crate::trials::Answer;

/// What sort of thing the right answer is, and so what to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// It may touch letters, as in `bot93`.
    Number,
    /// Letters and digits, of this length.
    Code(usize),
    /// Anything between spaces.
    Other,
}

impl Sort {
    pub fn of(Answer { text, is_code, .. }: &Answer) -> Self {
        if !is_code && text.parse::<i128>().is_ok() {
            Self::Number
        } else if text.chars().all(|c| c.is_ascii_alphanumeric()) {
            Self::Code(text.len())
        } else {
            Self::Other
        }
    }

    pub fn words(self, line: &str) -> Vec<&str> {
        match self {
            Self::Number => numbers(line),
            Self::Code(_) => runs(line, char::is_ascii_alphanumeric).collect(),
            Self::Other => line.split_whitespace().collect(),
        }
    }

    /// Whether one of its words is surely meant as an answer, and not as a time or a "done".
    pub fn is_plausible(self, word: &str) -> bool {
        match self {
            Self::Number => !word.contains('.'),
            Self::Code(length) => word.len() == length,
            Self::Other => true,
        }
    }
}

/// The longest runs of the characters that `belong`.
pub fn runs(line: &str, belongs: fn(&char) -> bool) -> impl Iterator<Item = &str> {
    line.split(move |c| !belongs(&c)).filter(|run| !run.is_empty())
}

/// The text with each code of `length` characters closed up, if it is spelled out as a list or
/// with a character to a line.
pub fn close_up(text: &str, length: usize) -> String {
    let words: Vec<_> = runs(text, char::is_ascii_alphanumeric).collect();
    let spelled = words.chunk_by(|a, b| a.len() == 1 && b.len() == 1);
    // A label's digit may stand before the code, so codes are counted from the end.
    let codes = spelled.flat_map(|run| run.rchunks_exact(length).rev());
    let spans = codes.map(|code| &text[offset(text, code[0])..=offset(text, code[length - 1])]);
    replace(text, spans, |span| Some(runs(span, char::is_ascii_alphanumeric).collect()))
}

/// The text with `1234` for `1,234`, if one of the right answers is so large.
pub fn without_thousands_commas(text: &str, rights: &[Answer]) -> String {
    if !rights.iter().any(|right| Sort::of(right) == Sort::Number && right.text.len() > 3) {
        return text.into();
    }
    let is_right = |word: &str| rights.iter().any(|right| right.text == word);
    let lists = runs(text, |&c| c.is_ascii_digit() || c == ',').map(|run| run.trim_matches(','));
    replace(text, lists, |list| {
        let mut groups = list.split(',');
        let is_grouped = groups.next()?.len() <= 3 && groups.all(|group| group.len() == 3);
        let digits = list.replace(',', "");
        // `311,422` may also be an answer beside another number.
        (is_grouped && (is_right(&digits) || !list.split(',').any(is_right))).then_some(digits)
    })
}

/// The text with each of its `pieces` replaced, if it has a replacement.
fn replace<'a>(
    text: &str,
    pieces: impl Iterator<Item = &'a str>,
    replacement: impl Fn(&str) -> Option<String>,
) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for piece in pieces {
        if let Some(new) = replacement(piece) {
            replaced.extend([&text[done..offset(text, piece)], &new]);
            done = offset(text, piece) + piece.len();
        }
    }
    replaced + &text[done..]
}

fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

fn numbers(line: &str) -> Vec<&str> {
    let number = |run: &str| {
        let digits = run.trim_matches('.');
        let digits = digits.strip_suffix(".0").unwrap_or(digits);
        let start = offset(line, digits);
        let before_sign = line[..start].strip_suffix('-');
        let is_negative =
            before_sign.is_some_and(|b| !b.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
        (!digits.is_empty()).then(|| &line[start - usize::from(is_negative)..start + digits.len()])
    };
    let runs = runs(line, |&c| c.is_ascii_digit() || c == '.');
    runs.flat_map(|run| run.split("..")).filter_map(number).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_that_is_spelled_out_is_closed_up() {
        assert_eq!(close_up("Part 1: ['7', 'A', '2', '2']", 4), "Part 1: ['7A22']");
        assert_eq!(close_up("1\n2\n3\n4\n\nA\nB\nC\nD\nin 1 s", 4), "1234\n\nABCD\nin 1 s");
    }

    #[test]
    fn a_number_keeps_its_sign_and_its_fraction() {
        let line = "bot93 is... x=-4, 7-9, -->2, 1...3 in 0.25 s: 12.0 or 8.";
        assert_eq!(numbers(line), ["93", "-4", "7", "9", "2", "1", "3", "0.25", "12", "8"]);
    }
}
