//! How boards are read and written.

use super::rules;
use crate::input::read_number;
use crate::problems::reading::{Format, Input};

pub(super) static FORMAT: Format = Format {
    read: |text, options| {
        let (side, expected) = read_number(text, options.case)?;
        Ok(Input { expected, ..Input::of(rules::board(side)?) })
    },
    write: |board| format!("{}\n", board.rows()),
    has_route: false,
    has_moves: false,
};
