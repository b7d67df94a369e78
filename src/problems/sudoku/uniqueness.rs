//! A short look for a second solution, which the strategies stop short of.

use std::convert::Infallible;

use super::position::Position;
use crate::board::Board;
use crate::event::{Probe, Silent};

/// A few milliseconds' worth.
const NODES: usize = 20_000;

/// Whether two solutions turn up soon. `false` is no proof that there is only one.
pub(super) fn has_several_solutions(board: &Board) -> bool {
    let mut nodes_left = NODES;
    let Ok(found) = count(&mut Position::new(board), 2, &mut nodes_left);
    found == 2
}

/// Counts solutions, up to `wanted`.
fn count(position: &mut Position, wanted: u8, nodes_left: &mut usize) -> Result<u8, Infallible> {
    let probe = &mut Probe::new(Silent);
    let Some((cell, candidates)) = position.fewest_candidates(probe) else { return Ok(1) };
    let mut found = 0;
    for digit in candidates {
        if found == wanted || *nodes_left == 0 {
            break;
        }
        *nodes_left -= 1;
        position.place(cell, digit, probe)?;
        found += count(position, wanted - found, nodes_left)?;
        position.undo(cell, probe)?;
    }
    Ok(found)
}
