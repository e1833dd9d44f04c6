//! Solutions as a newcomer might write them, each with a classic mistake that can be switched on.

use itertools::Itertools;
use std::collections::HashSet;

/// From an input, and whether to make the mistake, to the two answers.
pub type Solution = fn(&str, bool) -> [String; 2];

pub const SOLUTIONS: [(u8, Solution); 11] = [
    (1, only_corners_count_as_visited),
    (2, each_line_starts_from_5),
    (3, flat_triangles_pass),
    (4, ties_keep_the_order_of_appearance),
    (7, aaaa_is_an_abba),
    (9, repeated_text_is_read_again),
    (12, a_number_in_jnz_is_zero),
    (15, the_capsule_meets_disc_1_at_once),
    (18, the_row_wraps_round),
    (19, opposite_rounds_up),
    (20, touching_ranges_leave_a_gap),
];

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn only_corners_count_as_visited(input: &str, mistaken: bool) -> [String; 2] {
    let (mut x, mut y, mut dx, mut dy) = (0_i64, 0_i64, 0, 1);
    let (mut visited, mut twice) = (HashSet::from([(0, 0)]), None);
    for step in input.trim().split(", ") {
        (dx, dy) = if step.starts_with('R') { (dy, -dx) } else { (-dy, dx) };
        for left in (0..numbers(step)[0]).rev() {
            (x, y) = (x + dx, y + dy);
            if (left == 0 || !mistaken) && !visited.insert((x, y)) {
                twice.get_or_insert(x.abs() + y.abs());
            }
        }
    }
    [x.abs() + y.abs(), twice.unwrap_or(-1)].map(|distance| distance.to_string())
}

fn each_line_starts_from_5(input: &str, mistaken: bool) -> [String; 2] {
    let square = "       |       |  123  |  456  |  789  |       |       |";
    let diamond = "       |   1   |  234  | 56789 |  ABC  |   D   |       |";
    [square, diamond].map(|pad| {
        let five = pad.find('5').unwrap();
        let press = |key: &mut usize, line: &str| {
            *key = line.chars().fold(if mistaken { five } else { *key }, |key, step| {
                let next = key.wrapping_add_signed([-8, 8, -1, 1]["UDLR".find(step).unwrap()]);
                if pad.as_bytes()[next] == b' ' { key } else { next }
            });
            pad.chars().nth(*key)
        };
        input.lines().scan(five, press).collect()
    })
}

fn flat_triangles_pass(input: &str, mistaken: bool) -> [String; 2] {
    let by_row = numbers(input);
    let by_column =
        by_row.chunks(9).flat_map(|block| [0, 3, 6, 1, 4, 7, 2, 5, 8].map(|at| block[at]));
    [by_row.clone(), by_column.collect()].map(|sides| {
        let passes = |sides: &&[u64]| {
            sides.iter().sum::<u64>() + u64::from(mistaken) > 2 * sides.iter().max().unwrap()
        };
        sides.chunks(3).filter(passes).count().to_string()
    })
}

fn ties_keep_the_order_of_appearance(input: &str, mistaken: bool) -> [String; 2] {
    let (mut sum, mut storage) = (0, 0);
    for line in input.lines() {
        let (name, sector) = (line.rsplit_once('-').unwrap().0, numbers(line)[0]);
        let mut letters = name.chars().filter(|&c| c != '-').unique().collect_vec();
        letters.sort_by_key(|&c| {
            (usize::MAX - name.matches(c).count(), if mistaken { 'a' } else { c })
        });
        if line.ends_with(&format!("[{}]", letters.iter().take(5).join(""))) {
            sum += sector;
            let shift = |byte: u8| b'a' + ((u64::from(byte) + sector + 7) % 26) as u8;
            if name.bytes().map(shift).take(9).eq(*b"northpole") {
                storage = sector;
            }
        }
    }
    [sum.to_string(), storage.to_string()]
}

