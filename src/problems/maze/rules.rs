//! The rules, apart from any way of searching.

use crate::board::{Board, Cell};
use crate::error::Result;
use crate::problems::problem::check_values;

pub(crate) const WALL: i32 = 0;
pub(crate) const OPEN: i32 = 1;

/// The answer where no path leads to the goal.
pub(crate) const NO_PATH: i64 = -1;

/// A walled start or goal is a maze with no path, but more often a slip, so it draws a warning.
pub(crate) fn validate(board: &Board) -> Result<Vec<String>> {
    check_values(board, OPEN)?;
    let (start, goal) = board.route();
    let walled = [("start", start), ("goal", goal)].into_iter().find(|end| board[end.1] == WALL);
    let warning = walled.map(|(end, cell)| {
        format!(
            "the {end}, {cell}, is a wall, so there is no path \
             (1 is open and 0 is a wall; --from and --to move the ends)"
        )
    });
    Ok(warning.into_iter().collect())
}

/// The steps from `a` to `b` if no wall were in the way.
#[inline]
pub(crate) fn manhattan(a: Cell, b: Cell) -> usize {
    a.row().abs_diff(b.row()) + a.col().abs_diff(b.col())
}
