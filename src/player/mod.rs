//! Scenes as one HTML file that plays them. Its script shows what was laid out here.

mod cells;
mod lesson;
mod letters;
mod log;
mod packing;
mod page;
mod pool;
mod reel;
mod track;
mod words;

use std::path::{Path, is_separator};

pub(crate) use lesson::Lesson;
use page::{Page, Timeline};
use reel::Reel;

use crate::error::Result;
use crate::export::Written;
use crate::monitor::Monitor;
use crate::scene::Film;
use crate::staged::extension;
use crate::view::Look;

/// Whether `out` asks for the player.
pub(crate) fn is_page(out: &Path) -> bool {
    let is_folder = out.as_os_str().to_string_lossy().ends_with(is_separator) || out.is_dir();
    !is_folder && matches!(extension(out).as_str(), "html" | "htm")
}

/// Writes at most `most` frames of any film as a page. `#step=N` links to the Nth, from 1.
pub(crate) fn write_film(
    film: &dyn Film,
    look: &Look,
    out: &Path,
    most: usize,
    monitor: &dyn Monitor,
) -> Result<Written> {
    let (mut timeline, mut reel) = (Timeline::default(), Reel::default());
    let total = film.len(most) as u64;
    film.shoot(most, &mut |frame| {
        let number = timeline.len() as u64 + 1;
        timeline.add(number, frame.caption, frame.duration_ms);
        reel.add(frame.scene);
        monitor.progress("drawing", number, Some(total));
        Ok(())
    })?;
    let lesson = serde_json::Value::Null;
    Page { title: film.title(), look, timeline, reels: vec![reel], lesson }.write(out)
}
