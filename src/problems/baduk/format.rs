//! How boards are read and written.

use super::sgf;
use crate::error::{Error, Result};
use crate::input::{Shape, Syntax, read_grid};
use crate::problems::reading::{Format, Input, ReadOptions, write_rows};

const SYNTAX: Syntax = Syntax {
    shape: Shape::Rectangle,
    most: 2,
    symbols: &[],
    legend: "a cell is 0 (empty), 1 (mine) or 2 (the opponent's)",
};

pub(super) static FORMAT: Format = Format {
    read,
    write: |board| format!("{} {}\n{}", board.rows(), board.cols(), write_rows(board, " ")),
    has_route: false,
    has_moves: true,
};

fn read(text: &str, options: &ReadOptions) -> Result<Input> {
    if sgf::is_record(text) {
        return sgf::read(text, options).map(Input::of);
    }
    if options.move_number.is_some() {
        return Err(Error::usage("--move applies to an SGF game record, and this is not one"));
    }
    read_grid(text, &SYNTAX, options.case).map(Input::found)
}
