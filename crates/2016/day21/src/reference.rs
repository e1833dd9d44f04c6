//! The operations as stated, and part 2 by scrambling every password.

use crate::{DAY, inputs};
use advent_core::{Kind, Params, Rng, Style};
use itertools::Itertools;

fn scramble(lines: &[Vec<&str>], password: &str) -> String {
    let mut word = password.chars().collect_vec();
    let number = |text: &str| text.parse::<usize>().unwrap();
    for line in lines {
        let length = word.len();
        let find = |letter: &str| word.iter().position(|&other| letter.starts_with(other)).unwrap();
        let steps = |text: &str| (text.parse::<u128>().unwrap() % length as u128) as usize;
        let mut right = 0;
        match line[..] {
            ["swap", "position", x, .., y] => word.swap(number(x), number(y)),
            ["swap", "letter", x, .., y] => {
                let (x, y) = (find(x), find(y));
                word.swap(x, y);
            }
            ["rotate", "left", count, _] => right = length - steps(count),
            ["rotate", "right", count, _] => right = steps(count),
            ["rotate", .., x] => right = find(x) + if find(x) >= 4 { 2 } else { 1 },
            ["reverse", _, x, _, y] => word[number(x)..=number(y)].reverse(),
            _ => {
                let letter = word.remove(number(line[2]));
                word.insert(number(line[5]), letter);
            }
        }
        for _ in 0..right {
            let last = word.pop().unwrap();
            word.insert(0, last);
        }
    }
    word.into_iter().collect()
}

fn words(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split(' ').collect()).collect()
}

#[test]
fn agrees_on_eight_letters() {
    for (seed, style) in (0..100).cartesian_product([Style::Plain, Style::Wild]) {
        let text = inputs::INPUTS.make(seed, seed as usize, style);
        let answers: Vec<_> = DAY.solve(&text, &Params::default()).into_iter().flatten().collect();
        assert_eq!(answers[0], scramble(&words(&text), "abcdefgh"), "{text}");
        assert_eq!(scramble(&words(&text), &answers[1]), "fbgdceah", "{text}");
    }
}

#[test]
fn agrees_on_fewer_letters() {
    let mut rng = Rng::new(21);
    for (length, count) in (1..=6).cartesian_product(1..=30) {
        let text = inputs::operations(&mut rng, count, Style::Wild, length as u8);
        let (word, lines) = (&"abcdef"[..length], words(&text));
        let passwords = word.chars().permutations(length).map(String::from_iter);
        let only = passwords.filter(|password| scramble(&lines, password) == word).exactly_one();

        let params = Params::default().with("password", word).with("scrambled", word);
        let found =
            DAY.solve(&text, &params).into_iter().map(|result| result.map_err(|e| e.kind()));
        let expected = [Ok(scramble(&lines, word)), only.map_err(|_| Kind::NoAnswer)];
        assert_eq!(found.collect_vec(), expected, "{text}");
    }
}
