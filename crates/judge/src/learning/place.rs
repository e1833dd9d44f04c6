//! Ways to say where an answer stands, that still hold when the input is another.

use super::lines::Line;
use super::words::{Sort, runs};
use crate::trials::{Answer, Trial};
use itertools::{Itertools, chain, iproduct};

/// A program that prints its answer more often than this is looked at only near the end.
const MAX_SIGHTINGS: usize = 12;
/// How many of a line's words are tried as a way to find it again.
const MAX_KEYWORDS: usize = 6;
/// What people call the thing that they mean to hand in.
const ANSWER_WORDS: [&str; 3] = ["answer", "result", "solution"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    among: Among,
    line: Nth,
    word: Nth,
}

/// Which lines are counted.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Among {
    /// Those that are labelled with the part.
    Labelled,
    Saying(String),
    All,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Nth {
    FromEnd(usize),
    FromStart(usize),
}

impl Nth {
    fn both(index: usize, length: usize) -> [Self; 2] {
        [Self::FromEnd(length - 1 - index), Self::FromStart(index)]
    }

    fn of<T>(self, mut items: impl DoubleEndedIterator<Item = T>) -> Option<T> {
        match self {
            Self::FromEnd(index) => items.nth_back(index),
            Self::FromStart(index) => items.nth(index),
        }
    }
}

/// An output, as it is searched for the answer to one part.
pub struct Page<'a> {
    trial: &'a Trial,
    right: &'a Answer,
    sort: Sort,
    lines: &'a [Line],
    /// The lines that have a word of that sort, with those words.
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    line: &'a Line,
    words: Vec<&'a str>,
}

impl<'a> Page<'a> {
    pub fn new(lines: &'a [Line], trial: &'a Trial, right: &'a Answer) -> Self {
        let sort = Sort::of(right);
        let rows = lines.iter().map(|line| Row { line, words: sort.words(&line.text) });
        Self { trial, right, sort, lines, rows: rows.filter(|row| !row.words.is_empty()).collect() }
    }

    pub fn at(&self, place: &Place) -> Option<&'a str> {
        let row = place.line.of(self.among(&place.among))?;
        place.word.of(row.words.iter().copied())
    }

    /// Every place that holds the right answer, and where the program could mean it.
    pub fn places_of_answer(&self) -> Vec<Place> {
        if self.stated_wrongly().is_some() {
            return Vec::new();
        }
        let has_label = self.among(&Among::Labelled).next().is_some();
        let rows = self.rows.iter().rev();
        let rows =
            rows.filter(|row| !has_label || row.line.label.is_none() || self.is_labelled(row));
        let sightings = rows.flat_map(|row| {
            row.words.iter().positions(|&word| word == self.right.text).map(move |at| (row, at))
        });
        let places = sightings.take(MAX_SIGHTINGS).flat_map(|(row, at)| self.places_of(row, at));
        places.unique().collect()
    }

    /// What the program probably means as its answer, when the right one has never been seen.
    pub fn likeliest(&self) -> Option<&'a str> {
        let labelled = || self.among(&Among::Labelled).next_back()?.words.last().copied();
        // The parts come in order, so this one stands above any later one.
        let by_position = || {
            let is_later = |other: &&Answer| other.part > self.right.part;
            let mut lasts = self.rows.iter().rev().filter_map(|row| row.words.last().copied());
            let last = lasts.clone().next()?;
            let mut later = self.trial.answers.iter().chain(&self.trial.others).filter(is_later);
            match later.next() {
                Some(next) if next.text == last => lasts.nth(1),
                Some(next) if self.is_judged_and_alike(next) => lasts.nth(1).or(Some(last)),
                None if self.trial.answers.len() > 1 && self.rows.len() == 1 => None,
                _ => Some(last),
            }
        };
        self.stated_wrongly().or_else(labelled).or_else(by_position)
    }

    /// A wrong answer that is stated so plainly that a right one elsewhere must be debugging:
    /// alone after the part's label, or alone on the last line.
    fn stated_wrongly(&self) -> Option<&'a str> {
        let labelled = || self.among(&Among::Labelled);
        if self.ends_the_output() || labelled().any(|row| row.words.contains(&&*self.right.text)) {
            return None;
        }
        let after_label = |row: &Row<'a>| self.alone(&row.line.text[row.line.label_at..]);
        let on_last_line = || {
            let is_last_part = self.trial.answers.last()?.part == self.right.part;
            let line = self.rows.last().filter(|_| is_last_part)?.line;
            let word =
                self.alone(after_answer_word(&line.text)).filter(|_| line.label.is_none())?;
            let mut rights = self.trial.answers.iter().chain(&self.trial.others);
            rights.all(|right| right.text != word).then_some(word)
        };
        labelled().rev().find_map(after_label).or_else(on_last_line)
    }

    /// Whether the right answer is the last word of its own line among the last, one to a part.
    fn ends_the_output(&self) -> bool {
        let later = self.trial.answers.iter().filter(|other| other.part > self.right.part).count();
        self.lines.iter().nth_back(later).is_some_and(|line| {
            line.label.is_none() && line.text.split_whitespace().last() == Some(&self.right.text)
        })
    }

    /// The word that `text` is, but for punctuation.
    fn alone(&self, text: &'a str) -> Option<&'a str> {
        let word = self.sort.words(text).into_iter().exactly_one().ok()?;
        let is_alone = !text.replacen(word, "", 1).contains(char::is_alphanumeric);
        (is_alone && self.sort.is_plausible(word)).then_some(word)
    }

    fn places_of(&self, row: &Row, word: usize) -> Vec<Place> {
        let keywords = runs(&row.line.text, char::is_ascii_alphabetic);
        let keywords = keywords.filter(|&keyword| keyword != self.right.text).take(MAX_KEYWORDS);
        let keywords = keywords.map(|keyword| Among::Saying(keyword.into()));
        let mut places = Vec::new();
        for among in chain!([Among::Labelled], keywords, [Among::All]) {
            let rows = self.among(&among).collect_vec();
            let Some(line) = rows.iter().position(|&one| std::ptr::eq(one, row)) else { continue };
            let ways = iproduct!(Nth::both(line, rows.len()), Nth::both(word, row.words.len()));
            places.extend(ways.map(|(line, word)| Place { among: among.clone(), line, word }));
        }
        places
    }

    fn among(&self, among: &Among) -> impl DoubleEndedIterator<Item = &Row<'a>> {
        self.rows.iter().filter(move |row| match among {
            Among::Labelled => self.is_labelled(row),
            Among::Saying(keyword) => row.line.text.contains(keyword),
            Among::All => true,
        })
    }

    fn is_labelled(&self, row: &Row) -> bool {
        row.line.label == Some(self.right.part)
    }

    /// Whether the line with that answer would be among these rows too.
    fn is_judged_and_alike(&self, other: &Answer) -> bool {
        let is_judged = self.trial.answers.iter().any(|judged| judged.part == other.part);
        is_judged && !self.sort.words(&other.text).is_empty()
    }
}

/// What follows "The answer is" or the like, or else the whole line.
fn after_answer_word(line: &str) -> &str {
    let lower = line.to_ascii_lowercase();
    let end = ANSWER_WORDS.iter().find_map(|word| Some(lower.rfind(word)? + word.len()));
    end.map_or(line, |end| line[end..].trim_start_matches(" is"))
}
