//! `answers.toml`: the answers recorded for the inputs in one folder.
//!
//! It is edited in place, so that the user's comments and order survive.

use advent_core::{Date, Part};
use md5::{Digest, Md5};
use toml_edit::{DocumentMut, Item, Value, table, value};

pub const FILE_NAME: &str = "answers.toml";
const VERSION: i64 = 1;
const PART_KEYS: [&str; 2] = ["part1", "part2"];

pub struct Answers(DocumentMut);

/// A hash of an input's text. Saving it with other line ends or blank space does not change it.
#[derive(Debug, PartialEq, Eq)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let mut hasher = Md5::new();
        for line in advent_core::lines(text).into_iter().flatten() {
            line.text().split_whitespace().for_each(|word| hasher.update([word, " "].concat()));
            hasher.update("\n");
        }
        Self(format!("md5:{:032x}", u128::from_be_bytes(hasher.finalize().into())))
    }
}

impl Answers {
    /// Reads the file's text, refusing anything that a check would silently pass over.
    pub fn parse(text: &str) -> Result<Self, String> {
        let document: DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
        if document.get("version").is_some_and(|version| version.as_integer() != Some(VERSION)) {
            return Err(format!("its version is not {VERSION}; it may be from a newer advent"));
        }
        let mut days = Vec::new();
        for (key, item) in document.iter() {
            match (key, day_of(key), item.as_table_like()) {
                ("version", ..) => {}
                ("year", ..) if year_of(item).is_some() => {}
                (_, Some(day), Some(entry)) if !days.contains(&day) => {
                    days.push(day);
                    let known = |name| name == "input" || PART_KEYS.contains(&name);
                    if let Some((name, _)) =
                        entry.iter().find(|(name, v)| !known(name) || text_of(v).is_none())
                    {
                        return Err(format!(
                            "[{key}] has `{name}`, where a string for input, part1 or part2 belongs"
                        ));
                    }
                }
                _ => {
                    return Err(format!(
                        "`{key}` is not a version, a year, or a new table such as [day19]"
                    ));
                }
            }
        }
        Ok(Self(document))
    }

    pub fn year(&self) -> Option<u16> {
        year_of(self.0.get("year")?)
    }

    /// The days that have an entry.
    pub fn days(&self) -> impl Iterator<Item = u8> {
        self.0.iter().filter_map(|(key, _)| day_of(key))
    }

    pub fn answer(&self, day: u8, part: Part) -> Option<String> {
        self.field(day, part_key(part))
    }

    /// Whether the day's answers were recorded for some other input.
    pub fn is_stale(&self, day: u8, input: &Fingerprint) -> bool {
        self.field(day, "input").is_some_and(|recorded| recorded != input.0)
    }

    /// Drops what is recorded for a day.
    pub fn forget(&mut self, day: u8) {
        let key = self.key(day);
        self.0
            .get_mut(&key)
            .and_then(Item::as_table_like_mut)
            .into_iter()
            .for_each(|entry| entry.clear());
    }

    pub fn record(
        &mut self,
        Date { year, day }: Date,
        input: &Fingerprint,
        part: Part,
        answer: &str,
    ) {
        let key = self.key(day);
        self.0.entry("version").or_insert(value(VERSION));
        self.0.entry("year").or_insert(value(i64::from(year)));
        let Some(entry) = self.0.entry(&key).or_insert_with(table).as_table_like_mut() else {
            return;
        };
        for (key, text) in [("input", input.0.as_str()), (part_key(part), answer)] {
            let item = entry.entry(key).or_insert(value(text));
            let mut new = Value::from(text);
            *new.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
            *item = Item::Value(new);
        }
    }

    fn key(&self, day: u8) -> String {
        let written = self.0.iter().map(|(key, _)| key).find(|key| day_of(key) == Some(day));
        written.map_or_else(|| format!("day{day}"), String::from)
    }

    fn field(&self, day: u8, name: &str) -> Option<String> {
        text_of(self.0.get(&self.key(day))?.get(name)?)
    }
}

impl std::fmt::Display for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

fn part_key(part: Part) -> &'static str {
    PART_KEYS[part as usize - 1]
}

fn day_of(key: &str) -> Option<u8> {
    key.strip_prefix("day")?.parse().ok()
}

fn year_of(item: &Item) -> Option<u16> {
    item.as_integer()?.try_into().ok()
}

/// A string, or a number that someone typed without quotes.
fn text_of(item: &Item) -> Option<String> {
    item.as_str().map(String::from).or_else(|| item.as_integer().map(|number| number.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1, as users have it on disk. Every release must read this.
    #[test]
    fn version_1_opens_whole() {
        let file = "version = 1\nyear = 2016\n\n[day19]\n\
                    input = \"md5:d0aff03711f3b4810f5779cbd8b22d84\"\npart1 = \"3\"\npart2 = \"2\"\n";
        let answers = Answers::parse(file).unwrap();
        assert_eq!(answers.year(), Some(2016));
        assert_eq!(
            [Part::One, Part::Two].map(|part| answers.answer(19, part).unwrap()),
            ["3", "2"]
        );
        assert!(!answers.is_stale(19, &Fingerprint::of(" 5\r\n\r\n")));
        assert!(answers.is_stale(19, &Fingerprint::of("6")));
    }

    #[test]
    fn recording_keeps_what_the_user_wrote() {
        let mut answers = Answers::parse("# mine\n[day07]\npart1 = 5 # first try\n").unwrap();
        answers.record(Date { year: 2016, day: 7 }, &Fingerprint::of("a"), Part::One, "6");
        let text = answers.to_string();
        assert!(text.contains("# mine\n[day07]\npart1 = \"6\" # first try\n"), "{text}");
        assert_eq!(Answers::parse(&text).unwrap().year(), Some(2016));
    }

    #[test]
    fn what_would_be_passed_over_is_refused() {
        for file in [
            "version = 2",
            "[dya1]",
            "[day1]\nprat1 = 1",
            "[day1]\npart1 = 1.5",
            "[day1]\n[day01]",
            "=",
        ] {
            assert!(Answers::parse(file).is_err(), "{file}");
        }
    }
}
