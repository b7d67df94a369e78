//! What a problem consists of.

use std::fmt;

use super::Strategy;
use super::boards::{Exercise, Trials};
use super::comparing::Comparing;
use super::reading::Format;
use super::referee::Rules;
use crate::board::Board;
use crate::error::{Error, Result, unknown_name};

/// A built-in problem: its rules, its example and its strategies.
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// In the judge's format.
    pub(crate) example: &'static str,
    pub(crate) format: &'static Format,
    pub(crate) comparing: &'static Comparing,
    /// Weakest first; those that are wrong on purpose last.
    pub(crate) strategies: &'static [Strategy],
    pub(crate) teaching: &'static Strategy,
    pub(crate) fastest: &'static Strategy,
    /// Refuses a board that the solvers cannot take, or gives warnings about it.
    pub(crate) validate: fn(&Board) -> Result<Vec<String>>,
    pub(crate) rules: &'static Rules,
    pub(crate) exercise: &'static Exercise,
    pub(crate) trials: &'static Trials,
}

impl Problem {
    /// The name that commands take.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What is asked, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Its strategies, weakest first; those that are wrong on purpose come last.
    pub fn strategies(&self) -> &'static [Strategy] {
        self.strategies
    }

    /// The strategy called `name`.
    ///
    /// # Errors
    /// If there is none; the message gives the nearest name.
    pub fn strategy(&self, name: &str) -> Result<&'static Strategy> {
        self.strategies.iter().find(|strategy| strategy.name() == name).ok_or_else(|| {
            let known: Vec<_> = self.strategies.iter().map(Strategy::name).collect();
            unknown_name(&format!("{} strategy", self.name), name, &known)
        })
    }

    /// The strategy that is best to watch.
    pub fn teaching_strategy(&self) -> &'static Strategy {
        self.teaching
    }

    /// The fastest exact strategy.
    pub fn fastest_strategy(&self) -> &'static Strategy {
        self.fastest
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.name).finish()
    }
}

/// Refuses a board with a number outside 0 to `most`.
pub(crate) fn check_values(board: &Board, most: i32) -> Result<()> {
    match board.cells().find(|&cell| !(0..=most).contains(&board[cell])) {
        Some(cell) => {
            Err(Error::input(format!("{cell} holds {}, but a cell is 0 to {most}", board[cell])))
        }
        None => Ok(()),
    }
}

/// Refuses a board that is not square.
pub(crate) fn check_square(board: &Board) -> Result<()> {
    if board.rows() == board.cols() {
        return Ok(());
    }
    Err(Error::input(format!(
        "the board is {}×{}, but it must be square",
        board.rows(),
        board.cols()
    )))
}