fn aaaa_is_an_abba(input: &str, mistaken: bool) -> [String; 2] {
    let windows = |line: &str, inside: usize, length| {
        let runs = line.split(['[', ']']).skip(inside).step_by(2);
        runs.flat_map(|run| run.as_bytes().windows(length).map(Vec::from)).collect_vec()
    };
    let is_abba = |w: &Vec<u8>| w[0] == w[3] && w[1] == w[2] && (mistaken || w[0] != w[1]);
    let tls = |line: &&str| {
        windows(line, 0, 4).iter().any(is_abba) && !windows(line, 1, 4).iter().any(is_abba)
    };
    let ssl = |line: &&str| {
        let answered = |w: &Vec<u8>| windows(line, 1, 3).contains(&vec![w[1], w[0], w[1]]);
        windows(line, 0, 3).iter().any(|w| w[0] == w[2] && w[0] != w[1] && answered(w))
    };
    [input.lines().filter(tls).count().to_string(), input.lines().filter(ssl).count().to_string()]
}

fn repeated_text_is_read_again(input: &str, mistaken: bool) -> [String; 2] {
    fn length(text: &str, nested: bool) -> usize {
        let Some((plain, rest)) = text.split_once('(') else { return text.len() };
        let (marker, rest) = rest.split_once(')').unwrap();
        let (span, rest) = rest.split_at(numbers(marker)[0] as usize);
        let once = if nested { length(span, true) } else { span.len() };
        plain.len() + once * numbers(marker)[1] as usize + length(rest, nested)
    }
    [mistaken, true].map(|nested| length(input.trim(), nested).to_string())
}

fn a_number_in_jnz_is_zero(input: &str, mistaken: bool) -> [String; 2] {
    let program = input.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
    [0, 1].map(|c| {
        let (mut registers, mut next) = ([0_i64, 0, c, 0], 0_i64);
        let register = |word: &str| "abcd".find(word);
        while let Some(words) = usize::try_from(next).ok().and_then(|next| program.get(next)) {
            let value =
                |word| register(word).map_or_else(|| word.parse().unwrap(), |at| registers[at]);
            match words[..] {
                ["cpy", from, to] => registers[register(to).unwrap()] = value(from),
                ["inc", word] => registers[register(word).unwrap()] += 1,
                ["dec", word] => registers[register(word).unwrap()] -= 1,
                [_, test, _] if mistaken && register(test).is_none() => {}
                [_, test, offset] if value(test) != 0 => next += value(offset) - 1,
                _ => {}
            }
            next += 1;
        }
        registers[0].to_string()
    })
}

fn the_capsule_meets_disc_1_at_once(input: &str, mistaken: bool) -> [String; 2] {
    let extra = format!("{} 11 0 0", input.lines().count() + 1);
    [input.to_owned(), format!("{input}{extra}")].map(|discs| {
        let (mut time, mut period) = (0, 1);
        for (delay, size, _, start) in numbers(&discs).into_iter().tuples() {
            while (start + time + delay - u64::from(mistaken)) % size != 0 {
                time += period;
            }
            period *= size;
        }
        time.to_string()
    })
}

fn the_row_wraps_round(input: &str, mistaken: bool) -> [String; 2] {
    let width = input.trim().len() as u32;
    [40, 400_000].map(|rows| {
        let mut traps =
            input.trim().chars().fold(0_u128, |row, tile| row << 1 | u128::from(tile == '^'));
        let mut safe = 0;
        for _ in 0..rows {
            safe += width - traps.count_ones();
            let wrapped =
                if mistaken { traps >> (width - 1) ^ (traps & 1) << (width - 1) } else { 0 };
            traps = (traps << 1 ^ traps >> 1 ^ wrapped) & ((1 << width) - 1);
        }
        safe.to_string()
    })
}

fn opposite_rounds_up(input: &str, mistaken: bool) -> [String; 2] {
    [false, true].map(|opposite| {
        let mut winner = 1;
        for size in 2..=numbers(input)[0] {
            let victim = if opposite { (size + u64::from(mistaken)) / 2 } else { 1 };
            winner = (winner + u64::from(winner >= victim)) % size + 1;
        }
        winner.to_string()
    })
}

fn touching_ranges_leave_a_gap(input: &str, mistaken: bool) -> [String; 2] {
    let (mut next, mut lowest, mut free) = (0, None, 0);
    for (first, last) in numbers(input).into_iter().tuples().sorted().chain([(1 << 32, 1 << 32)]) {
        if first > next || (mistaken && first == next && first > 0) {
            lowest.get_or_insert(next);
            free += first - next;
        }
        next = next.max(last + 1);
    }
    [lowest.unwrap_or_default().to_string(), free.to_string()]
}
