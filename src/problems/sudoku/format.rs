//! How boards are read and written.

use crate::input::read_grid;
use crate::problems::reading::{Format, Input, write_rows};

pub(super) static FORMAT: Format = Format {
    read: |text, _| Ok(Input::new(read_grid(&format!("9\n{}", text.replace('.', "0")))?, None)),
    write: |board| write_rows(board, " "),
    has_route: false,
    has_moves: false,
};
