//! A fresh board from a seed.

use fastrand::Rng;

use super::Problem;
use crate::board::Board;
use crate::error::{Error, Result};
use crate::lang::commas;

impl Problem {
    /// A legal board that is worth searching, `side` cells a side or else of a size that draws
    /// well. The same arguments give the same board.
    ///
    /// ```
    /// let maze = steptrace::Problem::named("maze")?;
    /// assert_eq!(maze.generate(Some(15), 7)?.rows(), 15);
    /// # Ok::<(), steptrace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the problem has no board with that side.
    pub fn generate(&self, side: Option<usize>, seed: u64) -> Result<Board> {
        let (exercise, mut rng) = (self.exercise, Rng::with_seed(seed));
        let usual = rng.usize(exercise.usual.clone());
        let side = side.unwrap_or(usual);
        if exercise.sides.contains(&side) {
            return Ok((exercise.make)(side, &mut rng));
        }
        let (least, most) = (*exercise.sides.start(), commas(*exercise.sides.end()));
        let sides =
            if exercise.sides.clone().count() == 1 { most } else { format!("{least} to {most}") };
        Err(Error::usage(format!(
            "a {} board has a side of {sides}, not {}",
            self.name,
            commas(side)
        )))
    }
}
