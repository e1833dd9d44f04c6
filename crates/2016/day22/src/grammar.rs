//! From the lines of `df` to a full rectangle of nodes.

use crate::{Cluster, Node, Terabytes};
use advent_core::grammar::{Parsed, blanks, keyword, number};
use advent_core::{Error, Line, lines};
use itertools::Itertools;
use winnow::Parser;
use winnow::combinator::{delimited, preceded};

/// How wide `df` prints a line.
const COLUMNS: usize = 47;

/// One line of the listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    x: u64,
    y: u64,
    node: Node,
}

pub(crate) fn cluster(input: &str) -> Result<Cluster, Error> {
    let mut lines = lines(input)?.peekable();
    let is = |heading, line: &Line| line.parse(keyword(heading)).is_ok();
    let prompt = lines.next_if(|line| is("root@ebhq-gridcenter# df -h", line));
    let heading = lines.next_if(|line| is("Filesystem Size Used Avail Use%", line));
    if let (None, Some(last)) = (lines.peek(), heading.or(prompt)) {
        return Err(last.expected_at(last.text().len(), "a line for each node after this one"));
    }

    let mut entries = Vec::with_capacity(input.len() / COLUMNS);
    for line in lines.clone() {
        entries.push(match aligned_entry(line.text().as_bytes()) {
            Some(entry) => entry,
            None => entry(line)?,
        });
    }
    arrange(&entries).ok_or_else(|| {
        let (index, message) = fault(&entries);
        lines.nth(index).expect("each entry has its line").error(message)
    })
}

fn entry(line: Line) -> Result<Entry, Error> {
    let name = (preceded(keyword("/dev/grid/node-x"), number), preceded(keyword("-y"), number));
    let percentage = delimited(blanks, number::<u64>, keyword("%"));
    let ((x, y), size, used, avail, _) =
        line.parse((name, terabytes, terabytes, terabytes, percentage))?;
    if used.checked_add(avail) != Some(size) {
        return Err(line.error(format!("{used}T used and {avail}T available is not {size}T")));
    }
    Ok(Entry { x, y, node: Node { size, used } })
}

/// A shortcut for a faultless line in `df`'s own columns, where reading is most of the day's time.
fn aligned_entry(line: &[u8]) -> Option<Entry> {
    let line: &[u8; COLUMNS] = line.try_into().ok()?;
    let digit = |byte: u8| byte.is_ascii_digit().then(|| u64::from(byte & 15));
    let two_digits = |tens, ones| Some(10 * digit(tens)? + digit(ones)?);
    let figure = |at: usize, unit: &[u8]| match line[at..at + 3] {
        _ if !line[at + 3..].starts_with(unit) => None,
        [b' ', b' ', ones] => digit(ones),
        [b' ', tens, ones] => two_digits(tens, ones),
        _ => Some(100 * digit(line[at])? + two_digits(line[at + 1], line[at + 2])?),
    };
    let (x, rest) = match *line[..24].strip_prefix(b"/dev/grid/node-x")? {
        [ones, b'-', b'y', a, b, b' ', b' ', b' '] => (digit(ones)?, [a, b]),
        [tens, ones, b'-', b'y', a, b, b' ', b' '] => (two_digits(tens, ones)?, [a, b]),
        _ => return None,
    };
    let y = if rest[1] == b' ' { digit(rest[0])? } else { two_digits(rest[0], rest[1])? };
    let (size, used, avail) = (figure(24, b"T  ")?, figure(30, b"T   ")?, figure(37, b"T  ")?);
    figure(43, b"%")?;
    (size == used + avail).then_some(Entry { x, y, node: Node { size, used } })
}

#[inline]
fn terabytes(text: &mut &str) -> Parsed<Terabytes> {
    delimited(blanks, number, keyword("T")).parse_next(text)
}

/// The last column and the last row.
fn far_corner(entries: &[Entry]) -> (u64, u64) {
    entries.iter().fold((0, 0), |(x, y), entry| (entry.x.max(x), entry.y.max(y)))
}

/// The cluster, if the entries fill a rectangle exactly.
fn arrange(entries: &[Entry]) -> Option<Cluster> {
    const VACANT: Node = Node { size: 0, used: 1 };

    let (last_x, last_y) = far_corner(entries);
    let width = last_x.checked_add(1)?;
    if width.checked_mul(last_y.checked_add(1)?)? != entries.len() as u64 {
        return None;
    }
    let mut nodes = vec![VACANT; entries.len()];
    let distinct = entries.iter().all(|&Entry { x, y, node }| {
        std::mem::replace(&mut nodes[(y * width + x) as usize], node) == VACANT
    });
    distinct.then_some(Cluster { width: width as usize, nodes })
}

/// Why the entries fill no rectangle, and the entry to say it at.
fn fault(entries: &[Entry]) -> (usize, String) {
    let (_, last_y) = far_corner(entries);
    let sorted = entries.iter().enumerate().map(|(index, entry)| ((entry.x, entry.y), index));
    let (mut expected, mut blamed) = ((0, 0), 0);
    for ((x, y), index) in sorted.sorted_unstable() {
        blamed = index;
        if (x, y) < expected {
            return (index, format!("node-x{x}-y{y} is listed twice"));
        } else if (x, y) > expected {
            break;
        }
        expected = if y == last_y { (x + 1, 0) } else { (x, y + 1) };
    }
    (blamed, format!("node-x{}-y{} is missing", expected.0, expected.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_reads_only_what_the_grammar_reads_the_same() {
        for usual in [
            "/dev/grid/node-x1-y23    90T    0T    90T    0%",
            "/dev/grid/node-x12-y3   509T  491T    18T   96%",
        ] {
            assert!(aligned_entry(usual.as_bytes()).is_some());
            for (index, stray) in (0..COLUMNS).cartesian_product([" ", "0", "7", "-", "T", ":"]) {
                let text = [&usual[..index], stray, &usual[index + 1..]].concat();
                if let Some(read) = aligned_entry(text.as_bytes()) {
                    assert_eq!(entry(advent_core::one_line(&text, "a node").unwrap()), Ok(read));
                }
            }
        }
    }

    #[test]
    fn faults_are_located() {
        for (nodes, message) in [
            ("x0-y0 x0-y1 x1-y0", "line 3, column 1: node-x1-y1 is missing"),
            ("x0-y1 x1-y0 x1-y1", "line 1, column 1: node-x0-y0 is missing"),
            ("x0-y0 x0-y1 x0-y1 x1-y1", "line 3, column 1: node-x0-y1 is listed twice"),
            ("x0-y0 x18446744073709551615-y0", "line 2, column 1: node-x1-y0 is missing"),
            ("x0-z0", "line 1, column 18: expected `-y`"),
        ] {
            let text =
                nodes.split(' ').map(|at| format!("/dev/grid/node-{at} 2T 1T 1T 50%")).join("\n");
            assert_eq!(cluster(&text).unwrap_err().to_string(), message);
        }
    }
}
