//! The comparisons that teach the most, and the shapes of the trees.

use super::rules::{attacks, board};
use super::{backtrack, brute_force, forward_check, permutations};
use crate::board::{Board, Cell};
use crate::problems::comparing::{Comparing, Sizes, TreeModel};

pub(super) static COMPARING: Comparing = Comparing {
    story: &[
        brute_force::STRATEGY,
        permutations::STRATEGY,
        backtrack::STRATEGY,
        forward_check::STRATEGY,
    ],
    pair: [&permutations::STRATEGY, &forward_check::STRATEGY],
    sizes: Some(Sizes { board, smallest: 1, usual: 4..=12 }),
    reasons: &[
        ("attacked", "attacked square", "공격받는 칸"),
        ("no-room", "a later row has no room", "뒤의 행에 빈자리 없음"),
        ("mirror", "mirror image", "좌우 대칭"),
    ],
};

fn by_row(board: &Board, excludes: Option<fn(Cell, Cell) -> bool>) -> TreeModel {
    let row = |row| (0..board.cols()).map(|col| Cell::new(row, col)).collect();
    let levels = (0..board.rows()).map(row).collect();
    TreeModel { levels, may_skip: false, excludes, looks_ahead: false }
}

pub(super) fn any_column(board: &Board) -> Vec<TreeModel> {
    vec![by_row(board, None)]
}

pub(super) fn unused_column(board: &Board) -> Vec<TreeModel> {
    vec![by_row(board, Some(|a, b| a.col() == b.col()))]
}

pub(super) fn safe_square(board: &Board) -> Vec<TreeModel> {
    vec![by_row(board, Some(attacks))]
}

pub(super) fn looking_ahead(board: &Board) -> Vec<TreeModel> {
    vec![TreeModel { looks_ahead: true, ..by_row(board, Some(attacks)) }]
}

pub(super) fn left_half(board: &Board) -> Vec<TreeModel> {
    let mut tree = by_row(board, Some(attacks));
    tree.levels[0].truncate(board.cols().div_ceil(2));
    vec![tree]
}
