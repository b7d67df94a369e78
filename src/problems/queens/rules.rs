//! The rules, apart from any way of searching.

use crate::board::{Board, Cell, Grid};
use crate::error::{Error, Result};
use crate::problems::problem::check_square;

/// What each square of the board holds: a queen may stand anywhere.
const OPEN: i32 = 1;

/// The board for `side` queens.
pub(crate) fn board(side: usize) -> Result<Board> {
    Board::check_size(side, side)?;
    Board::from_grid(Grid::filled(side, side, OPEN))
}

pub(crate) fn validate(board: &Board) -> Result<Vec<String>> {
    check_square(board)?;
    match board.cells().find(|&square| board[square] != OPEN) {
        Some(square) => Err(Error::input(format!(
            "{square} holds {}, but each square of a queens board is 1",
            board[square]
        ))),
        None => Ok(Vec::new()),
    }
}

/// Whether two different squares share a row, a column or a diagonal.
#[inline]
pub(crate) fn attacks(a: Cell, b: Cell) -> bool {
    let (down, across) = (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
    a != b && (down == 0 || across == 0 || down == across)
}
