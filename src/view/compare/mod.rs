//! Comparisons as scenes: the race, two trees over each other, and charts.

mod bars;
mod charts;
mod lane;
mod ledger;
mod pairs;
mod plot;
mod poster;
mod race;
mod slots;
mod tiles;

pub(crate) use charts::{growth, profile};
pub(crate) use pairs::{diff, savings};
pub(crate) use poster::{Contest, Poster};
pub(crate) use race::Race;
