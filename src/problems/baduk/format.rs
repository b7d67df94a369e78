//! How boards are read and written.

use crate::input::read_grid;
use crate::problems::reading::{Format, Input, write_rows};

pub(super) static FORMAT: Format = Format {
    read: |text, _| Ok(Input::new(read_grid(text)?, None)),
    write: |board| format!("{} {}\n{}", board.rows(), board.cols(), write_rows(board, " ")),
    has_route: false,
    has_moves: false,
};
