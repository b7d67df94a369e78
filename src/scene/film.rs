//! A sequence of scenes, which is all that an exporter is given.

use serde_json::{Map, Value};

use super::{Color, Scene};
use crate::error::Result;

/// Named values for `frames.json`, which an exporter copies and does not read.
pub(crate) type Facts = Map<String, Value>;

/// The fields of a `json!` object.
pub(crate) fn facts(object: Value) -> Facts {
    if let Value::Object(facts) = object { facts } else { Facts::new() }
}

pub(crate) struct Frame {
    pub scene: Scene,
    /// What the frame says, for alt text and bookmarks.
    pub caption: String,
    /// How long its content needs, before `--fps`.
    pub duration_ms: u32,
    pub facts: Facts,
}

pub(crate) type FrameSink<'a> = &'a mut (dyn FnMut(Frame) -> Result<()> + Send);

pub(crate) trait Film: Sync {
    fn title(&self) -> String;

    /// The size in pixels. Each scene has this shape, in its own units.
    fn size(&self) -> (u32, u32);

    /// Colours that any frame may use, for a palette that is fixed before the last is seen.
    fn colors(&self) -> Vec<Color>;

    fn facts(&self) -> Facts;

    /// How many frames [`Film::shoot`] gives for `most`: at least 1, and at most `most`.
    fn len(&self, most: usize) -> usize;

    /// Sends the frames in order, paced anew to at most `most`. With 1, that is the ending.
    /// Each call replays the run, which can take seconds.
    fn shoot(&self, most: usize, sink: FrameSink<'_>) -> Result<()>;
}
