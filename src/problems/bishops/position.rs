//! The bishops now down and the best set seen, which each tree search keeps.

use crate::board::Cell;
use crate::event::{Observer, Probe, Solution};

#[derive(Default)]
pub(super) struct Position {
    /// The settled bishops of a finished colour, then those now down.
    pub bishops: Vec<Cell>,
    pub best: Vec<Cell>,
}

impl Position {
    #[inline(always)]
    pub(super) fn place<O: Observer>(
        &mut self,
        square: Cell,
        probe: &mut Probe<O>,
    ) -> Result<(), O::Stop> {
        self.bishops.push(square);
        probe.place(square)
    }

    #[inline(always)]
    pub(super) fn undo<O: Observer>(
        &mut self,
        square: Cell,
        probe: &mut Probe<O>,
    ) -> Result<(), O::Stop> {
        self.bishops.pop();
        probe.undo(square)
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
