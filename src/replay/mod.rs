//! Events to state. One `apply` builds what a frame shows and finds events that cannot happen.

mod fault;
mod floods;
mod landmarks;
mod moment;
mod outline;
mod pacing;
mod shoot;
mod state;
mod survey;

pub(crate) use fault::Fault;
pub(crate) use floods::{Entry, Floods, Region};
pub(crate) use moment::Moment;
pub(crate) use outline::{Branch, Outline};
pub use pacing::{Frames, Steps};
pub(crate) use pacing::{Pick, pace};
pub(crate) use shoot::{Shot, shoot};
pub(crate) use state::{Node, Piece, Replay, Role, TreeListener};
pub(crate) use survey::{Budget, Scope, Survey, Verdict, verify};
