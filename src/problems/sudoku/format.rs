//! How boards are read and written.

use super::rules::{BLANK, SIDE, first_clash};
use super::spreadsheet::with_empty_fields_filled;
use super::uniqueness::has_several_solutions;
use crate::error::Result;
use crate::input::{Shape, Syntax, read_grid};
use crate::problems::reading::{Format, Input, ReadOptions, write_rows};

const SYNTAX: Syntax = Syntax {
    shape: Shape::Fixed(SIDE),
    most: 9,
    symbols: &[(b'.', BLANK), (b'_', BLANK)],
    legend: "a cell is 1 to 9, or 0, '.' or '_' for a blank",
};

const SEVERAL: &str = "the puzzle has more than one solution, so strategies may give different \
                       ones; backtrack gives the smallest";

pub(super) static FORMAT: Format =
    Format { read, write: |board| write_rows(board, " "), has_route: false, has_moves: false };

fn read(text: &str, options: &ReadOptions) -> Result<Input> {
    let filled = with_empty_fields_filled(text);
    let found = read_grid(filled.as_deref().unwrap_or(text), &SYNTAX, options.case)?;
    if let Some(clash) = first_clash(&found.board) {
        return Err(clash.error(&found.board).at_line(found.line_of(clash.later)));
    }
    let mut input = Input::found(found);
    if has_several_solutions(&input.board) {
        input.warnings.push(SEVERAL.to_owned());
    }
    Ok(input)
}
