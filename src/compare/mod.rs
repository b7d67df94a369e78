//! Runs side by side: tables, estimates, and two trees matched by their decisions. No pixels.

mod amount;
mod clock;
mod diff;
mod diff_words;
mod entrant;
mod estimate;
mod icicle;
mod json;
mod matching;
mod parallel;
mod profile;
mod report;
mod sheet;
mod sheets;
mod table;
mod tree;
mod words;

pub(crate) use amount::{Amount, Magnitude, percent};
pub(crate) use clock::Clock;
pub(crate) use diff::{Diff, Kind, Shape};
pub(crate) use entrant::Entrant;
pub(crate) use icicle::{Icicle, Tile};
pub(crate) use parallel::in_parallel;
pub(crate) use profile::Profiles;
pub use report::ComparisonReport;
pub(crate) use report::Finding;
pub(crate) use table::{Row, Stop, Table};
pub(crate) use words::Words;
