//! The bishops now down and the best set seen, which each tree search keeps.

use super::rules::{DIRECTIONS, ray};
use crate::board::{Board, Cell, Grid};
use crate::event::{Observer, Probe, Solution};

pub(super) struct Position {
    pub occupied: Grid<bool>,
    /// The settled bishops of a finished colour, then those now down.
    pub bishops: Vec<Cell>,
    pub best: Vec<Cell>,
}

impl Position {
    pub(super) fn empty(board: &Board) -> Position {
        Position { occupied: board.like(false), bishops: Vec::new(), best: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn place<O: Observer>(
        &mut self,
        square: Cell,
        probe: &mut Probe<O>,
    ) -> Result<(), O::Stop> {
        self.occupied[square] = true;
        self.bishops.push(square);
        probe.touch(1);
        probe.place(square)
    }

    #[inline(always)]
    pub(super) fn undo<O: Observer>(
        &mut self,
        square: Cell,
        probe: &mut Probe<O>,
    ) -> Result<(), O::Stop> {
        self.occupied[square] = false;
        self.bishops.pop();
        probe.touch(1);
        probe.undo(square)
    }

    /// Looks along the four rays for a bishop.
    #[inline(always)]
    pub(super) fn scan<O: Observer>(&self, square: Cell, probe: &mut Probe<O>) -> Option<Cell> {
        let mut reads = 0;
        let found = DIRECTIONS.into_iter().find_map(|direction| {
            ray(&self.occupied, square, direction)
                .inspect(|_| reads += 1)
                .find(|&at| self.occupied[at])
        });
        probe.touch(reads);
        found
    }

    #[inline(always)]
    pub(super) fn keep_if_best<O: Observer>(
        &mut self,
        probe: &mut Probe<O>,
    ) -> Result<(), O::Stop> {
        if self.bishops.len() > self.best.len() {
            self.best.clone_from(&self.bishops);
            probe.best_of(self.best.len() as i64, &self.best)?;
        }
        Ok(())
    }

    /// Counts a finished colour's best toward whatever the next colour finds.
    pub(super) fn settle(&mut self) {
        self.bishops.clone_from(&self.best);
    }

    pub(super) fn into_solution(mut self) -> Solution {
        self.best.sort();
        Solution::new(self.best.len() as i64, self.best)
    }
}
