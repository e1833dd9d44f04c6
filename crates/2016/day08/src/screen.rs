//! The pixels, and what each instruction does to them.

use crate::Instruction;
use itertools::Itertools;
use std::fmt;

/// The screen after the last instruction.
#[derive(Clone, Debug)]
pub struct Screen {
    width: usize,
    /// Row by row.
    pixels: Vec<bool>,
    /// Room for a column while it turns.
    column: Vec<bool>,
}

impl Screen {
    pub(crate) fn dark(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![false; width * height], column: vec![false; height] }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.column.len()
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.pixels.chunks(self.width)
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [bool] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    pub(crate) fn is_lit(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x]
    }

    pub(crate) fn has_room_for(&self, instruction: Instruction) -> bool {
        match instruction {
            Instruction::Rect { width, height } => width <= self.width && height <= self.height(),
            Instruction::Row { y, .. } => y < self.height(),
            Instruction::Column { x, .. } => x < self.width,
        }
    }

    /// The work that an instruction takes, in runs of pixels that lie side by side.
    pub(crate) fn cost(&self, instruction: Instruction) -> u64 {
        const RUN: usize = 32;
        (match instruction {
            Instruction::Rect { width, height } => height * (1 + width / RUN),
            Instruction::Row { .. } => 1 + self.width / RUN,
            Instruction::Column { .. } => self.height(),
        }) as u64
    }

    /// Carries out an instruction that there is room for.
    pub(crate) fn apply(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::Rect { width, height } => {
                (0..height).for_each(|y| self.row_mut(y)[..width].fill(true));
            }
            Instruction::Row { y, by } => {
                let by = wrap(by, self.width);
                self.row_mut(y).rotate_right(by);
            }
            Instruction::Column { x, by } => {
                let Self { width, ref mut pixels, ref mut column } = *self;
                let mut to = wrap(by, column.len());
                for y in 0..column.len() {
                    column[to] = pixels[y * width + x];
                    to = if to + 1 == column.len() { 0 } else { to + 1 };
                }
                column.iter().enumerate().for_each(|(y, &lit)| pixels[y * width + x] = lit);
            }
        }
    }
}

/// `shift % length`, without the slow division where it changes nothing.
fn wrap(shift: u128, length: usize) -> usize {
    let length = length as u128;
    (if shift < length { shift } else { shift % length }) as usize
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let draw = |row: &[bool]| row.iter().map(|&lit| if lit { '#' } else { '.' }).join("");
        self.rows().map(draw).format("\n").fmt(f)
    }
}
