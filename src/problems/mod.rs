//! The built-in problems: a folder for each, a file for each strategy.

pub(crate) mod baduk;
pub(crate) mod bishops;
pub(crate) mod boards;
pub(crate) mod comparing;
mod generate;
pub(crate) mod maze;
mod problem;
pub(crate) mod queens;
mod reading;
pub(crate) mod referee;
mod run;
mod strategy;
pub(crate) mod sudoku;

pub use problem::Problem;
pub use reading::{Input, ReadOptions};
pub(crate) use run::{MAX_DEPTH, Run};
pub use strategy::{Solver, Strategy};

use crate::error::{Result, unknown_name};

static ALL: &[&Problem] =
    &[&bishops::PROBLEM, &baduk::PROBLEM, &queens::PROBLEM, &sudoku::PROBLEM, &maze::PROBLEM];

impl Problem {
    /// Each built-in problem.
    pub fn all() -> &'static [&'static Problem] {
        ALL
    }

    /// The built-in problem called `name`.
    ///
    /// # Errors
    /// If there is none; the message gives the nearest name.
    pub fn named(name: &str) -> Result<&'static Problem> {
        ALL.iter().copied().find(|problem| problem.name == name).ok_or_else(|| {
            unknown_name(
                "problem",
                name,
                &ALL.iter().map(|problem| problem.name).collect::<Vec<_>>(),
            )
        })
    }
}
