//! Boards to hand out, and to test programs on.

use fastrand::Rng;

use super::matching;
use super::rules::{OPEN, falling, rising};
use crate::board::{Board, Cell, Grid, MAX_SIDE};
use crate::problems::boards::{Exercise, Trials, board_of, first_good, grid_of, solve};

const JUDGE_SIDE: usize = 10;

pub(super) static EXERCISE: Exercise = Exercise {
    sides: 1..=MAX_SIDE,
    usual: 5..=5,
    make: |side, rng| {
        let greed_fails =
            |board: &Board| greedy(board) < solve(&matching::STRATEGY, board).cells.len();
        first_good(side, || board_of(scatter(side, 0.55, rng)), greed_fails)
    },
};

pub(super) static TRIALS: Trials = Trials {
    measure: "side",
    sizes: 1..=JUDGE_SIDE,
    small: 4,
    fair: JUDGE_SIDE,
    tricky,
    random: |side, rng| scatter(side, 0.15 + 0.7 * rng.f64(), rng),
    admit: |grid| (grid.rows() == grid.cols()).then(|| board_of(grid)),
    plainer: |board| vec![board.like(0)],
};

/// A board with about this `share` of its squares open.
fn scatter(side: usize, share: f64, rng: &mut Rng) -> Grid<i32> {
    grid_of(side, side, |_| i32::from(rng.f64() < share))
}

/// How many bishops go down if each free square is taken in row order.
fn greedy(board: &Board) -> usize {
    let side = board.rows();
    let (mut up, mut down) = (vec![false; 2 * side], vec![false; 2 * side]);
    for square in board.cells_with(OPEN) {
        if !up[rising(square)] && !down[falling(square, side)] {
            (up[rising(square)], down[falling(square, side)]) = (true, true);
        }
    }
    up.into_iter().filter(|&taken| taken).count()
}

fn tricky(side: usize) -> Vec<Grid<i32>> {
    let on_edge = |at: usize| at == 0 || at + 1 == side;
    let patterns: [&dyn Fn(Cell) -> bool; 7] = [
        &|_| false,
        &|square| on_edge(square.row()) && on_edge(square.col()),
        &|square| square.row() == square.col() || rising(square) + 1 == side,
        &|square| on_edge(square.row()) || on_edge(square.col()),
        &|square| rising(square) % 2 == 1,
        &|square| rising(square).is_multiple_of(2),
        &|_| true,
    ];
    patterns.map(|is_open| grid_of(side, side, |square| i32::from(is_open(square)))).into()
}
