//! Boards to hand out, and to test programs on: there is one of each size.

use super::rules;
use crate::board::{Board, MAX_SIDE};
use crate::problems::boards::{Exercise, Trials};

pub(super) static EXERCISE: Exercise =
    Exercise { sides: 1..=MAX_SIDE, usual: 5..=8, make: |side, _| board(side) };

pub(super) static TRIALS: Trials = Trials {
    measure: "side",
    sizes: 1..=14,
    small: 4,
    // Each size takes six times as long, and 13 is past the time limit for good Python.
    fair: 12,
    tricky: |_| Vec::new(),
    random: |side, _| board(side).grid().clone(),
    admit: |grid| (grid.rows() == grid.cols()).then(|| board(grid.rows())),
    plainer: |_| Vec::new(),
};

fn board(side: usize) -> Board {
    rules::board(side).expect("sizes are checked before a board is made")
}
