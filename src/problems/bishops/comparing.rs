//! The comparisons that teach the most, and the shapes of the trees.

use super::rules::{OPEN, attacks, squares_of};
use super::{backtrack, bound, brute_force, diagonal, split};
use crate::board::{Board, Cell, Grid};
use crate::problems::comparing::{Comparing, Sizes, TreeModel};

pub(super) static COMPARING: Comparing = Comparing {
    story: &[brute_force::STRATEGY, backtrack::STRATEGY, split::STRATEGY, bound::STRATEGY],
    pair: [&brute_force::STRATEGY, &backtrack::STRATEGY],
    sizes: Some(Sizes {
        board: |side| Board::from_grid(Grid::filled(side, side, OPEN)),
        smallest: 1,
        usual: 2..=10,
    }),
    reasons: &[
        ("attacked", "attacked square", "공격받는 칸"),
        ("marked", "marked square", "표시된 칸"),
        ("bound", "cannot beat the best", "최고 기록을 넘을 수 없음"),
        ("no-room", "no room on the diagonal", "대각선에 빈자리 없음"),
    ],
};

fn tree(levels: Vec<Vec<Cell>>) -> TreeModel {
    TreeModel { levels, may_skip: true, excludes: Some(attacks), looks_ahead: false }
}

fn one_by_one(squares: impl Iterator<Item = Cell>) -> TreeModel {
    tree(squares.map(|square| vec![square]).collect())
}

pub(super) fn each_subset(board: &Board) -> Vec<TreeModel> {
    vec![TreeModel { excludes: None, ..one_by_one(board.cells_with(OPEN)) }]
}

pub(super) fn whole_board(board: &Board) -> Vec<TreeModel> {
    vec![one_by_one(board.cells_with(OPEN))]
}

pub(super) fn by_colour(board: &Board) -> Vec<TreeModel> {
    [0, 1].map(|colour| one_by_one(squares_of(board, colour))).into()
}

pub(super) fn by_diagonal(board: &Board) -> Vec<TreeModel> {
    [0, 1].map(|colour| tree(diagonal::levels(board, colour))).into()
}
