//! How boards are read and written.

use super::rules;
use crate::error::Error;
use crate::problems::reading::{Format, Input};

pub(super) static FORMAT: Format = Format {
    read: |text, _| {
        let side = text.trim().parse().map_err(|_| Error::input("expected the number N"))?;
        Ok(Input::new(rules::board(side)?, None))
    },
    write: |board| format!("{}\n", board.rows()),
    has_route: false,
    has_moves: false,
};
