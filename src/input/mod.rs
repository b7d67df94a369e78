//! Text as people save it, to a checked grid. It knows no solver.

mod text;

pub(crate) use text::{decode, read_text};

use crate::board::Board;
use crate::error::{Error, Result};

/// A size line, then rows of digits.
pub(crate) fn read_grid(text: &str) -> Result<Board> {
    let row = |line: &str| -> Result<Vec<i32>> {
        let digit = |c: char| c.to_digit(10).map(|digit| digit as i32);
        let cells = line.chars().filter(|c| !c.is_whitespace());
        cells.map(|c| digit(c).ok_or_else(|| Error::input(format!("'{c}' is no cell")))).collect()
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    Board::from_rows(&lines.skip(1).map(row).collect::<Result<Vec<_>>>()?)
}
