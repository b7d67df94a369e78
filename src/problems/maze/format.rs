//! How boards are read and written.

use crate::input::read_grid;
use crate::problems::reading::{Format, Input, write_rows};

pub(super) static FORMAT: Format = Format {
    read: |text, options| {
        let board = read_grid(text)?;
        let (from, to) = board.route();
        Ok(Input::new(
            board.with_route(options.from.unwrap_or(from), options.to.unwrap_or(to))?,
            None,
        ))
    },
    write: |board| format!("{} {}\n{}", board.rows(), board.cols(), write_rows(board, "")),
    has_route: true,
    has_moves: false,
};
