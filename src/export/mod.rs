//! Scenes to files. Nothing here knows of problems or events.

mod folder;
mod format;
mod job;
mod outline;
mod png;
mod raster;

use std::path::{Path, PathBuf};

pub(crate) use format::Format;
use job::Job;

use crate::error::{Error, Result};
use crate::monitor::Monitor;
use crate::scene::Film;

pub(crate) struct Settings {
    /// At most this many frames.
    pub frames: usize,
    /// Ordinary steps a second.
    pub fps: Option<f64>,
    pub max_bytes: Option<u64>,
}

/// What was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file, or the folder of frames.
    pub path: PathBuf,
    /// How many frames or pages it holds.
    pub frames: usize,
    /// Its size on disk; for a folder, that of the frames and `frames.json`.
    pub bytes: u64,
    /// The width and height in pixels.
    pub size: (u32, u32),
}

/// Refuses what [`export`] would refuse, before a long search is run for nothing.
pub(crate) fn preflight(format: Format, out: &Path, settings: &Settings) -> Result<()> {
    if settings.max_bytes.is_some() && !format.is_animation() {
        return Err(Error::usage("--max-size is for an animation: .gif, .apng or .mp4"));
    }
    match format {
        Format::Folder => folder::check(out),
        _ => Ok(()),
    }
}

/// Writes `film` to `out`, whole or not at all.
pub(crate) fn export(
    film: &dyn Film,
    format: Format,
    out: &Path,
    settings: &Settings,
    monitor: &dyn Monitor,
) -> Result<Written> {
    let most = if format.is_still() { 1 } else { settings.frames };
    let job = Job { film, most, size: film.size(), fps: settings.fps, out, monitor };
    let (frames, bytes) = match format {
        Format::Folder => folder::write(&job)?,
        Format::Png => {
            let mut raster_bytes = Vec::new();
            film.shoot(1, &mut |frame| {
                let mut raster = raster::Raster::new(job.size);
                raster.paint(&frame.scene);
                raster_bytes = png::encode(&raster).map_err(|error| job.failed(error))?;
                Ok(())
            })?;
            crate::staged::write_file(out, &raster_bytes)?;
            (1, raster_bytes.len() as u64)
        }
        _ => return Err(Error::usage("this format is not written yet")),
    };
    Ok(Written { path: out.to_owned(), frames, bytes, size: job.size })
}
