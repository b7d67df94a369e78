//! A board on which a game is played out, captures and all.

use super::rules::{EMPTY, MINE, THEIRS};
use crate::board::{Board, Cell, Grid, Stone};
use crate::error::Result;

pub(super) struct Goban {
    pub stones: Grid<Option<Stone>>,
}

impl Goban {
    /// Plays on `point`. Opposing groups left with no liberty come off, then its own if it has none.
    pub(super) fn play(&mut self, point: Cell, colour: Stone) {
        self.stones[point] = Some(colour);
        for next in self.stones.neighbours(point) {
            if self.stones[next].is_some_and(|stone| stone != colour) {
                self.capture(next);
            }
        }
        self.capture(point);
    }

    /// Takes off the group at `first` if it has no liberty.
    fn capture(&mut self, first: Cell) {
        let colour = self.stones[first];
        let mut seen = self.stones.like(false);
        seen[first] = true;
        let mut group = vec![first];
        let mut done = 0;
        while let Some(&stone) = group.get(done) {
            done += 1;
            for next in self.stones.neighbours(stone) {
                if self.stones[next].is_none() {
                    return;
                }
                if self.stones[next] == colour && !std::mem::replace(&mut seen[next], true) {
                    group.push(next);
                }
            }
        }
        group.into_iter().for_each(|stone| self.stones[stone] = None);
    }

    /// The position as the player of `me` sees it.
    pub(super) fn board_for(&self, me: Stone) -> Result<Board> {
        let mut grid = self.stones.like(EMPTY);
        for point in self.stones.cells() {
            if let Some(stone) = self.stones[point] {
                grid[point] = if stone == me { MINE } else { THEIRS };
            }
        }
        Board::from_grid(grid)
    }
}
