//! What comparing needs to know of a problem, and of a strategy too slow to finish.

use std::ops::RangeInclusive;

use super::Strategy;
use crate::board::{Board, Cell};
use crate::error::Result;

pub(crate) struct Comparing {
    /// Two to four strategies that tell the problem's story, weakest first.
    pub story: &'static [Strategy],
    /// The two whose trees are most worth laying over each other.
    pub pair: [&'static Strategy; 2],
    /// `None` where boards come in one size.
    pub sizes: Option<Sizes>,
    /// Each reason for a prune, with a few words on it in English and in Korean.
    pub reasons: &'static [(&'static str, &'static str, &'static str)],
}

/// A board of each size.
pub(crate) struct Sizes {
    pub board: fn(usize) -> Result<Board>,
    pub smallest: usize,
    pub usual: RangeInclusive<usize>,
}

/// The trees that a strategy walks on a board.
pub(crate) type Model = fn(&Board) -> Vec<TreeModel>;

/// A search tree whose shape does not depend on the best so far, so that it can be sampled.
///
/// A node at depth `d` has a child for each cell of `levels[d]` that no cell above has excluded.
pub(crate) struct TreeModel {
    pub levels: Vec<Vec<Cell>>,
    /// Whether a node has one more child, which takes nothing.
    pub may_skip: bool,
    /// Whether taking the first cell rules out the second.
    pub excludes: Option<fn(Cell, Cell) -> bool>,
    /// Whether a node is cut as soon as any level below it has no cell left.
    pub looks_ahead: bool,
}
